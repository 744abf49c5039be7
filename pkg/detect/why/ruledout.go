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

// clearance is what a check rules out by finding nothing on the path.
type clearance struct {
	check, what string
	applies     func(*trace) bool
}

// decides reports whether the check is the one that would find the cause of what the trace waits for.
func (c clearance) decides(t *trace) bool {
	switch c.check {
	case "CheckVolumeAttachments":
		return t.attaching && t.troubled && t.inProgress() == ""
	case "CheckStorageClasses", "CheckClaims":
		return t.provisioning
	case "CheckMachineSets":
		return t.cloning
	case "CheckNodeNetwork":
		return slices.ContainsFunc(t.own, (*site.Node).NotReady)
	}
	return false
}

// weighGaps sets how far the trace can be cleared, given what was not seen.
func (t *trace) weighGaps(results []check.Result, suspects []suspect) {
	t.partial = slices.ContainsFunc(t.steps, func(s Step) bool { return s.Health == Unseen && s.Kind != KindNode })
	eachClearance([]*trace{t}, results, func(c clearance, blindSpot string) {
		if t.partial = t.partial || blindSpot != "" && t.inProgress() == ""; blindSpot != "" && c.decides(t) {
			t.doubt = c.unseen(blindSpot)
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

func (c clearance) unseen(blindSpot string) string {
	return fmt.Sprintf("%s could not look for %s: %s.", c.check, c.what, blindSpot)
}

func clearances() []clearance {
	runs := func(t *trace) bool {
		return slices.ContainsFunc(t.own, func(n *site.Node) bool { return n.VM != nil })
	}
	stores := func(t *trace) bool { return len(t.volumes) > 0 }
	return []clearance{
		{"CheckNodeNetwork", "a wrong address or port group", runs},
		{"CheckNodeCPU", "a CPU limit", runs},
		{"CheckNodeMemory", "a memory limit, ballooning or swapping", runs},
		{"CheckNodeSnapshots", "a snapshot", runs},
		{"CheckNodeDiskUUID", "disk.EnableUUID being off", func(t *trace) bool { return runs(t) && (stores(t) || t.isNode()) }},
		{"CheckVolumes", "a missing disk", stores},
		{"CheckVolumeAttachments", "a disk on the wrong VM", func(t *trace) bool { return stores(t) || t.isNode() }},
		{"CheckStorageClasses", "a broken StorageClass", func(t *trace) bool { return t.provisioning }},
		{"CheckClaims", "a claim that vSphere cannot meet", func(t *trace) bool { return t.provisioning }},
		{"CheckMachineSets", "a MachineSet that cannot clone", func(t *trace) bool { return t.cloning }},
		{"CheckAccountPermissions", "a missing privilege", func(t *trace) bool { return t.attaching || t.provisioning || t.cloning }},
	}
}

// blindSpot says why a check could not look at the trace's path. It is empty if it could.
func (t *trace) blindSpot(result check.Result) string {
	if result.Check.Name == "CheckVolumeAttachments" && t.inProgress() != "" {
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
					why = []string{timeline.Clause(f.Message)}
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
func eachClearance(all []*trace, results []check.Result, use func(c clearance, blindSpot string)) {
	for _, c := range clearances() {
		i := slices.IndexFunc(results, func(r check.Result) bool { return r.Check.Name == c.check })
		if i < 0 || results[i].Skipped != "" || !slices.ContainsFunc(all, c.applies) {
			continue
		}
		var blindSpot string
		for _, t := range all {
			if blindSpot == "" && c.applies(t) {
				blindSpot = t.blindSpot(results[i])
			}
		}
		use(c, blindSpot)
	}
}

func ruledOut(steps []Step, all []*trace, results []check.Result, suspects []suspect) (facts []string) {
	for _, s := range steps {
		fact := fmt.Sprintf("%s is %s.", timeline.Sentence(s.String()), s.State)
		if s.Health == Healthy && (s.VCenter != "" || s.Kind == KindVolume) && !slices.Contains(facts, fact) && len(facts) < maxRuledOut {
			facts = append(facts, fact)
		}
	}
	var absent []string
	eachClearance(all, results, func(c clearance, blindSpot string) {
		if blindSpot == "" && !slices.ContainsFunc(suspects, func(s suspect) bool { return s.Check == c.check }) {
			absent = append(absent, c.what)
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
			if s.Health == Unseen && s.State != idleAdapter {
				add(fmt.Sprintf("%s: %s.", timeline.Sentence(s.String()), s.State))
			}
		}
	}
	eachClearance(all, results, func(c clearance, blindSpot string) {
		if blindSpot != "" {
			add(c.unseen(blindSpot))
		}
	})
	return gaps
}
