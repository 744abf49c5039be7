package installation

import (
	"errors"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/component-base/metrics"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
)

// Metrics counts Helm actions.
type Metrics struct{ actions *metrics.HistogramVec }

// ServeMetrics serves those counts and each Installation's conditions, until stop is called.
func ServeMetrics(installations *kit.Cache[*v1alpha1.Installation]) (m *Metrics, stop func(), err error) {
	served := kit.Metrics{Prefix: "steward_installer_"}
	condition := served.Gauge("installation_condition", "1 if the condition of an Installation is true, else 0.", "installation", "condition")
	m = &Metrics{actions: metrics.NewHistogramVec(&metrics.HistogramOpts{
		Name: served.Prefix + "helm_action_duration_seconds", Help: "How long Helm actions took, waits included.",
		Buckets: []float64{1, 10, 60, 300, 1800},
	}, []string{"action", "result"})}
	stop, err = served.Serve(func(emit kit.Emit) {
		for _, installation := range installations.List() {
			for _, name := range []string{
				v1alpha1.ConditionReady, v1alpha1.ConditionInstalled, v1alpha1.ConditionError, v1alpha1.ConditionStalled,
				v1alpha1.ConditionDrifted, v1alpha1.ConditionSuspended, v1alpha1.ConditionUninstalled,
			} {
				holds := slices.ContainsFunc(installation.Status.Conditions, func(c v1alpha1.Condition) bool {
					return c.Type == name && c.Status == metav1.ConditionTrue
				})
				emit(condition, kit.Bool(holds), keyOf(installation), name)
			}
		}
	}, m.actions)
	return m, stop, err
}

func (m *Metrics) observe(action string, err error, took time.Duration) {
	result := "success"
	if errors.Is(err, errStopped) {
		result = "stopped"
	} else if err != nil {
		result = "failure"
	}
	m.actions.WithLabelValues(action, result).Observe(took.Seconds())
}
