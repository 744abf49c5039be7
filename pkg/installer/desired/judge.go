package desired

import (
	"fmt"
	"time"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/helm"
)

// Owner identifies an Installation in the releases that it makes. It is made of the namespace and name,
// so that an Installation that is restored from a backup finds its releases as they were.
func Owner(installation *v1alpha1.Installation) string {
	return sum(installation.Namespace, installation.Name)
}

// CheckOwner refuses a release that another Installation made and still lists. Any other may be adopted.
func CheckOwner(history helm.History, installation *v1alpha1.Installation, component v1alpha1.Component, all []*v1alpha1.Installation) error {
	if history.Last == nil || history.Last.Owner == "" || history.Last.Owner == Owner(installation) {
		return nil
	}
	for _, other := range all {
		if Owner(other) == history.Last.Owner && Lists(other.Defaulted(), component) {
			return fmt.Errorf("release %s/%s belongs to Installation %s/%s: take it off one of the two lists",
				component.Namespace, component.Release, other.Namespace, other.Name)
		}
	}
	return nil
}

// State is how a release compares with what it should be.
type State int

// The states of a release.
const (
	// Absent has never been installed successfully.
	Absent State = iota
	// Busy is being worked on by the helm command.
	Busy
	// Interrupted has a revision that nothing will finish.
	Interrupted
	Outdated
	Current
)

// Judge compares a history with the digest of a Component. Only one pass works on a release at a time,
// so a revision of ours that it finds running was interrupted. Another's gets the timeout to finish.
func Judge(history helm.History, digest string, timeout time.Duration, now time.Time) State {
	switch last := history.Last; {
	case last != nil && last.Phase == helm.Running && (last.Ours || now.Sub(last.Started) > timeout):
		return Interrupted
	case last != nil && last.Phase == helm.Running:
		return Busy
	case history.Good == nil:
		return Absent
	case last.Phase == helm.Deployed && last.Digest == digest && (last.Ours || last.Rollback):
		return Current
	}
	return Outdated
}

// Remedy returns what is still to be done about a failed attempt. A rollback that failed by itself is not repeated.
func Remedy(history helm.History, policy v1alpha1.Remediation) v1alpha1.Remedy {
	switch last := history.Last; {
	case last == nil || last.Phase != helm.Failed || !last.Ours || last.Rollback && !last.Interrupted:
		return v1alpha1.RemedyKeep
	case history.Good == nil:
		return policy.FailedInstall
	}
	return policy.FailedUpgrade
}
