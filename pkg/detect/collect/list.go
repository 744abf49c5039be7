package collect

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// maxListed is above the 150,000 pods that Kubernetes supports.
const maxListed = 200_000

// newKube returns a client that asks for protobuf, which is quicker to decode than JSON.
func newKube(config *rest.Config) (*kubernetes.Clientset, error) {
	config = rest.CopyConfig(config)
	config.ContentType, config.AcceptContentTypes = runtime.ContentTypeProtobuf, runtime.ContentTypeProtobuf+","+runtime.ContentTypeJSON
	return kubernetes.NewForConfig(config)
}

// listEach goes through a kind that only the commands read, and stops at a limit.
func listEach[T crclient.Object, L runtime.Object](ctx context.Context, kind string, source kit.Source[L], selector fields.Selector,
	use func(T)) *snapshot.Problem {
	seen := 0
	return unlisted(kind, kit.Each(ctx, source, kit.CacheOptions[T]{Fields: selector.String()}, func(object T) error {
		if seen++; seen > maxListed {
			return fmt.Errorf("there are more than the limit of %d", maxListed)
		}
		use(object)
		return nil
	}))
}
