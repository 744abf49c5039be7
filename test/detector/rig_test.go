// Package detector_test runs the built binary, under the shipped RBAC, against a real API server and the test vCenter.
package detector_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	"github.com/openshift/library-go/pkg/config/clusteroperator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

type rig struct {
	// story is the whole test, and t its current step.
	story, t *testing.T
	cluster  *world.Cluster
	site     *vcenter.Site
	operator *world.Process
	rounds   int
}

// newRig installs Steward beside a healthy site, and does not start it.
func newRig(t *testing.T, spec vcenter.Spec) *rig {
	r := &rig{story: t, t: t, cluster: world.NewCluster(t), site: vcenter.NewSite(t, spec)}
	r.cluster.InstallOpenShift(t)
	r.cluster.InstallSteward(t)
	return r
}

func (r *rig) start() {
	r.site.Apply(r.cluster)
	r.operator = r.cluster.StartOperator(r.story, nil, "-v=4")
}

// step runs one part of a story. The parts share a control plane, so the first to fail ends the story.
func (r *rig) step(name string, do func(t *testing.T)) {
	defer func() { r.t = r.story }()
	if !r.story.Run(name, func(t *testing.T) { r.t = t; do(t) }) {
		r.story.FailNow()
	}
}

func brief(report v1alpha1.Report) []string {
	var lines []string
	for _, f := range report.Findings {
		line := fmt.Sprintf("%s %s", f.Reason, f.Object.Name)
		if f.Stale {
			line += " (stale)"
		}
		if f.Silenced != "" {
			line += " (silenced)"
		}
		lines = append(lines, line)
	}
	return lines
}

// awaitFindings waits until the ProblemReport lists exactly these, each as "reason object".
func (r *rig) awaitFindings(want ...string) v1alpha1.Report {
	r.t.Helper()
	return r.cluster.AwaitReport(r.t, fmt.Sprintf("the findings are %q", want), func(report v1alpha1.Report) error {
		return world.Expect(len(report.Checks) > 0 && slices.Equal(brief(report), want), "they are %q", brief(report))
	})
}

// awaitProblems waits until there are so many Problems.
func (r *rig) awaitProblems(count int) []v1alpha1.Problem {
	r.t.Helper()
	client, err := crclient.New(r.cluster.Config, v1alpha1.GroupVersion.WithResource("problems"), &v1alpha1.Problem{}, &v1alpha1.ProblemList{})
	world.Must(r.t, err)
	var list *v1alpha1.ProblemList
	world.Eventually(r.t, fmt.Sprintf("there are %d Problems", count), func() error {
		if list, err = client.In("").List(r.t.Context(), metav1.ListOptions{}); err != nil {
			return err
		}
		return world.Expect(len(list.Items) == count, "there are %d", len(list.Items))
	})
	return list.Items
}

// awaitDescription waits until "oc describe" shows the text.
func (r *rig) awaitDescription(text string, object ...string) (description string) {
	r.t.Helper()
	world.Eventually(r.t, fmt.Sprintf("oc describe %v shows %q", object, text), func() error {
		description = r.cluster.OC(r.t, append([]string{"describe"}, object...)...)
		return world.Expect(strings.Contains(description, text), "it shows:\n%s", description)
	})
	return description
}

func (r *rig) metrics() (series map[string]float64) {
	r.t.Helper()
	world.Eventually(r.t, "metrics are served", func() (err error) {
		series, err = r.operator.Metrics()
		return err
	})
	return series
}

func (r *rig) series(prefix string) []string {
	r.t.Helper()
	var names []string
	for name := range r.metrics() {
		if strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (r *rig) awaitMetric(name string, want float64) {
	r.t.Helper()
	world.Eventually(r.t, fmt.Sprintf("%s is %v", name, want), func() error {
		got, served := r.metrics()[name]
		return world.Expect(served && got == want, "it is %v (served: %t)", got, served)
	})
}

// runRound asks for a full round, and waits for it.
func (r *rig) runRound() {
	r.t.Helper()
	before := r.metrics()["steward_detector_rounds_total"]
	r.rounds++
	r.cluster.PatchSteward(r.t, fmt.Sprintf("metadata: {annotations: {%s: '%d'}}", v1alpha1.RunAnnotation, r.rounds))
	r.awaitMetric("steward_detector_rounds_total", before+1)
}

// events returns the messages of the events with that reason, each as often as it was emitted.
func (r *rig) events(reason string) []string {
	r.t.Helper()
	list, err := r.cluster.Kube.CoreV1().Events(world.OperatorNamespace).List(r.t.Context(), metav1.ListOptions{FieldSelector: "reason=" + reason})
	world.Must(r.t, err)
	var messages []string
	for _, event := range list.Items {
		messages = append(messages, slices.Repeat([]string{event.Message}, max(int(event.Count), 1))...)
	}
	return messages
}

func (r *rig) awaitEvent(reason, text string) {
	r.t.Helper()
	world.Eventually(r.t, fmt.Sprintf("a %s event says %q", reason, text), func() error {
		messages := r.events(reason)
		return world.Expect(strings.Contains(strings.Join(messages, "\n"), text), "they say %q", messages)
	})
}

func (r *rig) awaitOperator(conditionType configv1.ClusterStatusConditionType, status configv1.ConditionStatus, text string) {
	r.t.Helper()
	world.Eventually(r.t, fmt.Sprintf("the ClusterOperator has %s=%s with %q", conditionType, status, text), func() error {
		operator, err := r.cluster.ClusterOperator(r.t)
		if err != nil {
			return err
		}
		found := v1helpers.FindStatusCondition(operator.Status.Conditions, conditionType)
		return world.Expect(found != nil && found.Status == status && strings.Contains(found.Message, text), "it has %+v", found)
	})
}

func check(t *testing.T, env []string, args ...string) world.Result {
	t.Helper()
	return world.Exec(t, world.Binary(t), append([]string{"KUBECONFIG=" + t.TempDir() + "/none"}, env...), append([]string{"check"}, args...)...)
}

// checkJSON runs "operator check", and requires the exit code.
func checkJSON(t *testing.T, exitCode int, env []string, args ...string) (report v1alpha1.Report) {
	t.Helper()
	result := check(t, env, append(args, "-o", "json")...)
	if result.ExitCode != exitCode {
		t.Fatalf("check %v exited %d, want %d:\n%s%s", args, result.ExitCode, exitCode, result.Stderr, result.Stdout)
	}
	world.Must(t, json.Unmarshal([]byte(result.Stdout), &report))
	return report
}

func requireFindings(t *testing.T, report v1alpha1.Report, want ...string) {
	t.Helper()
	if got := brief(report); !slices.Equal(got, want) {
		t.Errorf("the findings are %q, want %q", got, want)
	}
}
