package installation

import (
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/listers"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

// Metrics counts Helm actions, and serves each Installation's conditions from the cache, so that deleted ones drop out.
type Metrics struct {
	metrics.BaseStableCollector
	installations listers.ResourceIndexer[*v1alpha1.Installation]
	condition     *metrics.Desc
	actions       *metrics.HistogramVec
}

// RegisterMetrics registers the module's metrics with the process's registry.
func RegisterMetrics(installations listers.ResourceIndexer[*v1alpha1.Installation]) (*Metrics, error) {
	m := &Metrics{
		installations: installations,
		condition: metrics.NewDesc("steward_installer_installation_condition", "1 if the condition of an Installation is true, else 0.",
			[]string{"installation", "condition"}, nil, metrics.ALPHA, ""),
		actions: metrics.NewHistogramVec(&metrics.HistogramOpts{
			Name: "steward_installer_helm_action_duration_seconds", Help: "How long Helm actions took, waits included.",
			Buckets: []float64{1, 10, 60, 300, 1800},
		}, []string{"action", "result"}),
	}
	return m, errors.Join(legacyregistry.Register(m.actions), legacyregistry.CustomRegister(m))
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

// DescribeWithStability implements metrics.StableCollector.
func (m *Metrics) DescribeWithStability(descriptions chan<- *metrics.Desc) {
	descriptions <- m.condition
}

// CollectWithStability implements metrics.StableCollector.
func (m *Metrics) CollectWithStability(series chan<- metrics.Metric) {
	// Listing an informer's store cannot fail.
	all, _ := m.installations.List(labels.Everything())
	for _, installation := range all {
		for _, name := range []string{
			v1alpha1.ConditionReady, v1alpha1.ConditionError, v1alpha1.ConditionStalled,
			v1alpha1.ConditionDrifted, v1alpha1.ConditionSuspended, v1alpha1.ConditionUninstalled,
		} {
			value := 0.0
			if slices.ContainsFunc(installation.Status.Conditions, func(c v1alpha1.Condition) bool { return c.Type == name && c.Status == yes }) {
				value = 1
			}
			series <- metrics.NewLazyConstMetric(m.condition, metrics.GaugeValue, value, installation.Namespace+"/"+installation.Name, name)
		}
	}
}
