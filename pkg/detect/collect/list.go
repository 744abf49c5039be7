package collect

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/pager"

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

// listEach pages through a kind that only the commands read. Unlike kit.List, it keeps no object and stops at a limit.
func listEach[T, L runtime.Object](ctx context.Context, kind string, list func(context.Context, metav1.ListOptions) (L, error), selector fields.Selector, use func(T)) *snapshot.Problem {
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return list(ctx, options)
	})
	pages.PageBufferSize = 0
	seen := 0
	return unlisted(kind, pages.EachListItem(ctx, metav1.ListOptions{FieldSelector: selector.String()}, func(item runtime.Object) error {
		if seen++; seen > maxListed {
			return fmt.Errorf("there are more than the limit of %d", maxListed)
		}
		use(item.(T))
		return nil
	}))
}
