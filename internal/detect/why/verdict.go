package why

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"clustersteward.io/operator/internal/detect/reason"
	"clustersteward.io/operator/internal/detect/site"
	"clustersteward.io/operator/internal/detect/timeline"
	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	// leadTime is how long before a node is missed an event may be what did it, and lagTime how long after: HA restarts a VM later than that.
	leadTime = 10 * time.Minute
	lagTime  = 5 * time.Minute
	// lately is how old an event may be to be worth a sentence when nothing is wrong now.
	lately = 2 * time.Hour
)

// conclude is given the patients with the worst first.
func conclude(subject Subject, all []*patient, suspects []suspect, events []timeline.Entry) (Conclusion, string) {
	p := all[0]
	lead, named := "", p.called()+" "+p.status
	if members := slices.DeleteFunc(slices.Clone(all), func(p *patient) bool { return p.kind == subject.Kind }); len(members) > 0 {
		owner, noun := subject.Kind+" "+subject.Name, strings.ToLower(members[0].kind)+"s"
		if n := ailing(members); n > 0 {
			lead = fmt.Sprintf("%s has trouble with %d of its %d %s.", owner, n, len(members), noun)
		} else if p.kind != subject.Kind {
			named = fmt.Sprintf("%s has no trouble with any of its %d %s", owner, len(members), noun)
		}
	}
	if len(suspects) > 0 && suspects[0].role == Cause {
		return Explained, sentences(lead, p.blame(suspects[0]))
	}
	// A healthy member that could not be seen says nothing of why another ails.
	if slices.ContainsFunc(all, func(other *patient) bool { return other.blind && (other.ailing || !p.ailing) }) {
		if p.kind == KindMachineSet {
			named = p.called() + " may or may not be able to make machines"
		}
		return Undecided, sentences(lead, named+".", "Too little of vSphere could be seen to say whether anything is wrong there.")
	}

	nothing := "Nothing"
	if slices.ContainsFunc(p.steps, func(s Step) bool { return s.Health == Unseen && s.Kind != KindNode }) {
		nothing = "Nothing that could be seen"
	}
	verdict := fmt.Sprintf("%s. %s in vSphere explains that.", named, nothing)
	if early := p.inProgress(); early != "" && p.ailing {
		return Cleared, sentences(lead, named+".", nothing+" in vSphere explains that so far.", early)
	} else if !p.ailing {
		verdict = fmt.Sprintf("%s. %s in vSphere is holding it back now.", named, nothing)
	}
	var factor string
	if len(suspects) > 0 && suspects[0].role == Factor {
		factor = "This may play a part: " + quote(suspects[0])
	}
	return Cleared, sentences(lead, verdict, cmp.Or(p.aside, p.episode(events), factor))
}

func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

func quote(s suspect) string { return strings.TrimSuffix(text.Line(s.Message, maxSentence), ".") + "." }

// blame words a cause.
func (p *patient) blame(s suspect) string {
	named := p.called() + " " + p.complaint(s.harm)
	because := p.because(s)
	if because == "" {
		return sentences(named+".", quote(s), p.changed(s))
	}
	return sentences(named+" because "+because+".", p.changed(s))
}

// complaint is the patient's status, unless Kubernetes has not noticed what the cause does to it.
func (p *patient) complaint(harm effect) string {
	switch {
	case p.ailing:
		return p.status
	case p.kind == KindMachineSet:
		return "cannot make machines"
	case harm&(stopsNode|cutsStorage) != 0 || !p.isNode():
		return "cannot be working"
	case harm&unsettlesNode != 0:
		return "cannot work as it should"
	}
	return "has trouble with volumes"
}

