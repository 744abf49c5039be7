package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/internal/detect/site"
	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// These keep a finding inside the ProblemReport's schema.
const (
	maxText   = 2048
	maxName   = 512
	maxServer = 256
	maxWord   = 64
)

// maxListed is how many names one message gives.
const maxListed = 10

// fix is what to do, and who can. Commands in it stand in backticks.
type fix struct {
	actor v1alpha1.Actor
	text  string
}

func inVSphere(text string) fix { return fix{v1alpha1.VSphereAdministrator, text} }
func inCluster(text string) fix { return fix{v1alpha1.ClusterAdministrator, text} }

// command spells a command line for a POSIX shell.
func command(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = text.Quote(word)
	}
	return "`" + strings.Join(quoted, " ") + "`"
}

func list(names []string) string { return text.List(names, maxListed) }

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

type identity struct{ reason, server, kind, name string }

func identify(reason string, s subject) identity {
	return identity{text.Line(reason, maxWord), text.Line(s.server, maxServer), text.Line(s.kind, maxWord), text.Line(s.name, maxName)}
}

// recorder is what a check reads from and reports to.
type recorder struct {
	*site.Model
	thresholds v1alpha1.Thresholds
	result     Result
	index      map[identity]int
	kept       map[string]bool
}

func (r *recorder) guard(run func(*recorder)) {
	defer func() {
		if cause := recover(); cause != nil {
			r.couldNotLookIn("", "the check crashed")
			r.unknown(subject{kind: "Check", name: r.result.Check.Name}, "CheckCrashed", fmt.Sprintf("The check crashed: %v", cause),
				inCluster("This is a fault in Steward. Report it with the file from `operator check --save snapshot.json`."))
		}
	}()
	run(r)
}

func (r *recorder) fail(s subject, reason, message string, f fix) *Finding {
	return r.add(v1alpha1.Fail, s, reason, message, f)
}

func (r *recorder) warn(s subject, reason, message string, f fix) *Finding {
	return r.add(v1alpha1.Warn, s, reason, message, f)
}

func (r *recorder) unknown(s subject, reason, message string, f fix) *Finding {
	return r.add(v1alpha1.Unknown, s, reason, message, f)
}

// add records a finding, or merges it into the one with the same reason and object.
func (r *recorder) add(outcome v1alpha1.Outcome, s subject, reason, message string, f fix) *Finding {
	id := identify(reason, s)
	message = text.Line(message, maxText)
	i, known := r.index[id]
	if !known {
		i, r.index[id] = len(r.result.Findings), len(r.result.Findings)
		r.result.Findings = append(r.result.Findings, Finding{Finding: v1alpha1.Finding{
			Check: r.result.Check.Name, Outcome: outcome, Reason: id.reason, VCenter: id.server,
			Object: v1alpha1.ObjectReference{Kind: id.kind, Name: id.name}, Message: message, Fix: text.Line(f.text, maxText), Actor: f.actor}})
	}
	finding := &r.result.Findings[i]
	if !strings.Contains(finding.Message, message) {
		finding.Message = text.Line(finding.Message+". "+message, maxText)
	}
	finding.Nodes = append(finding.Nodes, s.nodes...)
	return finding
}

func (r *recorder) has(reason string, s subject) bool {
	_, known := r.index[identify(reason, s)]
	return known
}

func (r *recorder) skip(why string) { r.result.Skipped = why }

func (r *recorder) note(fact string) { r.result.Notes = append(r.result.Notes, fact) }

// couldNotLook makes the check Unknown without a finding, because another check reports the cause.
func (r *recorder) couldNotLook(why string) {
	if len(r.result.Unseen) < maxListed && !slices.Contains(r.result.Unseen, why) {
		r.result.Unseen = append(r.result.Unseen, why)
	}
}

// couldNotLookIn is couldNotLook for a whole vCenter, or for all if server is empty: earlier findings there still stand.
func (r *recorder) couldNotLookIn(server, why string) {
	r.couldNotLook(why)
	r.keepEarlier(Gap{VCenter: server})
}

