package why

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/detect/timeline"
	"clustersteward.io/operator/pkg/text"
)

const (
	// leadTime is how long before a node is missed an event may be what did it, and lagTime how long after: HA restarts a VM later than that.
	leadTime = 10 * time.Minute
	lagTime  = 5 * time.Minute
	// lately is how old an event may be to be worth a sentence when nothing is wrong now.
	lately = 2 * time.Hour
)

// conclude is given the traces with the worst first. It also returns the one of which the verdict speaks.
func conclude(subject Subject, all []*trace, e evidence) (Conclusion, string, *trace) {
	members := slices.DeleteFunc(slices.Clone(all), func(t *trace) bool { return t.kind == subject.Kind })
	owner, noun, lead := subject.Kind+" "+subject.Name, "", ""
	if len(members) > 0 {
		noun = strings.ToLower(members[0].kind) + "s"
	}
	if n := countTroubled(members); n > 0 {
		lead = fmt.Sprintf("%s has trouble with %d of its %d %s.", owner, n, len(members), noun)
	}
	if len(e.suspects) > 0 && e.suspects[0].role == Cause {
		return Explained, sentences(lostData(e.suspects), lead, all[0].explain(e)), all[0]
	}

	t, worst := leastClear(all, e)
	named := t.called() + " " + t.symptoms.status
	switch {
	case t.kind == KindMachineSet && worst.conclusion == Undecided:
		named = t.called() + " may or may not be able to make machines"
	case t.kind != subject.Kind && lead == "" && worst.conclusion == Cleared:
		named = fmt.Sprintf("%s has no trouble with any of its %d %s", owner, len(members), noun)
	}
	return worst.conclusion, sentences(lead, named+".", worst.reasons), t
}

// leastClear returns the trace that is farthest from clearing vSphere. A workload is cleared only if each of its members is.
func leastClear(all []*trace, e evidence) (*trace, opinion) {
	rank := func(o opinion) int { return slices.Index([]Conclusion{Cleared, Suspected, Undecided}, o.conclusion) }
	t, worst := all[0], all[0].weigh(e)
	for _, member := range all[1:] {
		// A healthy member says nothing of why another is in trouble, nor of whether a MachineSet can clone.
		if !member.symptoms.troubled && (t.symptoms.troubled || t.kind == KindMachineSet) {
			continue
		}
		if o := member.weigh(e); rank(o) > rank(worst) {
			t, worst = member, o
		}
	}
	return t, worst
}

// lostData is the first sentence of a verdict, if a disk on the path is gone: all else can be made again.
func lostData(suspects []suspect) string {
	var lost []string
	for _, s := range suspects {
		if s.losesData() {
			lost = append(lost, s.AffectedClaims...)
		}
	}
	switch len(lost) {
	case 0:
		return ""
	case 1:
		return "The data of claim " + lost[0] + " may be lost: its disk no longer exists."
	}
	return "The data of claims " + text.List(lost, maxListed) + " may be lost: their disks no longer exist."
}

func (s suspect) losesData() bool { return s.role == Cause && s.harm&check.LosesData != 0 }

// explain words the likeliest cause. Where that is a lost disk, it goes on to the next, such as the VM that took the disk with it.
func (t *trace) explain(e evidence) string {
	cause := e.suspects[0]
	if i := slices.IndexFunc(e.suspects, func(s suspect) bool { return s.trace == t && s.role == Cause && !s.losesData() && !s.vague() }); i >= 0 {
		cause = e.suspects[i]
	}
	if cause.Object.Kind == check.KindVCenter {
		return sentences(t.blame(cause), t.reportedError(e))
	}
	return t.blame(cause)
}

func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// quote makes a sentence of another's words.
func quote(words string) string { return strings.TrimSuffix(text.Line(words, maxSentence), ".") + "." }

// blame words a cause.
func (t *trace) blame(s suspect) string {
	named := t.called() + " " + t.complaint(s.harm)
	because := t.because(s)
	if because == "" {
		return sentences(named+".", quote(s.Message), t.changed(s))
	}
	return sentences(named+" because "+because+".", t.changed(s))
}

