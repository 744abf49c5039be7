package kit

import (
	"errors"

	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"
)

// Metrics are values that are read at each scrape, from a cache or from the last result. Nothing is computed between
// scrapes, and the series of a vanished object drop out. Declare them all, then call Serve.
type Metrics struct {
	// Prefix goes before each name.
	Prefix   string
	declared []*metrics.Desc
}

// Metric is one declared name.
type Metric struct {
	desc      *metrics.Desc
	valueType metrics.ValueType
}

// Emit gives a scrape one series, with a value for each of the metric's labels.
type Emit func(metric Metric, value float64, labelValues ...string)

// Gauge declares a gauge.
func (m *Metrics) Gauge(name, help string, labels ...string) Metric {
	return m.declare(metrics.GaugeValue, name, help, labels)
}

// Counter declares a counter whose total the caller keeps.
func (m *Metrics) Counter(name, help string, labels ...string) Metric {
	return m.declare(metrics.CounterValue, name, help, labels)
}

func (m *Metrics) declare(valueType metrics.ValueType, name, help string, labels []string) Metric {
	desc := metrics.NewDesc(m.Prefix+name, help, labels, nil, metrics.ALPHA, "")
	m.declared = append(m.declared, desc)
	return Metric{desc: desc, valueType: valueType}
}

// Serve adds the metrics to the process's endpoint until stop is called. Each scrape calls read, on its own goroutine.
// counted are component-base's own counters and histograms, for events that leave nothing to read.
func (m *Metrics) Serve(read func(Emit), counted ...metrics.Registerable) (stop func(), err error) {
	scraped := &collector{declared: m.declared, read: read}
	err = legacyregistry.CustomRegister(scraped)
	for _, metric := range counted {
		err = errors.Join(err, legacyregistry.Register(metric))
	}
	return func() {
		legacyregistry.Registerer().Unregister(scraped)
		for _, metric := range counted {
			legacyregistry.Registerer().Unregister(metric)
		}
	}, err
}

// Bool is 1 for true and 0 for false.
func Bool(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

type collector struct {
	metrics.BaseStableCollector
	declared []*metrics.Desc
	read     func(Emit)
}

func (c *collector) DescribeWithStability(out chan<- *metrics.Desc) {
	for _, desc := range c.declared {
		out <- desc
	}
}

func (c *collector) CollectWithStability(out chan<- metrics.Metric) {
	c.read(func(metric Metric, value float64, labelValues ...string) {
		out <- metrics.NewLazyConstMetric(metric.desc, metric.valueType, value, labelValues...)
	})
}
