package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	clusters "clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/inventory"
	"clustersteward.io/operator/pkg/health"
)

// hasNoStatus tells the commonest kinds that are in order as soon as they exist, which saves reading them.
func hasNoStatus(ref inventory.Ref) bool {
	return ref.Group == rbacv1.GroupName || ref.Group == "" && slices.Contains([]string{"ConfigMap", "Secret", "ServiceAccount", "Namespace"}, ref.Kind)
}

// verdict is what running said of one version of an object, under the health rules of one revision.
type verdict struct {
	resourceVersion, revision string
	err                       error
}

// judge checks the objects of one sync. The caches hold only metadata, so it reads each object that has changed.
type judge struct {
	client            dynamic.Interface
	earlier, verdicts map[types.UID]verdict
	revision          string
	rules             health.Rules
	// err is the first failed request.
	err error
}

func (c *controller) newJudge(delivery *v1alpha1.BundleDelivery, rules health.Rules) *judge {
	j := &judge{client: c.local.Dynamic, revision: delivery.Spec.Revision, rules: rules, verdicts: map[types.UID]verdict{}}
	if earlier, found := c.verdicts.Load(delivery.Name); found {
		j.earlier = earlier.(map[types.UID]verdict)
	}
	return j
}

// checkAll returns why the applied objects do not run. records has all that the Bundle has on this cluster.
func (j *judge) checkAll(ctx context.Context, objects []object, records []clusters.AppliedObject) (causes []error) {
	for _, o := range objects {
		if o.live == nil {
			continue
		}
		if err := j.check(ctx, o, records); err != nil {
			causes = append(causes, fmt.Errorf("%s: %w", o.Ref, err))
		}
	}
	return causes
}

func (j *judge) check(ctx context.Context, o object, records []clusters.AppliedObject) error {
	isInstallation := o.GroupKind() == installation()
	switch v := j.earlier[o.live.UID]; {
	case o.live.DeletionTimestamp != nil:
		return progressing{errors.New("it is being deleted")}
	case hasNoStatus(o.Ref) && !j.rules.Covers(o.GroupKind()):
		return nil
	case v.resourceVersion == o.live.ResourceVersion && v.revision == j.revision && !isInstallation:
		j.verdicts[o.live.UID] = v
		return v.err
	}
	client := j.client.Resource(o.scope.Resource).Namespace(o.Namespace)
	live, err := client.Get(ctx, o.Name, metav1.GetOptions{})
	if err == nil && isInstallation {
		if patch := requestFor(live, o.start, inputsOf(o.Namespace, records)); patch != nil {
			live, err = crclient.MergePatch(ctx, client, o.Name, patch)
		}
	}
	if err != nil {
		j.err = cmp.Or(j.err, err)
		return progressing{withAdvice(err)}
	}
	j.verdicts[o.live.UID] = verdict{o.live.ResourceVersion, j.revision, running(live, j.rules)}
	return j.verdicts[o.live.UID].err
}
