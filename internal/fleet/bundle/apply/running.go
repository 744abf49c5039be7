package apply

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/internal/fleet/inventory"
	"clustersteward.io/operator/internal/fleet/placed"
	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	installer "clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

func installation() schema.GroupKind {
	return installer.GroupVersion.WithKind("Installation").GroupKind()
}

// progressing says that an object does not run yet, and may without help.
type progressing struct{ error }

// running returns nil if an object runs. It follows kstatus, except where kstatus calls an object current too early.
func running(live *unstructured.Unstructured) error {
	result, err := status.Compute(live)
	switch {
	case err != nil:
		return fmt.Errorf("its status cannot be read: %w", err)
	case result.Status == status.FailedStatus:
		return errors.New(cmp.Or(result.Message, "it has failed"))
	case result.Status != status.CurrentStatus:
		return progressing{errors.New(cmp.Or(result.Message, "it is not ready"))}
	}
	var typed struct {
		Status struct{ Conditions []metav1.Condition } `json:"status"`
	}
	// Conditions of another shape count as none.
	if data, err := live.MarshalJSON(); err == nil {
		_ = json.Unmarshal(data, &typed)
	}
	holds := func(conditionType string) bool {
		return meta.IsStatusConditionTrue(typed.Status.Conditions, conditionType)
	}
	// kstatus takes a Ready condition from before the last edit at its word, so a rollout would not wait.
	if ready := meta.FindStatusCondition(typed.Status.Conditions, "Ready"); ready != nil && ready.ObservedGeneration > 0 && ready.ObservedGeneration < live.GetGeneration() {
		return progressing{errors.New("its Ready condition is about an earlier generation")}
	}
	switch live.GroupVersionKind().GroupKind() {
	case schema.GroupKind{Group: "batch", Kind: "Job"}:
		if !holds("Complete") {
			return progressing{errors.New(result.Message)}
		}
	case schema.GroupKind{Group: "operators.coreos.com", Kind: "Subscription"}:
		if status.GetStringField(live.Object, ".status.installedCSV", "") == "" {
			return progressing{errors.New("OLM has not installed its operator")}
		}
	case installation():
		if !holds(installer.ConditionReady) {
			return progressing{errors.New("the installer has not taken it up; is that module enabled?")}
		}
	}
	return nil
}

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

// check returns why an object does not run, or nil.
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

// statusOf sums up why a delivery's objects do not run. wait is the time left until its progress deadline.
func statusOf(delivery *v1alpha1.BundleDelivery, causes []error, now time.Time) (s v1alpha1.BundleDeliveryStatus, wait time.Duration) {
	s = v1alpha1.BundleDeliveryStatus{ObservedGeneration: delivery.Generation, State: v1alpha1.DeliveryReady}
	if len(causes) == 0 {
		return s, 0
	}
	s.ProgressingSince = new(metav1.NewTime(now).Rfc3339Copy())
	if delivery.Status.ObservedGeneration == delivery.Generation && delivery.Status.ProgressingSince != nil {
		s.ProgressingSince = delivery.Status.ProgressingSince
	}
	// A kind's CRD may be on its way, in this Bundle or from an operator that it installs.
	failures := slices.DeleteFunc(slices.Clone(causes), func(err error) bool {
		return errors.As(err, &progressing{}) || errors.As(err, &inventory.NotServedError{})
	})
	deadline := time.Duration(delivery.Spec.ProgressDeadlineSeconds) * time.Second
	switch wait = s.ProgressingSince.Add(deadline).Sub(now); {
	case len(failures) > 0:
		// The deadline starts anew once the failure is mended.
		s.State, s.Message, s.ProgressingSince, wait = v1alpha1.DeliveryFailed, placed.FailureMessage(failures), nil, 0
	case wait <= 0:
		s.State, s.Message, wait = v1alpha1.DeliveryFailed, fmt.Sprintf("not running after %s: %s", deadline, placed.FailureMessage(causes)), 0
	default:
		s.State, s.Message = v1alpha1.DeliveryProgressing, placed.FailureMessage(causes)
	}
	return s, wait
}
