// Package metrics serves the module's metrics. The gauges are read from the connections' status, so they go with their object.
package metrics

import (
	"errors"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/listers"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
)

const prefix = "steward_connection_"

// reading returns a gauge's value for one connection, if it has one.
type reading func(*v1alpha1.CentralConnectionStatus) (value float64, known bool)

type collector struct {
	metrics.BaseStableCollector
	connections listers.ResourceIndexer[*v1alpha1.CentralConnection]
	gauges      map[*metrics.Desc]reading
}

// Metrics are the module's registered metrics.
type Metrics struct {
	collector *collector
	calls     *metrics.CounterVec
}

// Register adds the metrics to the process's endpoint until Unregister.
func Register(connections listers.ResourceIndexer[*v1alpha1.CentralConnection]) (*Metrics, error) {
	gauge := func(name, help string) *metrics.Desc {
		return metrics.NewDesc(prefix+name, help, []string{"connection"}, nil, metrics.ALPHA, "")
	}
	type status = *v1alpha1.CentralConnectionStatus
	gauges := map[*metrics.Desc]reading{}
	gauges[gauge("ready", "1 if a usable certificate is stored.")] = holds(v1alpha1.ConditionReady)
	gauges[gauge("connected", "1 if the service answered the last check.")] = holds(v1alpha1.ConditionConnected)
	gauges[gauge("secrets_synced", "1 if both Secrets agree with the certificate.")] = holds(v1alpha1.ConditionSecretsSynced)
	gauges[gauge("certificate_expiration_timestamp_seconds", "When the certificate expires.")] =
		func(s status) (float64, bool) { return timestamp(s.CertificateStatus.NotAfter) }
	gauges[gauge("certificate_renewal_timestamp_seconds", "When the certificate is due for renewal.")] =
		func(s status) (float64, bool) { return timestamp(s.RenewalTime) }

	m := &Metrics{
		collector: &collector{connections: connections, gauges: gauges},
		calls: metrics.NewCounterVec(&metrics.CounterOpts{
			Name: prefix + "calls_total", Help: "Calls to central services, by outcome: Success or a condition's reason.",
		}, []string{"call", "outcome"}),
	}
	return m, errors.Join(legacyregistry.CustomRegister(m.collector), legacyregistry.Register(m.calls))
}

// Unregister removes the metrics.
func (m *Metrics) Unregister() {
	legacyregistry.Registerer().Unregister(m.collector)
	legacyregistry.Registerer().Unregister(m.calls)
}

// ObserveCall counts a call to a service.
func (m *Metrics) ObserveCall(call, outcome string) { m.calls.WithLabelValues(call, outcome).Inc() }

func holds(conditionType string) reading {
	return func(status *v1alpha1.CentralConnectionStatus) (float64, bool) {
		if meta.IsStatusConditionTrue(status.Conditions, conditionType) {
			return 1, true
		}
		return 0, true
	}
}

func timestamp(t metav1.Time) (float64, bool) { return float64(t.Unix()), !t.IsZero() }

// DescribeWithStability implements metrics.StableCollector.
func (c *collector) DescribeWithStability(out chan<- *metrics.Desc) {
	for desc := range c.gauges {
		out <- desc
	}
}

// CollectWithStability implements metrics.StableCollector.
func (c *collector) CollectWithStability(out chan<- metrics.Metric) {
	connections, _ := c.connections.List(labels.Everything()) // Listing a cache cannot fail.
	for _, connection := range connections {
		for desc, read := range c.gauges {
			if value, known := read(&connection.Status); known {
				out <- metrics.NewLazyConstMetric(desc, metrics.GaugeValue, value, connection.Name)
			}
		}
	}
}
