package why

import (
	"cmp"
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

// conclude is given the traces with the worst first.
func conclude(subject Subject, all []*trace, results []check.Result, suspects []suspect, events []timeline.Entry) (Conclusion, string) {
	t := all[0]
	lead, named := "", t.called()+" "+t.symptoms.status
	if members := slices.DeleteFunc(slices.Clone(all), func(t *trace) bool { return t.kind == subject.Kind }); len(members) > 0 {
		owner, noun := subject.Kind+" "+subject.Name, strings.ToLower(members[0].kind)+"s"
		if n := countTroubled(members); n > 0 {
			lead = fmt.Sprintf("%s has trouble with %d of its %d %s.", owner, n, len(members), noun)
		} else if t.kind != subject.Kind {
			named = fmt.Sprintf("%s has no trouble with any of its %d %s", owner, len(members), noun)
		}
	}
	if len(suspects) > 0 && suspects[0].role == Cause {
		return Explained, sentences(lead, t.blame(suspects[0]))
	}
	// A healthy member that could not be seen says nothing of why another is in trouble.
	for _, member := range all {
		seen := member.coverage(results, suspects)
		if seen.enough || t.symptoms.troubled && !member.symptoms.troubled {
			continue
		}
		if t.kind == KindMachineSet {
			named = t.called() + " may or may not be able to make machines"
		}
		return Undecided, sentences(lead, named+".", seen.obstacle)
	}
	conclusion, rest := t.withoutCause(t.coverage(results, suspects), suspects, events)
	return conclusion, sentences(lead, named+".", rest)
}

// withoutCause words what is left to say when no finding explains the trouble.
func (t *trace) withoutCause(seen coverage, suspects []suspect, events []timeline.Entry) (Conclusion, string) {
	nothing, factor := "Nothing in vSphere", ""
	if !seen.whole {
		nothing = "Nothing that could be seen in vSphere"
	}
	if len(suspects) > 0 && suspects[0].role == Factor {
		factor = "This may play a part: " + quote(suspects[0])
	}
	episode, wasAbsent := t.episode(events)
	switch early := t.onItsWay(); {
	case early != nil && t.symptoms.troubled:
		return Cleared, sentences(nothing+" explains that so far.", t.askAgain(early))
	case episode != "" && (t.symptoms.troubled || wasAbsent):
		return Suspected, sentences(nothing+" is holding it back now.", episode)
	case t.symptoms.troubled:
		return Cleared, sentences(nothing+" explains that.", cmp.Or(t.symptoms.remark, factor))
	}
	return Cleared, sentences(nothing+" is holding it back now.", cmp.Or(t.symptoms.remark, episode, factor))
}

func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

func quote(s suspect) string { return strings.TrimSuffix(text.Line(s.Message, maxSentence), ".") + "." }

// blame words a cause.
func (t *trace) blame(s suspect) string {
	named := t.called() + " " + t.complaint(s.harm)
	because := t.because(s)
	if because == "" {
		return sentences(named+".", quote(s), t.changed(s))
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

func (t *trace) askAgain(a *site.Attachment) string {
	return fmt.Sprintf("Volume %s has been on its way for %s; ask again if that takes more than %s.",
		a.Volume, text.Duration(t.site.Now().Sub(cmp.Or(a.Deleted, a.Created))), text.Duration(snapshot.AttachTime))
}

// episode tells of trouble that is over, or that no check sees: the node's last absence, and what vCenter did around then.
func (t *trace) episode(events []timeline.Entry) (sentence string, wasAbsent bool) {
	events = slices.DeleteFunc(slices.Clone(events), func(e timeline.Entry) bool {
		return !slices.ContainsFunc(t.route.nodes, func(n *site.Node) bool { return slices.Contains(e.Nodes, n.Name) })
	})
	var absence *timeline.Entry
	for i, e := range events {
		if e.Type == snapshot.EventNodeNotReady {
			absence = &events[i]
		}
	}
	from, until := t.site.Now().Add(-lately), t.site.Now().Add(lagTime)
	if absence != nil && (absence.End().After(from) || t.isNode()) {
		from, until = absence.End().Add(-leadTime), absence.End().Add(lagTime)
	} else {
		absence = nil
	}
	var worst *timeline.Entry
	for i, e := range events {
		if e.Source == timeline.FromVCenter && e.Weight() > timeline.Quiet && !e.End().Before(from) && !e.Time.After(until) && (worst == nil || e.Weight() >= worst.Weight()) {
			worst = &events[i]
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
