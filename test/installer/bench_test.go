package installer

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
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
	ownMemory := installer.WatchOwnMemory(b)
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

	b.ReportMetric(byHelm.Seconds()/float64(b.N), "helm-s")
	b.ReportMetric(inOrder.Seconds()/float64(b.N), "in-order-s")
	b.ReportMetric(sideBySide.Seconds()/float64(b.N), "side-by-side-s")
	b.ReportMetric(ownMemory(), "own-MiB")
	if inOrder > byHelm || sideBySide > byHelm/4 {
		b.Errorf("it must beat helm's %s in order, and a quarter of that side by side; it took %s and %s", byHelm, inOrder, sideBySide)
	}
}

var (
	crdMiB    = flag.Float64("crd-mib", 2, "MiB of CRDs in each chart of BenchmarkEightLargeCharts")
	indexMiB  = flag.Int("index-mib", 30, "size of its repository's index")
	revisions = flag.Int("revisions", 2, "how many revisions of each release it makes")
)

// BenchmarkEightLargeCharts installs eight charts at once from one repository, upgrades them, checks them for drift
// and uninstalls them. Each has 150 objects, of which one Deployment is ready only when all eight are waiting.
func BenchmarkEightLargeCharts(b *testing.B) {
	c := alone(b)
	installer := startInstaller(b, c)
	ownMemory := installer.WatchOwnMemory(b)
	for b.Loop() {
		s := newScene(b, c)
		var charts []chartserver.Chart
		for i := range 8 {
			// Real charts have their CRDs in either place.
			charts = append(charts, s.largeChart(fmt.Sprintf("large%d", i), []string{"crds", "templates"}[i%2]))
		}
		repository := s.server.Publish(charts...)
		s.server.PadIndex(*indexMiB << 20)
		for revision := range *revisions {
			image := fmt.Sprintf("app:%d", revision)
			var components []string
			for _, chart := range charts {
				components = append(components, fmt.Sprintf("{name: %s, dependsOn: [], source: {repository: %q}, values: {image: %q}}", chart.Name, repository, image))
			}
			s.create("{url: null, version: null, podIDs: Assigned, components: [" + strings.Join(components, ", ") + "]}")
			s.awaitEach(len(charts), func() int {
				list, err := s.Kube.AppsV1().Deployments(s.namespace).List(b.Context(), metav1.ListOptions{})
				world.Must(b, err)
				return len(slices.DeleteFunc(list.Items, func(d appsv1.Deployment) bool { return d.Spec.Template.Spec.Containers[0].Image != image }))
			})
			for _, chart := range charts {
				s.rollOut(chart.Name, image)
			}
			s.awaitState(v1alpha1.StateInstalled)
			b.Logf("after revision %d: %.0f MiB", revision+1, ownMemory())
		}
		s.label(v1alpha1.ActionInstall)
		equal(b, "the drift", conditionOf(s.awaitState(v1alpha1.StateInstalled), v1alpha1.ConditionDrifted).Reason, "AsExpected")
		s.label(v1alpha1.ActionUninstall)
		s.awaitEach(len(charts), func() int { return strings.Count(fmt.Sprint(states(s.get())), "Uninstalled") })
	}
	b.ReportMetric(ownMemory(), "own-MiB")
	b.ReportMetric(installer.PeakMemoryMiB(b), "resident-MiB")
	if ownMemory() >= 150 {
		b.Errorf("the process's own memory reached %.0f MiB, and must stay under 150", ownMemory())
	}
}

// awaitEach waits until count reaches n. Each step gets a deadline of its own, since all of them can take minutes.
func (s *scene) awaitEach(n int, count func() int) {
	s.t.Helper()
	for want := 1; want <= n; want++ {
		world.Eventually(s.t, "one more chart is through", func() error {
			got := count()
			return world.Expect(got >= want, "%d are", got)
		})
	}
}

// largeChart has five CRDs in the folder, with schemas as wordy as those that controller-gen writes.
func (s *scene) largeChart(name, folder string) chartserver.Chart {
	files := chartserver.Files{"templates/many.yaml": `{{ range until 143 }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ $.Release.Name }}-{{ . }}, labels: {app: {{ $.Release.Name }}}}
data: {image: {{ $.Values.image | quote }}, rules: {{ repeat 30 "a line of a dashboard or of a rule; " | quote }}}
{{ end }}`}
	for i := range 5 {
		var schema strings.Builder
		for field := 0; float64(schema.Len()) < *crdMiB*(1<<20)/5; field++ {
			fmt.Fprintf(&schema, "          group%d:\n            type: object\n            properties:\n", field)
			for inner := range 10 {
				fmt.Fprintf(&schema, "              field%d:\n                type: string\n                description: %s\n",
					inner, strings.Repeat(fmt.Sprintf("This sentence tells what field %d of group %d does. ", inner, field), 3))
			}
		}
		head, _, _ := strings.Cut(s.crd(fmt.Sprintf("K%sx%d", name, i), ""), "  - {name: v1")
		files[fmt.Sprintf("%s/crd-%d.yaml", folder, i)] = head +
			"  - name: v1\n    served: true\n    storage: true\n    schema:\n      openAPIV3Schema:\n        type: object\n        properties:\n" + schema.String()
	}
	return workload(name).With(files)
}
