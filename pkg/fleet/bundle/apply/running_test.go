package apply

import (
	"errors"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/inventory"
	"clustersteward.io/operator/pkg/health"
)

func TestWhatCountsAsRunning(t *testing.T) {
	const (
		pod          = "apiVersion: v1\nkind: Pod\n"
		job          = "apiVersion: batch/v1\nkind: Job\n"
		subscription = "apiVersion: operators.coreos.com/v1alpha1\nkind: Subscription\n"
		addons       = "apiVersion: installer.kyma-project.io/v1alpha1\nkind: Installation\n"
		widget       = "apiVersion: example.test/v1\nkind: Widget\n"
	)
	for manifest, want := range map[string]v1alpha1.DeliveryState{
		job + "status: {startTime: '2026-01-01T00:00:00Z', active: 1}":                                          v1alpha1.DeliveryProgressing,
		job + "status: {conditions: [{type: Complete, status: 'True'}]}":                                        v1alpha1.DeliveryReady,
		job + "status: {conditions: [{type: Failed, status: 'True'}]}":                                          v1alpha1.DeliveryFailed,
		subscription + "status: {currentCSV: a.v1}":                                                             v1alpha1.DeliveryProgressing,
		subscription + "status: {installedCSV: a.v1}":                                                           v1alpha1.DeliveryReady,
		subscription + "status: {installedCSV: a.v1, conditions: [{type: ResolutionFailed, status: 'True'}]}":   v1alpha1.DeliveryProgressing,
		subscription + "status: {installedCSV: a.v1, conditions: [{type: InstallPlanFailed, status: 'False'}]}": v1alpha1.DeliveryReady,
		pod + "status: {phase: Succeeded}":                                                                      v1alpha1.DeliveryReady,
		pod + "status: {phase: Failed}":                                                                         v1alpha1.DeliveryFailed,
		addons:                                                                                                  v1alpha1.DeliveryProgressing,
		addons + "status: {conditions: [{type: Stalled, status: 'True'}]}":                                      v1alpha1.DeliveryFailed,
		widget: v1alpha1.DeliveryReady,
		widget + "status: {conditions: [{type: Available, status: 'False'}]}":                                                                                                        v1alpha1.DeliveryProgressing,
		widget + "status: {conditions: [{type: Available, status: Unknown}]}":                                                                                                        v1alpha1.DeliveryProgressing,
		widget + "status: {conditions: [{type: Ready, status: 'True'}, {type: Degraded, status: 'True'}]}":                                                                           v1alpha1.DeliveryProgressing,
		widget + "status: {conditions: [{type: Available, status: 'True'}, {type: Degraded, status: 'False'}]}":                                                                      v1alpha1.DeliveryReady,
		widget + "metadata: {generation: 2}\nstatus: {conditions: [{type: Available, status: 'True', observedGeneration: 1}]}":                                                       v1alpha1.DeliveryProgressing,
		addons + "metadata: {labels: {action: install}}\nstatus: {conditions: [{type: Ready, status: 'True'}]}":                                                                      v1alpha1.DeliveryProgressing,
		widget + "status: {conditions: [{type: Ready, status: 'False'}]}":                                                                                                            v1alpha1.DeliveryProgressing,
		widget + "metadata: {generation: 2}\nstatus: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}":                                                           v1alpha1.DeliveryProgressing,
		widget + "metadata: {generation: 2}\nstatus: {conditions: [{type: Ready, status: 'True', observedGeneration: 2}]}":                                                           v1alpha1.DeliveryReady,
		widget + "metadata: {generation: 2}\nstatus: {conditions: [{type: Stalled, status: 'True', lastTransitionTime: ''}, {type: Ready, status: 'False', observedGeneration: 1}]}": v1alpha1.DeliveryProgressing,
		widget + "metadata: {generation: 2}\nstatus: {observedGeneration: 1}":                                                                                                        v1alpha1.DeliveryProgressing,
	} {
		live := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(manifest), &live.Object); err != nil {
			t.Fatal(err)
		}
		got, err := v1alpha1.DeliveryReady, running(live, health.Rules{})
		if errors.As(err, &progressing{}) {
			got = v1alpha1.DeliveryProgressing
		} else if err != nil {
			got = v1alpha1.DeliveryFailed
		}
		if got != want {
			t.Errorf("got %s (%v), want %s for:\n%s", got, err, want, manifest)
		}
	}
}

func TestTheProgressDeadline(t *testing.T) {
	now := time.Unix(10000, 0)
	slow, refused := progressing{errors.New("slow")}, errors.New("refused")
	for _, c := range []struct {
		name       string
		generation int64
		elapsed    time.Duration
		causes     []error
		state      v1alpha1.DeliveryState
		message    string
		wait       time.Duration
	}{
		{"all run", 1, time.Hour, nil, v1alpha1.DeliveryReady, "", 0},
		{"within it", 1, 9 * time.Minute, []error{slow}, v1alpha1.DeliveryProgressing, "slow", time.Minute},
		{"at it", 1, 10 * time.Minute, []error{slow}, v1alpha1.DeliveryFailed, "not running after 10m0s: slow", 0},
		{"an edit starts it anew", 2, time.Hour, []error{slow}, v1alpha1.DeliveryProgressing, "slow", 10 * time.Minute},
		{"a failure does not wait for it", 1, 0, []error{slow, refused}, v1alpha1.DeliveryFailed, "refused", 0},
		{"a missing kind does", 1, 0, []error{inventory.NotServedError{What: "widgets"}}, v1alpha1.DeliveryProgressing, "this cluster does not serve widgets; install that CRD", 10 * time.Minute},
	} {
		delivery := &v1alpha1.BundleDelivery{ObjectMeta: metav1.ObjectMeta{Generation: c.generation}, Spec: v1alpha1.BundleDeliverySpec{ProgressDeadlineSeconds: 600},
			Status: v1alpha1.BundleDeliveryStatus{ObservedGeneration: 1, ProgressingSince: &metav1.Time{Time: now.Add(-c.elapsed)}}}
		if got, wait := statusOf(delivery, c.causes, now); got.State != c.state || got.Message != c.message || wait != c.wait {
			t.Errorf("%s: got %+v and a wait of %s", c.name, got, wait)
		}
	}
}