// because is empty where the finding's own message says it best.
func (p *patient) because(s suspect) string {
	name := path.Base(s.Object.Name)
	var whose string
	switch {
	case touches(s.Finding, p.own) && p.isNode():
		whose = "its VM"
	case touches(s.Finding, p.own):
		whose = "the VM of node " + name
	default:
		whose = "its disk is still on node " + name + ", whose VM"
	}
	switch s.Reason {
	case reason.VMPoweredOff, reason.VMSuspended, reason.VMOrphaned, reason.VMInaccessible, reason.VMInvalid:
		if n := p.Node(name); n != nil && n.VM != nil && n.VM.Down() != "" {
			return whose + " is " + inWords(n.VM.Down())
		}
	case reason.AdapterDisconnected:
		return whose + " has its network adapter disconnected"
	case reason.HostNotResponding:
		return "host " + name + " is not responding"
	case reason.HostDisconnected:
		return "host " + name + " is disconnected from vCenter"
	case reason.DatastoreInaccessible:
		return "datastore " + name + " is inaccessible"
	case reason.HeldByOtherVM:
		return p.held(p.Volume(name), s)
	}
	return ""
}

func (p *patient) held(v *site.Volume, s suspect) string {
	if v == nil {
		return ""
	}
	i := slices.IndexFunc(v.Attachments, func(a *site.Attachment) bool { return !v.HeldBy(a.To) && a.Deleted.IsZero() })
	j := slices.IndexFunc(v.Holders, func(h site.Holder) bool { return i >= 0 && (h.Node == nil || h.Node != v.Attachments[i].To) })
	if j < 0 {
		return ""
	}
	disk := "its disk"
	if p.isNode() {
		disk = "the disk of volume " + v.Name
	}
	held := fmt.Sprintf("%s is still attached to VM %s", disk, path.Base(v.Holders[j].Path))
	if s.LastChange != nil {
		return held + ", since " + timeline.Clock(s.LastChange.Time.Time, p.Now())
	}
	return held + "; it has been waited for since " + timeline.Clock(v.Attachments[i].Created, p.Now())
}

func (p *patient) changed(s suspect) string {
	switch change := s.LastChange; {
	case change == nil:
		return ""
	case s.Reason != reason.HeldByOtherVM:
		return fmt.Sprintf("At %s, %s.", timeline.Clock(change.Time.Time, p.Now()), deed(change.Message, change.User))
	case change.User != "":
		return "It was attached there by " + change.User + "."
	}
	return ""
}

func deed(message, user string) string {
	if user != "" {
		message += " (by " + user + ")"
	}
	return timeline.Clause(message)
}

// inProgress tells of an attach or a detach that is not late yet.
func (p *patient) inProgress() string {
	for _, v := range p.volumes {
		for _, a := range v.Attachments {
			if p.attaching && (!a.Attached || !a.Deleted.IsZero()) && !a.Stuck(p.Now()) {
				return fmt.Sprintf("Volume %s has been on its way for %s; ask again if that takes more than %s.",
					v.Name, timeline.Span(p.Now().Sub(cmp.Or(a.Deleted, a.Created))), timeline.Span(snapshot.AttachTime))
			}
		}
	}
	return ""
}

// episode tells of trouble that is over, or that no check sees: the node's last absence, and what vCenter did around then.
func (p *patient) episode(events []timeline.Entry) string {
	events = slices.DeleteFunc(slices.Clone(events), func(e timeline.Entry) bool {
		return !slices.ContainsFunc(p.own, func(n *site.Node) bool { return slices.Contains(e.Nodes, n.Name) })
	})
	var absence *timeline.Entry
	for i, e := range events {
		if e.Type == snapshot.EventNodeNotReady {
			absence = &events[i]
		}
	}
	from, until := p.Now().Add(-lately), p.Now().Add(lagTime)
	if absence != nil && (absence.End().After(from) || p.isNode()) {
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
		return fmt.Sprintf("But %s became NotReady at %s, and at %s %s.", absence.Object, timeline.Clock(absence.End(), p.Now()),
			timeline.Clock(worst.Time, p.Now()), deed(worst.Message, worst.User))
	case worst != nil && worst.Weight() == timeline.Stopping:
		return fmt.Sprintf("But at %s, %s.", timeline.Clock(worst.Time, p.Now()), deed(worst.Message, worst.User))
	}
	return ""
}
