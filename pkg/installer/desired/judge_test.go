package desired

import (
	"testing"
	"time"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/helm"
)

func TestJudgeAndRemedy(t *testing.T) {
	const keep, rollback, uninstall = v1alpha1.RemedyKeep, v1alpha1.RemedyRollback, v1alpha1.RemedyUninstall
	now, good := time.Now(), &helm.Revision{Phase: helm.Deployed}
	after := func(last helm.Revision) helm.History { return helm.History{Last: &last, Good: good} }
	for name, c := range map[string]struct {
		history helm.History
		state   State
		remedy  v1alpha1.Remedy
	}{
		"never installed":          {helm.History{}, Absent, keep},
		"a failed install":         {helm.History{Last: &helm.Revision{Phase: helm.Failed, Ours: true}}, Absent, uninstall},
		"another's failed install": {helm.History{Last: &helm.Revision{Phase: helm.Failed}}, Absent, keep},
		"as wanted":                {after(helm.Revision{Phase: helm.Deployed, Ours: true, Digest: "want"}), Current, keep},
		"of other inputs":          {after(helm.Revision{Phase: helm.Deployed, Ours: true, Digest: "old"}), Outdated, keep},
		"upgraded by hand":         {after(helm.Revision{Phase: helm.Deployed, Digest: "want"}), Outdated, keep},
		"rolled back by hand":      {after(helm.Revision{Phase: helm.Deployed, Rollback: true, Digest: "want"}), Current, keep},
		"a failed upgrade":         {after(helm.Revision{Phase: helm.Failed, Ours: true, Digest: "want"}), Outdated, rollback},
		"a failed rollback":        {after(helm.Revision{Phase: helm.Failed, Ours: true, Rollback: true}), Outdated, keep},
		"an interrupted rollback":  {after(helm.Revision{Phase: helm.Failed, Ours: true, Rollback: true, Interrupted: true}), Outdated, rollback},
		"ours and pending":         {after(helm.Revision{Phase: helm.Running, Ours: true, Started: now}), Interrupted, keep},
		"another's and pending":    {after(helm.Revision{Phase: helm.Running, Started: now.Add(-time.Minute)}), Busy, keep},
		"another's and overdue":    {after(helm.Revision{Phase: helm.Running, Started: now.Add(-time.Minute - 1)}), Interrupted, keep},
	} {
		state := Judge(c.history, "want", time.Minute, now)
		remedy := Remedy(c.history, v1alpha1.Remediation{FailedInstall: uninstall, FailedUpgrade: rollback})
		if state != c.state || remedy != c.remedy {
			t.Errorf("%s: got state %d and %s, want %d and %s", name, state, remedy, c.state, c.remedy)
		}
	}
}