// keepEarlier keeps the earlier findings in the gap from being taken for fixed.
func (r *recorder) keepEarlier(gap Gap) {
	if key := fmt.Sprintf("%q", gap); !r.kept[key] {
		r.kept[key], r.result.Gaps = true, append(r.result.Gaps, gap)
	}
}

// objectReadFailed reports a failed read of an object in vCenter, with the privilege to grant if one was lacking.
// It keeps the object's findings with the given reasons, or all of them.
func (r *recorder) objectReadFailed(v *site.VCenter, object snapshot.Ref, what string, p *snapshot.Problem, reasons ...string) {
	r.keepEarlier(Gap{VCenter: v.Server, Object: object.Path, Reasons: reasons})
	r.readFailed(v, ofObject(v, object), object, what, p)
}

// serviceReadFailed reports a failed read that concerns a whole vCenter. Its privileges are granted on the root folder.
// It keeps the vCenter's findings with the given reasons, or all of them.
func (r *recorder) serviceReadFailed(v *site.VCenter, what string, p *snapshot.Problem, reasons ...string) {
	r.keepEarlier(Gap{VCenter: v.Server, Reasons: reasons})
	r.readFailed(v, ofVCenter(v), v.Root, what, p)
}

func (r *recorder) readFailed(v *site.VCenter, s subject, grantOn snapshot.Ref, what string, p *snapshot.Problem) {
	message := fmt.Sprintf("Could not read %s: %s", what, p.Message)
	if p.Reason != snapshot.ReasonNoPermission {
		r.unknown(s, string(p.Reason), message, inVSphere("Check the health of vCenter's services, and its log for this request. The next round tries again."))
		return
	}
	privilege := cmp.Or(p.Privilege, "System.Read")
	finding := r.unknown(s, string(p.Reason), message+" without "+privilege, inVSphere(fmt.Sprintf("Grant the account %s on %s.", privilege, describe(grantOn))))
	finding.lacks(v, grantOn, privilege)
}

func (f *Finding) lacks(v *site.VCenter, object snapshot.Ref, privileges ...string) {
	if f.Lack == nil {
		f.Lack = &Lack{Object: object, Held: v.Privileges.Value[object.ID], HeldKnown: v.Privileges.Problem == nil}
	}
	for _, privilege := range privileges {
		if !slices.Contains(f.Lack.Missing, privilege) {
			f.Lack.Missing = append(f.Lack.Missing, privilege)
		}
	}
}

// listed reports whether a list of cluster objects was read, and reports the cause if not.
func (r *recorder) listed(p *snapshot.Problem) bool {
	if p == nil {
		return true
	}
	r.unknown(subject{kind: p.Kind, name: p.Name}, string(p.Reason), sentence(p.Message),
		inCluster(fmt.Sprintf("Make sure that the API server is healthy, and that the account that runs the checks may list every %s.", p.Kind)))
	r.keepEarlier(Gap{})
	return false
}

// sentence gives a clause a capital letter.
func sentence(clause string) string {
	if clause == "" || clause[0] < 'a' || clause[0] > 'z' {
		return clause
	}
	return strings.ToUpper(clause[:1]) + clause[1:]
}

// describe names an object as the vSphere Client does.
func describe(object snapshot.Ref) string {
	if object.Path == "/" {
		return "the vCenter root folder"
	}
	return cmp.Or(nouns[object.Kind], object.Kind) + " " + object.Path
}

var nouns = map[string]string{
	"ClusterComputeResource": "cluster", "ComputeResource": "host", "Datacenter": "datacenter", "Datastore": "datastore",
	"DistributedVirtualPortgroup": "port group", "Folder": "folder", "HostSystem": "host", "Network": "port group",
	"OpaqueNetwork": "network", "ResourcePool": "resource pool", "VirtualApp": "vApp", "VirtualMachine": "VM",
}

func paths(objects []snapshot.Ref) []string {
	all := make([]string, len(objects))
	for i, object := range objects {
		all[i] = object.Path
	}
	return all
}
