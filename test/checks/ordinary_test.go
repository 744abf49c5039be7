package checks_test

import (
	"testing"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/vcenter"
)

// Alerts fire on failures and on a check that cannot look for a long time, so neither may come of a step.
func TestOrdinaryOperationsFailNothingAtAnyStep(t *testing.T) {
	t.Parallel()
	for name, operate := range map[string]func(s site, step func(string)){
		"a rolling upgrade": func(s site, step func(string)) {
			for _, node := range s.Nodes {
				s.Upgrade(node.Name, step)
			}
		},
		"a scale-up":     func(s site, step func(string)) { s.ScaleUp("worker-new", s.Zones[0], step) },
		"a scale-down":   func(s site, step func(string)) { s.ScaleDown("worker-0", step) },
		"a vMotion":      func(s site, step func(string)) { s.Migrate("worker-0", "esx-2"); step("it has moved") },
		"a volume moves": func(s site, step func(string)) { s.MoveVolume("pv-0", "worker-2", step) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := vcenter.NewSite(t, vcenter.Spec{})
			s.Attach("pv-0", "worker-0")
			s.Attach("pv-1", "worker-1")
			steps := 0
			operate(s, func(step string) {
				steps++
				if r := judge(s.Snapshot()); r.Summary.Fail > 0 {
					t.Errorf("%s: %q", step, brief(r))
				}
			})
			scenario{also: outcomes{"CheckVolumeAttachments": v1alpha1.Pass}}.verify(t, judge(s.Snapshot()))
			if steps == 0 {
				t.Error("it had no steps")
			}
		})
	}
}
