package infrastatus

import "k8s.io/component-base/metrics"

type meters struct {
	repairs *metrics.Counter
	drifted *metrics.Gauge
}

func newMeters(register func(...metrics.Registerable)) meters {
	m := meters{
		repairs: metrics.NewCounter(&metrics.CounterOpts{
			Name: "steward_infra_status_repairs_total",
			Help: "Writes that brought fields of Infrastructure's status back to their source.",
		}),
		drifted: metrics.NewGauge(&metrics.GaugeOpts{
			Name: "steward_infra_status_drifted_fields",
			Help: "Fields of Infrastructure's status that differ from their source, less those that another operator keeps.",
		}),
	}
	register(m.repairs, m.drifted)
	return m
}