// complaint is the trace's status, unless Kubernetes has not noticed what the cause does to it.
func (t *trace) complaint(harm check.Effect) string {
	switch {
	case t.symptoms.troubled:
		return t.symptoms.status
	case t.kind == KindMachineSet:
		return "cannot make machines"
	case harm&(check.StopsNode|check.CutsStorage) != 0 || !t.isNode():
		return "cannot work"
	case harm&check.UnsettlesNode != 0:
		return "cannot work as it should"
	}
	return "has trouble with volumes"
}

// because is empty where the finding's own message says it best.
func (t *trace) because(s suspect) string {
	name := path.Base(s.Object.Name)
	var whose string
	switch {
	case touches(s.Finding, t.route.nodes) && t.isNode():
		whose = "its VM"
	case touches(s.Finding, t.route.nodes):
		whose = "the VM of node " + name
	default:
		whose = "its disk is still on node " + name + ", whose VM"
	}
	switch state := check.ReasonNamed(s.Reason).State; {
	case s.Reason == check.HeldByOtherVM.Name:
		return t.held(t.site.Volume(name), s)
	case state == "":
		return ""
	case s.Object.Kind == KindNode:
		return whose + " " + state
	default:
		return timeline.Object{Kind: s.Object.Kind, Name: name}.String() + " " + state
	}
}

func (t *trace) held(v *site.Volume, s suspect) string {
	if v == nil {
		return ""
	}
	i := slices.IndexFunc(v.Attachments, func(a *site.Attachment) bool { return !v.HeldBy(a.To) && a.Deleted.IsZero() })
	j := slices.IndexFunc(v.Holders, func(h site.Holder) bool { return i >= 0 && (h.Node == nil || h.Node != v.Attachments[i].To) })
	if j < 0 {
		return ""
	}
	disk := "its disk"
	if t.isNode() {
		disk = "the disk of volume " + v.Name
	}
	held := fmt.Sprintf("%s is still attached to VM %s", disk, path.Base(v.Holders[j].Path))
	if s.LastChange != nil {
		return held + ", since " + timeline.Clock(s.LastChange.Time.Time, t.site.Now())
	}
	return held + "; it has been waited for since " + timeline.Clock(v.Attachments[i].Created, t.site.Now())
}

func (t *trace) changed(s suspect) string {
	switch change := s.LastChange; {
	case change == nil:
		return ""
	case s.Reason != check.HeldByOtherVM.Name:
		return fmt.Sprintf("At %s, %s.", timeline.Clock(change.Time.Time, t.site.Now()), deed(change.Message, change.User))
	case change.User != "":
		return "It was attached there by " + change.User + "."
	}
	return ""
}

func deed(message, user string) string {
	if user != "" {
		message += " (by " + user + ")"
	}
	return text.Clause(message)
}

// episode tells of trouble that is over, or that no check sees: the node's last absence, and what vCenter did around then.
func (t *trace) episode(e evidence) (sentence string, wasAbsent bool) {
	var events []*timeline.Entry
	for _, n := range t.route.nodes {
		events = append(events, e.byNode[n.Name]...)
	}
	slices.SortStableFunc(events, func(a, b *timeline.Entry) int { return a.Time.Compare(b.Time) })
	var absence *timeline.Entry
	for _, event := range events {
		if event.Type == snapshot.EventNodeNotReady {
			absence = event
		}
	}
	from, until := t.site.Now().Add(-lately), t.site.Now().Add(lagTime)
	if absence != nil && (absence.End().After(from) || t.isNode()) {
		from, until = absence.End().Add(-leadTime), absence.End().Add(lagTime)
	} else {
		absence = nil
	}
	var worst *timeline.Entry
	for _, event := range events {
		disturbs := event.Source == timeline.FromVCenter && event.Weight() > timeline.Quiet
		if disturbs && !event.End().Before(from) && !event.Time.After(until) && (worst == nil || event.Weight() >= worst.Weight()) {
			worst = event
		}
	}
	switch {
	case worst != nil && absence != nil:
		return fmt.Sprintf("But %s became NotReady at %s, and at %s %s.", absence.Object, timeline.Clock(absence.End(), t.site.Now()),
			timeline.Clock(worst.Time, t.site.Now()), deed(worst.Message, worst.User)), true
	case worst != nil && worst.Weight() == timeline.Stopping:
		return fmt.Sprintf("But at %s, %s.", timeline.Clock(worst.Time, t.site.Now()), deed(worst.Message, worst.User)), false
	}
	return "", false
}
