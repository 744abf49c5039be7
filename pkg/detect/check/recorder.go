package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/finding"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// These keep a finding inside the ProblemReport's schema.
const (
	maxText   = 2048
	maxName   = 512
	maxServer = 256
	maxWord   = 64
)

// recorder is what a check reads from and reports to.
type recorder struct {
	*site.Model
	thresholds v1alpha1.Thresholds
	result     Result
	index      map[finding.Key]int
	kept       map[string]bool
}

func newRecorder(m *site.Model, thresholds v1alpha1.Thresholds, c Check) *recorder {
	return &recorder{Model: m, thresholds: thresholds, result: Result{Check: c}, index: map[finding.Key]int{}, kept: map[string]bool{}}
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
	r.setAffects()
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

func (r *recorder) identify(reason string, s subject) v1alpha1.Finding {
	return v1alpha1.Finding{Check: r.result.Check.Name, Reason: text.Line(reason, maxWord), VCenter: text.Line(s.server, maxServer), Source: text.Line(s.source, maxName),
		Object: v1alpha1.ObjectReference{Kind: text.Line(s.kind, maxWord), Name: text.Line(s.name, maxName)}}
}

func (r *recorder) add(outcome v1alpha1.Outcome, s subject, reason, message string, f fix) *Finding {
	found := Finding{Finding: r.identify(reason, s), Nodes: slices.Clone(s.nodes)}
	found.Outcome, found.Message, found.Fix, found.Actor = outcome, text.Line(message, maxText), text.Line(f.text, maxText), f.actor
	return r.merge(found)
}

// merge records a finding, or adds it to the one with the same key. The result is valid until the next is recorded.
func (r *recorder) merge(found Finding) *Finding {
	key := finding.KeyOf(found.Finding)
	i, known := r.index[key]
	if !known {
		r.index[key], r.result.Findings = len(r.result.Findings), append(r.result.Findings, found)
		return &r.result.Findings[r.index[key]]
	}
	earlier := &r.result.Findings[i]
	if !strings.Contains(earlier.Message, found.Message) {
		earlier.Message = text.Line(earlier.Message+". "+found.Message, maxText)
	}
	if finding.Severity(found.Outcome) > finding.Severity(earlier.Outcome) {
		earlier.Outcome = found.Outcome
	}
	earlier.Nodes = append(earlier.Nodes, found.Nodes...)
	return earlier
}

// findings returns what a part of another check finds, and records nothing.
func (r *recorder) findings(run func(*recorder)) []Finding {
	other := newRecorder(r.Model, r.thresholds, r.result.Check)
	run(other)
	return other.result.Findings
}

// failures is findings, less the milder ones. If the check merges one, the report lists it once, under the check that comes first.
func (r *recorder) failures(run func(*recorder)) []Finding {
	return slices.DeleteFunc(r.findings(run), func(f Finding) bool { return f.Outcome != v1alpha1.Fail })
}

func (r *recorder) skip(why string) { r.result.Skipped = why }

func (r *recorder) note(fact string) { r.result.Notes = append(r.result.Notes, fact) }

// couldNotLook makes the check Unknown without a finding, because another check reports the cause.
func (r *recorder) couldNotLook(why string) {
	if len(r.result.Unseen) < maxListed && !slices.Contains(r.result.Unseen, why) {
		r.result.Unseen = append(r.result.Unseen, why)
	}
}

// couldNotLookIn does the same for a whole vCenter, or for all if server is empty: earlier findings there still stand.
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
	if s.kind == KindVCenter {
		s.source = what
	}
	message := fmt.Sprintf("Could not read %s: %s", what, p.Message)
	if p.Reason != snapshot.ReasonNoPermission {
		r.unknown(s, string(p.Reason), message, inVSphere("Check the health of vCenter's services, and its log for this request."))
		return
	}
	privileges := []string{cmp.Or(p.Privilege, "System.Read")}
	if named := p.Privileges; named != nil && len(named.IDs) > 0 {
		if privileges = named.IDs; strings.HasPrefix(named.On.Path, "/") {
			grantOn = named.On
		}
	}
	if v.Audited {
		r.unknown(s, string(p.Reason), message+" without "+list(privileges), inVSphere(fmt.Sprintf(
			"To have this checked too, grant %s on %s to the login that runs the check. It says nothing of the audited account.", list(privileges), describe(grantOn))))
		return
	}
	finding := r.unknown(s, string(p.Reason), message+" without "+list(privileges), inVSphere(fmt.Sprintf("Grant the account %s on %s.", list(privileges), describe(grantOn))))
	finding.lacks(v, grantOn, privileges...)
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
