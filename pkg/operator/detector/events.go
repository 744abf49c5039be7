package detector

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/finding"
	"clustersteward.io/operator/pkg/text"
)

const (
	// maxEvents is how many findings get an event of each reason in the operator's namespace, in one sync.
	maxEvents       = 10
	maxEventMessage = 1024

	reasonFound    = "ProblemFound"
	reasonCleared  = "ProblemCleared"
	reasonFlapping = "ProblemFlapping"
)

// announcer emits events when a finding appears, worsens or clears.
type announcer struct {
	recorder events.Recorder
	onObject func(objectEvent)

	// told are the findings, and failing the checks, as the events so far describe them.
	told    []v1alpha1.Finding
	failing sets.Set[string]
	damper  damper
}

// news is a change to announce.
type news struct {
	v1alpha1.Finding
	reason string
	// lead begins the message.
	lead string
}

// resume takes a report as told already.
func (a *announcer) resume(told v1alpha1.Report) {
	a.told, a.failing, a.damper = told.Findings, sets.New[string](), damper{}
	for _, c := range told.Checks {
		if c.Outcome == v1alpha1.Fail {
			a.failing.Insert(c.Name)
		}
	}
	for _, f := range told.Findings {
		if f.Outcome == v1alpha1.Fail && f.Silenced == "" {
			a.failing.Insert(f.Check)
		}
	}
}

// announce tells what has changed. If it holds something back, it returns when to call it again.
func (a *announcer) announce(report v1alpha1.Report, compatible bool, now time.Time) (heldUntil time.Time) {
	a.damper.forgetCalm(now)
	all, heldUntil := a.gather(report.Findings, now)
	for _, reason := range []string{reasonFound, reasonFlapping, reasonCleared} {
		record, n := a.recorder.Warning, 0
		if reason == reasonCleared {
			record = a.recorder.Event
		}
		for _, one := range all {
			if one.reason != reason {
				continue
			}
			if n++; n <= maxEvents {
				record(reason, text.Line(one.message(), maxEventMessage))
			}
			a.tellObject(one, one.Object)
			a.tellAffected(one, nil)
		}
		if n > maxEvents {
			record(reason, fmt.Sprintf("And %d more: see oc get problems", n-maxEvents))
		}
	}
	a.announceCompatibly(report.Checks, all, compatible, now)
	return heldUntil
}

// gather brings told up to date, as far as the damper lets it, and returns the changes that this made.
func (a *announcer) gather(findings []v1alpha1.Finding, now time.Time) (all []news, heldUntil time.Time) {
	changes, replaced := finding.Diff(a.told, findings), sets.New[topic]()
	a.told = nil
	for _, change := range changes {
		one, limited := newsOf(change)
		t := topicOf(one.Finding)
		if limited && !a.damper.allow(t, now) {
			if change.Before != nil {
				a.told = append(a.told, *change.Before)
			}
			if b := a.damper[t]; !b.warned {
				b.warned, all = true, append(all, news{one.Finding, reasonFlapping, "Keeps changing, so its events are held back"})
			}
			if opens := a.damper.opens(t, now); heldUntil.IsZero() || opens.Before(heldUntil) {
				heldUntil = opens
			}
			continue
		}
		if change.After != nil {
			a.told = append(a.told, *change.After)
		}
		switch {
		case one.reason == reasonFound:
			all = append(all, one)
			replaced.Insert(t)
		case one.reason == reasonCleared && !replaced.Has(t):
			// A problem whose reason changed has not cleared.
			all = append(all, one)
		case one.reason == "" && change.After != nil && finding.Weight(one.Finding) == finding.Severity(v1alpha1.Fail):
			a.tellAffected(news{one.Finding, reasonFound, string(one.Outcome)}, change.Before.Affects)
		}
	}
	return all, heldUntil
}

