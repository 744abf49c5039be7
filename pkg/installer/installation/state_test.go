package installation

import (
	"cmp"
	"testing"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/desired"
)

func TestTheStateOfAComponent(t *testing.T) {
	const rollback, outdated = v1alpha1.RemedyRollback, desired.Outdated
	for name, c := range map[string]struct {
		facts facts
		want  state
	}{
		"another's release is not even unlocked":         {facts{ownedByAnother: true, release: desired.Interrupted}, stateOwnedByAnother},
		"a release is unlocked without inputs":           {facts{noInputs: true, release: desired.Interrupted}, stateInterrupted},
		"nothing is undone or pruned without inputs":     {facts{noInputs: true, release: outdated, remedy: rollback, unpruned: true}, stateNoInputs},
		"leftovers keep a release from being done":       {facts{release: desired.Current, unpruned: true}, stateUnpruned},
		"leftovers do not hold up an upgrade":            {facts{release: outdated, unpruned: true}, stateOutdated},
		"leftovers of a rollback go while retries wait":  {facts{release: outdated, unpruned: true, failedBefore: true}, stateFailed},
		"a failure is undone before it is retried":       {facts{release: outdated, remedy: rollback, failedBefore: true, retryDue: true}, stateFailed},
		"a failure of other inputs is upgraded over":     {facts{release: outdated, remedy: rollback, retryDue: true}, stateOutdated},
		"a remedy that fails does not hold up the retry": {facts{release: outdated, remedy: rollback, failedBefore: true, retryDue: true, remedied: true}, stateOutdated},
		"one pass makes one attempt":                     {facts{release: desired.Absent, failedBefore: true, retryDue: true, attempted: true}, stateBackingOff},
		"a change by another right after the attempt":    {facts{release: outdated, attempted: true}, stateOvertaken},
	} {
		c.facts.remedy = cmp.Or(c.facts.remedy, v1alpha1.RemedyKeep)
		if got := c.facts.state(); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
