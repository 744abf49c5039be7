package why

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/timeline"
	"clustersteward.io/operator/pkg/text"
)

// maxRuledOut is how many steps an answer vouches for by name.
const maxRuledOut = 12

// concerns returns all that is so of the trace, in the terms in which checks say what they rule out.
func (t *trace) concerns() (all check.Concern) {
	runs := slices.ContainsFunc(t.own, func(n *site.Node) bool { return n.VM != nil })
	for concern, holds := range map[check.Concern]bool{
		check.RunsOnVM:      runs,
		check.MountsVolumes: runs && (len(t.volumes) > 0 || t.isNode()),
		check.HasVolumes:    len(t.volumes) > 0,
		check.IsNode:        t.isNode(),
		check.NodeNotReady:  slices.ContainsFunc(t.own, (*site.Node).NotReady),
		check.AwaitsAttach:  t.attaching,
		check.AttachIsLate:  t.attaching && t.troubled && t.inProgress() == "",
		check.AwaitsVolume:  t.provisioning,
		check.AwaitsClone:   t.cloning,
	} {
		if holds {
			all |= concern
		}
	}
	return all
}

// weighGaps sets how far the trace can be cleared, given what was not seen.
func (t *trace) weighGaps(results []check.Result, suspects []suspect) {
	t.partial = slices.ContainsFunc(t.steps, func(s Step) bool { return s.Health == Unseen && s.Kind != KindNode })
	eachClearance([]*trace{t}, results, func(c check.Check, blindSpot string) {
		if t.partial = t.partial || blindSpot != "" && t.inProgress() == ""; blindSpot != "" && t.concerns()&c.RulesOut.Decides != 0 {
			t.doubt = unseenBy(c, blindSpot)
		}
	})
	otherLogin := slices.ContainsFunc(suspects, func(s suspect) bool { return s.trace == t && s.harm != 0 && t.ofAnotherLogin(s.Finding) })
	switch known := t.Cluster.LastKnown; {
	case !known.IsZero() && !t.isNode():
		t.doubt = "That was so at " + timeline.Clock(known, t.Now()) + "; how it is now cannot be told without the cluster."
	case otherLogin && (t.troubled || t.cloning):
		t.doubt = "The login that you gave lacks what the cluster's needs here, and it is not known whether the cluster's does."
	}
}

func unseenBy(c check.Check, blindSpot string) string {
	return fmt.Sprintf("%s could not look for %s: %s.", c.Name, c.RulesOut.What, blindSpot)
}

// blindSpot says why a check could not look at the trace's path. It is empty if it could.
func (t *trace) blindSpot(result check.Result) string {
	if result.Check.RulesOut.Decides&check.AttachIsLate != 0 && t.inProgress() != "" {
		return "it waits until an attach or a detach is late"
	}
	for _, gap := range result.Gaps {
		inVCenter := gap.VCenter == "" || t.blind || slices.ContainsFunc(t.steps, func(s Step) bool { return s.VCenter == gap.VCenter })
		onPath := func(name string) bool {
			return name == "" || slices.ContainsFunc(t.steps, func(s Step) bool { return s.Name == name || s.Path == name })
		}
		if inVCenter && onPath(gap.Object) && onPath(gap.Node) {
			why := result.Unseen
			for _, f := range result.Findings {
				if len(why) == 0 && f.Outcome == v1alpha1.Unknown {
					why = []string{text.Clause(f.Message)}
				}
			}
			return cmp.Or(text.Line(strings.Join(why, "; "), maxSentence), "something on the path is down, or was not read")
		}
	}
	if len(result.Gaps) == 0 && len(result.Unseen) > 0 {
		return text.Line(strings.Join(result.Unseen, "; "), maxSentence)
	}
	return ""
}

// eachClearance calls use for each check that bears on a trace, with why it could not look there, if it could not.
func eachClearance(all []*trace, results []check.Result, use func(c check.Check, blindSpot string)) {
	for _, result := range results {
		applies := func(t *trace) bool { return t.concerns()&result.Check.RulesOut.For != 0 }
		if result.Skipped != "" || result.Check.RulesOut.For == 0 || !slices.ContainsFunc(all, applies) {
			continue
		}
		var blindSpot string
		for _, t := range all {
			if blindSpot == "" && applies(t) {
				blindSpot = t.blindSpot(result)
			}
		}
		use(result.Check, blindSpot)
	}
}

func ruledOut(steps []Step, all []*trace, results []check.Result, suspects []suspect) (facts []string) {
	for _, s := range steps {
		fact := fmt.Sprintf("%s is %s.", text.Sentence(s.String()), s.State)
		if s.Health == Healthy && (s.VCenter != "" || s.Kind == KindVolume) && !slices.Contains(facts, fact) && len(facts) < maxRuledOut {
			facts = append(facts, fact)
		}
	}
	var absent []string
	eachClearance(all, results, func(c check.Check, blindSpot string) {
		if blindSpot == "" && !slices.ContainsFunc(suspects, func(s suspect) bool { return s.Check == c.Name }) {
			absent = append(absent, c.RulesOut.What)
		}
	})
	if len(absent) > 0 {
		facts = append(facts, "The checks found none of these: "+strings.Join(absent, "; ")+".")
	}
	return facts
}

func notSeen(all []*trace, results []check.Result) (gaps []string) {
	add := func(gap string) {
		if !slices.Contains(gaps, gap) && len(gaps) < maxRuledOut {
			gaps = append(gaps, gap)
		}
	}
	for _, t := range all {
		for _, s := range t.steps {
			if s.Health == Unseen && !s.idle {
				add(fmt.Sprintf("%s: %s.", text.Sentence(s.String()), s.State))
			}
		}
	}
	eachClearance(all, results, func(c check.Check, blindSpot string) {
		if blindSpot != "" {
			add(unseenBy(c, blindSpot))
		}
	})
	return gaps
}
