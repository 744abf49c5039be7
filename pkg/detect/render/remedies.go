package render

import (
	"slices"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/text"
)

// remedy is a fix with the findings that it mends.
type remedy struct {
	Items []item
	// Steps has a paragraph for each step.
	Steps [][]span
	// Likewise is true if the fix is that of the remedy before, but for its commands. Steps then holds only those, each with its condition.
	Likewise bool
}

// remedies says each fix once.
func remedies(items []item) []remedy {
	var all []remedy
	for i, it := range items {
		if i > 0 && it.fix == items[i-1].fix && sameSteps(it.steps, items[i-1].steps, true) {
			all[len(all)-1].Items = append(all[len(all)-1].Items, it)
			continue
		}
		r := remedy{Items: []item{it}, Likewise: i > 0 && len(it.steps) > 0 && sameSteps(it.steps, items[i-1].steps, false)}
		for _, s := range it.steps {
			switch {
			case !r.Likewise, s.When != "" && len(s.Command) > 0:
				r.Steps = append(r.Steps, paragraph(s))
			case len(s.Command) > 0:
				r.Steps = append(r.Steps, []span{{Text: fix.Shell(s), Command: true}})
			}
		}
		// A finding that an older release stored has only its words.
		if len(it.steps) == 0 {
			r.Steps = [][]span{{{Text: text.Clean(it.fix)}}}
		}
		all = append(all, r)
	}
	return all
}

// sameSteps leaves the commands aside unless told otherwise, but only where every step has one: "Likewise" would drop the others.
func sameSteps(a, b []v1alpha1.Step, withCommands bool) bool {
	return slices.EqualFunc(a, b, func(a, b v1alpha1.Step) bool {
		alike := a.When == b.When && a.Checked == b.Checked && a.Text == b.Text
		if withCommands {
			return alike && slices.Equal(a.Command, b.Command)
		}
		return alike && len(a.Command) > 0 && len(b.Command) > 0
	})
}

func paragraph(s v1alpha1.Step) []span {
	lead, end := text.Clean(fix.Lead(s)), text.Clean(join(" ", ".", fix.Assurance(s)))
	if len(s.Command) == 0 {
		return []span{{Text: lead + end}}
	}
	return []span{{Text: lead + ": "}, {Text: fix.Shell(s), Command: true}, {Text: end}}
}