// newsOf says what a change is worth telling. The reason is empty for nothing. limited is true if flapping can cause it.
func newsOf(c finding.Change) (one news, limited bool) {
	switch {
	case c.After == nil && c.Before.Silenced != "":
		return news{Finding: *c.Before}, false
	case c.After == nil:
		return news{*c.Before, reasonCleared, "No longer so"}, true
	case c.Before == nil && c.After.Silenced == "":
		return news{*c.After, reasonFound, string(c.After.Outcome)}, true
	case c.Worse() && c.Before.Silenced != "":
		return news{*c.After, reasonFound, fmt.Sprintf("%s, no longer silenced", c.After.Outcome)}, false
	case c.Worse():
		return news{*c.After, reasonFound, fmt.Sprintf("%s, up from %s", c.After.Outcome, c.Before.Outcome)}, true
	}
	return news{Finding: *c.After}, false
}

// tellAffected sends an event to each node and claim that the finding affects, but for those that know.
func (a *announcer) tellAffected(one news, know *v1alpha1.Affects) {
	if know == nil {
		know = &v1alpha1.Affects{}
	}
	// After a restart it is not known whom a list that was cut short had named.
	if one.Affects == nil || one.Outcome == v1alpha1.Unknown || know.OmittedNodes+know.OmittedClaims > 0 {
		return
	}
	tell := func(kind string, names, known []string) {
		if slices.Equal(names, known) {
			return
		}
		for _, name := range sets.List(sets.New(names...).Delete(known...)) {
			if object := (v1alpha1.ObjectReference{Kind: kind, Name: name}); object != one.Object {
				a.tellObject(one, object)
			}
		}
	}
	tell(kindNode, one.Affects.Nodes, know.Nodes)
	tell(kindClaim, one.Affects.Claims, know.Claims)
}

func (a *announcer) tellObject(one news, object v1alpha1.ObjectReference) {
	event := objectEvent{on: object, eventType: corev1.EventTypeWarning, reason: one.reason, bystander: object != one.Object}
	see := " (Problem " + finding.Name(one.Finding) + ")"
	if event.message = text.Line(one.message(), maxEventMessage-len(see)) + see; object.Kind == kindClaim {
		event.message = one.forUsers()
	}
	if one.reason == reasonCleared {
		event.eventType = corev1.EventTypeNormal
	}
	a.onObject(event)
}

func (n news) message() string {
	message := n.lead + ": " + describe(n.Finding)
	if n.reason == reasonFound {
		message += ". " + n.Fix
	}
	return message
}

// forUsers words the news for a namespace whose users may know nothing of vSphere. It is made of fixed words alone.
func (n news) forUsers() string {
	words := finding.Words(n.Reason)
	for i, word := range words {
		if word[1:] == strings.ToLower(word[1:]) {
			words[i] = strings.ToLower(word)
		}
	}
	cause, name := strings.Join(words, " ")+" ("+n.Check+")", finding.Name(n.Finding)
	lead := "A problem in vSphere may affect this claim"
	switch {
	case n.reason == reasonCleared:
		return fmt.Sprintf("A problem in vSphere is over: %s. It was Problem %s.", cause, name)
	case n.reason == reasonFlapping:
		lead = "A problem in vSphere that affects this claim keeps coming and going"
	case n.Outcome == v1alpha1.Fail:
		lead = "A problem in vSphere affects this claim"
	}
	return fmt.Sprintf("%s: %s. A cluster administrator finds the details and the fix with: oc get problem %s -o yaml", lead, cause, name)
}

// withAllAffected returns the report with the lists in affects whole, as the checks have them.
func withAllAffected(whole v1alpha1.Report, results []check.Result) v1alpha1.Report {
	affected := map[finding.Key]check.Finding{}
	for _, result := range results {
		for _, f := range result.Findings {
			affected[finding.KeyOf(f.Finding)] = f
		}
	}
	whole.Findings = slices.Clone(whole.Findings)
	for i, f := range whole.Findings {
		if all := affected[finding.KeyOf(f)]; len(all.AffectedNodes)+len(all.AffectedClaims) > 0 {
			whole.Findings[i].Affects = &v1alpha1.Affects{Nodes: all.AffectedNodes, Claims: all.AffectedClaims}
		}
	}
	return whole
}
