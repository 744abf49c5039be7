package check

import (
	"fmt"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

var loginCopiesCheck = Check{
	Name:    "CheckLoginCopies",
	Title:   "Copies of the login",
	Group:   GroupVCenter,
	Summary: "The CSI driver, the Machine API and the cloud controller have the password that the root Secret has.",
	Details: "It compares their Secrets with `kube-system/vsphere-creds`, and keeps only whether they agree. No password is tried, " +
		"and a component that has another user name is not judged. Only commands run it: it is skipped in the operator, and for " +
		"a user who may not read those Secrets.",
	Matters: "A component with an old password cannot use vCenter once its session ends, and its tries can lock the account for all.",
	Fix: "Put the right password in the root Secret. The cloud credential operator copies it, unless it is off or in manual " +
		"mode: then change each copy too.",
	Reasons: []Reason{passwordsDiffer, loginNotCopied},
	run:     checkLoginCopies,
}

var (
	passwordsDiffer = Reason{
		Name:     "PasswordsDiffer",
		Doc:      "A component's Secret and the root Secret give one account different passwords.",
		Explains: BlocksAll,
	}
	loginNotCopied = Reason{
		Name:     "LoginNotCopied",
		Doc:      "A component's Secret has no login for a vCenter, and the root Secret has one.",
		Explains: BlocksAll,
	}
)

// components holds what each is called, and what comes of its having no login that works.
var components = map[snapshot.Component]struct {
	name   string
	effect Effect
}{
	snapshot.CSIDriver:       {"the CSI driver", BlocksProvisioning | BlocksAttaching},
	snapshot.MachineAPI:      {"the Machine API", BlocksCloning},
	snapshot.CloudController: {"the cloud controller", UnsettlesNode},
}

func checkLoginCopies(in *reader, r *recorder) {
	if !in.hasNeighbours() {
		return
	}
	copies := in.Cluster.Neighbours.Logins
	switch {
	case !r.readAsUser(copies.Problem):
	case in.Cluster.Config.Problem != nil:
		r.couldNotLookIn("", "the cloud config is unreadable")
	case len(copies.Value) == 0:
		r.skip("There is no login in Secret kube-system/vsphere-creds, or no copy of it")
	}
	for _, c := range copies.Value {
		component, s := components[c.Component], subject{server: c.Server, kind: "Secret", name: c.Secret}
		whose := fmt.Sprintf("Secret %s, which %s uses,", c.Secret, component.name)
		advice := fix.InCluster(fix.Do("Make sure that Secret kube-system/vsphere-creds has the login that vCenter accepts"),
			fix.Do("Put that login in Secret "+c.Secret+" too").If("the cloud credential operator is off or in manual mode"),
			fix.Do("Look in that operator's log for why it does not copy the login").If("it is on"))
		switch c.Is {
		case snapshot.LoginOtherPassword:
			r.warn(s, passwordsDiffer, fmt.Sprintf("%s has another password for vCenter %s than kube-system/vsphere-creds has for the same user. "+
				"One of them is wrong, and trying it can lock the account", whose, c.Server), advice).Explains = component.effect
		case snapshot.LoginAbsent:
			r.warn(s, loginNotCopied, fmt.Sprintf("%s has no login for vCenter %s, although kube-system/vsphere-creds has one", whose, c.Server),
				advice).Explains = component.effect
		case snapshot.LoginOtherAccount:
			r.note("Not compared: " + component.name + " has another user name in vCenter " + c.Server)
		case snapshot.LoginSame:
		}
	}
}

// hasNeighbours skips a check of what only a command reads, and only from a cluster that answers.
func (in *reader) hasNeighbours() bool {
	read := in.Cluster.Neighbours != nil && !in.lastKnown()
	if !read {
		in.report.skip("Only a command that reads the cluster, with the user's own rights, can check this")
	}
	return read
}

// readAsUser skips a check that needs more rights than the user has, since the commands do not require those.
func (r *recorder) readAsUser(p *snapshot.Problem) bool {
	switch {
	case p == nil:
	case p.Reason == snapshot.ReasonNoPermission:
		r.skip(text.Sentence(p.Message))
		r.keepEarlier(Gap{})
	default:
		r.couldNotLookIn("", p.Message)
	}
	return p == nil
}
