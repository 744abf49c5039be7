package installer

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"clustersteward.io/operator/internal/testing/chartserver"
	"clustersteward.io/operator/internal/testing/world"
)

// BenchmarkThirtyComponents installs the same charts with the helm command, in list order, and side by side.
func BenchmarkThirtyComponents(b *testing.B) {
	var charts []chartserver.Chart
	for i := range 30 {
		charts = append(charts, echo(fmt.Sprintf("chart-%02d", i)).With(chartserver.Files{"templates/more.yaml": `
{apiVersion: v1, kind: ServiceAccount, metadata: {name: {{ .Release.Name }}}}
---
{apiVersion: v1, kind: Secret, metadata: {name: {{ .Release.Name }}}, stringData: {key: value}}`}))
	}
	c := alone(b)
	installer := startInstaller(b, c)
	world.Eventually(b, "the installer is up", func() error { _, err := installer.Get("/healthz"); return err })
	folder := onDisk(b, chartserver.Package(charts...)) + "/package/resources/"

	var byHelm, inOrder, sideBySide time.Duration
	timeInstall := func(fields string) time.Duration {
		var components []string
		for _, chart := range charts {
			components = append(components, "{name: "+chart.Name+fields+"}")
		}
		s, started := newScene(b, c, charts...), time.Now()
		s.install("{overrides: Apply, components: [" + strings.Join(components, ", ") + "]}")
		took := time.Since(started)
		equal(b, "the number of releases", len(s.configMaps()), len(charts))
		return took
	}
	for b.Loop() {
		s, started := newScene(b, c), time.Now()
		for _, chart := range charts {
			s.helm("install", chart.Name, folder+chart.Name, "--wait")
		}
		byHelm += time.Since(started)
		inOrder += timeInstall("")
		sideBySide += timeInstall(", dependsOn: []")
	}

	memory := installer.PeakMemoryMiB(b)
	b.ReportMetric(byHelm.Seconds()/float64(b.N), "helm-s")
	b.ReportMetric(inOrder.Seconds()/float64(b.N), "in-order-s")
	b.ReportMetric(sideBySide.Seconds()/float64(b.N), "side-by-side-s")
	b.ReportMetric(memory, "peak-MiB")
	if inOrder > byHelm || sideBySide > byHelm/2 || memory >= 200 {
		b.Errorf("the targets are helm's %s in order, half of it side by side, and under 200 MiB; it took %s, %s and %.0f MiB", byHelm, inOrder, sideBySide, memory)
	}
}
