package render

import (
	"slices"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/text"
)

// remedy is a fix with the findings that it mends.
type remedy struct {
	Items    []item
	Steps    []shownStep
	Numbered bool
	// Likewise is true if the fix is that of the remedy before, but for its commands. Steps then holds only those, each with its condition.
	Likewise bool
}

// shownStep keeps its number in the whole fix, so that a gap shows where "Likewise" has left a step out.
type shownStep struct {
	Number int
	Text   []span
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
		for j, s := range it.steps {
			switch {
			case !r.Likewise, s.When != "" && len(s.Command) > 0:
				r.Steps = append(r.Steps, shownStep{j + 1, paragraph(s)})
			case len(s.Command) > 0:
				r.Steps = append(r.Steps, shownStep{j + 1, []span{{Text: fix.Shell(s), Command: true}}})
			}
		}
		// A finding that an older release stored has only its words.
		if len(it.steps) == 0 {
			r.Steps = []shownStep{{1, []span{{Text: text.Clean(it.fix)}}}}
		}
		r.Numbered = len(it.steps) > 1
		all = append(all, r)
	}
	return all
}

func sameSteps(a, b []v1alpha1.Step, withCommands bool) bool {
	return slices.EqualFunc(a, b, func(a, b v1alpha1.Step) bool {
		return a.When == b.When && a.Checked == b.Checked && a.Text == b.Text && (!withCommands || slices.Equal(a.Command, b.Command))
	})
}

func paragraph(s v1alpha1.Step) []span {
	lead, end := text.Clean(fix.Lead(s)), text.Clean(join(" ", ".", fix.Assurance(s)))
	if len(s.Command) == 0 {
		return []span{{Text: lead + end}}
	}
	return []span{{Text: lead + ": "}, {Text: fix.Shell(s), Command: true}, {Text: end}}
}
