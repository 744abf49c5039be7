package why

import (
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/internal/detect/site"
	"clustersteward.io/operator/internal/detect/timeline"
	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
)

// maxRuledOut is how many steps an answer vouches for by name.
const maxRuledOut = 12

// clearance is what a check rules out by finding nothing on the path.
type clearance struct {
	check, what string
	applies     func(*patient) bool
}

func clearances() []clearance {
	runs := func(p *patient) bool {
		return slices.ContainsFunc(p.own, func(n *site.Node) bool { return n.VM != nil })
	}
	stores := func(p *patient) bool { return len(p.volumes) > 0 }
	return []clearance{
		{"CheckNodeNetwork", "a wrong address or port group", runs},
		{"CheckNodeCPU", "a CPU limit", runs},
		{"CheckNodeMemory", "a memory limit, ballooning or swapping", runs},
		{"CheckNodeSnapshots", "a snapshot", runs},
		{"CheckNodeDiskUUID", "disk.EnableUUID being off", func(p *patient) bool { return runs(p) && (stores(p) || p.isNode()) }},
		{"CheckVolumes", "a missing disk", stores},
		{"CheckVolumeAttachments", "a disk on the wrong VM", func(p *patient) bool { return stores(p) || p.isNode() }},
		{"CheckStorageClasses", "a broken StorageClass", func(p *patient) bool { return p.provisioning }},
		{"CheckClaims", "a claim that vSphere cannot meet", func(p *patient) bool { return p.provisioning }},
		{"CheckMachineSets", "a MachineSet that cannot clone", func(p *patient) bool { return p.cloning }},
		{"CheckAccountPermissions", "a missing privilege", func(p *patient) bool { return p.attaching || p.provisioning || p.cloning }},
	}
}

// blindSpot says why a check could not look at the patient's path. It is empty if it could.
func (p *patient) blindSpot(result check.Result) string {
	if result.Check.Name == "CheckVolumeAttachments" && p.inProgress() != "" {
		return "it does not look until an attach or a detach is late"
	}
	for _, gap := range result.Gaps {
		inVCenter := gap.VCenter == "" || p.blind || slices.ContainsFunc(p.steps, func(s Step) bool { return s.VCenter == gap.VCenter })
		onPath := func(name string) bool {
			return name == "" || slices.ContainsFunc(p.steps, func(s Step) bool { return s.Name == name || s.Path == name })
		}
		if inVCenter && onPath(gap.Object) && onPath(gap.Node) {
			why := result.Unseen
			for _, f := range result.Findings {
				if len(why) == 0 && f.Outcome == v1alpha1.Unknown {
					why = []string{timeline.Clause(f.Message)}
				}
			}
			return strings.TrimSuffix("it could not look: "+text.Line(strings.Join(why, "; "), maxSentence), ": ")
		}
	}
	if len(result.Gaps) == 0 && len(result.Unseen) > 0 {
		return "it could not look: " + text.Line(strings.Join(result.Unseen, "; "), maxSentence)
	}
	return ""
}

// eachClearance calls use for each check that bears on a patient, with why it could not look there, if it could not.
func eachClearance(all []*patient, results []check.Result, use func(c clearance, blindSpot string)) {
	for _, c := range clearances() {
		i := slices.IndexFunc(results, func(r check.Result) bool { return r.Check.Name == c.check })
		if i < 0 || results[i].Skipped != "" || !slices.ContainsFunc(all, c.applies) {
			continue
		}
		var blindSpot string
		for _, p := range all {
			if blindSpot == "" && c.applies(p) {
				blindSpot = p.blindSpot(results[i])
			}
		}
		use(c, blindSpot)
	}
}

func ruledOut(steps []Step, all []*patient, results []check.Result, suspects []suspect) (facts []string) {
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

func notSeen(all []*patient, results []check.Result) (gaps []string) {
	add := func(gap string) {
		if !slices.Contains(gaps, gap) && len(gaps) < maxRuledOut {
			gaps = append(gaps, gap)
		}
	}
	for _, p := range all {
		for _, s := range p.steps {
			if s.Health == Unseen && s.State != idleAdapter {
				add(fmt.Sprintf("%s: %s.", timeline.Sentence(s.String()), s.State))
			}
		}
	}
	eachClearance(all, results, func(c clearance, blindSpot string) {
		if blindSpot != "" {
			add(fmt.Sprintf("%s would find %s, and %s.", c.check, c.what, blindSpot))
		}
	})
	if known := all[0].Cluster.LastKnown; !known.IsZero() {
		add("The cluster since " + timeline.Clock(known, all[0].Now()) + ", when its side was saved.")
	}
	return gaps
}
