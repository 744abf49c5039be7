package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	installer "clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/inventory"
)

// hasNoStatus tells the commonest kinds that are in order as soon as they exist, which saves reading them.
func hasNoStatus(ref inventory.Ref) bool {
	return ref.Group == rbacv1.GroupName || ref.Group == "" && slices.Contains([]string{"ConfigMap", "Secret", "ServiceAccount", "Namespace"}, ref.Kind)
}

// verdict is what running said of one version of an object.
type verdict struct {
	resourceVersion string
	err             error
}

// judge checks the objects of one sync. The caches hold only metadata, so it reads each object that has changed.
type judge struct {
	client            dynamic.Interface
	earlier, verdicts map[types.UID]verdict
	// err is the first failed request.
	err error
}

func (c *controller) newJudge(name string) *judge {
	j := &judge{client: c.local.Dynamic, verdicts: map[types.UID]verdict{}}
	if earlier, found := c.verdicts.Load(name); found {
		j.earlier = earlier.(map[types.UID]verdict)
	}
	return j
}

// check returns why an object does not run, or nil. It starts an Installation that has never been started.
func (j *judge) check(ctx context.Context, o object, cached *metav1.PartialObjectMetadata) error {
	v := j.earlier[cached.UID]
	switch {
	case cached.DeletionTimestamp != nil:
		v.err = progressing{errors.New("it is being deleted")}
	case hasNoStatus(o.Ref):
		return nil
	case v.resourceVersion == cached.ResourceVersion && !o.start:
		j.verdicts[cached.UID] = v
	default:
		client := j.client.Resource(o.scope.Resource).Namespace(o.Namespace)
		live, err := client.Get(ctx, o.Name, metav1.GetOptions{})
		if err == nil && o.start && live.GetLabels()[installer.ActionLabel] == "" && status.GetStringField(live.Object, ".status.state", "") == "" {
			live, err = crclient.MergePatch(ctx, client, o.Name, crclient.Fields{"metadata": crclient.Fields{
				"resourceVersion": live.GetResourceVersion(), "labels": crclient.Fields{installer.ActionLabel: installer.ActionInstall}}})
		}
		if err != nil {
			j.err, v.err = cmp.Or(j.err, err), progressing{withAdvice(err)}
			break
		}
		v = verdict{cached.ResourceVersion, running(live)}
		j.verdicts[cached.UID] = v
	}
	if v.err != nil {
		return fmt.Errorf("%s: %w", o.Ref, v.err)
	}
	return nil
}
