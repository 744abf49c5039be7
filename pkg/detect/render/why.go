package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/why"
	"clustersteward.io/operator/pkg/text"
)

// maxWhyEvents is how many events an answer shows on a terminal.
const maxWhyEvents = 12

var (
	conclusionStyles = map[why.Conclusion]string{why.Explained: red, why.Cleared: green, why.Suspected: yellow, why.Undecided: violet}
	healthStyles     = map[why.Health]string{why.Troubled: red, why.Unseen: violet}
	healthSigns      = map[why.Health]string{why.Healthy: "ok", why.Troubled: "!!", why.Unseen: "??"}
	roleWords        = map[why.Role]string{
		why.Cause: "a cause", why.Elsewhere: "a cause outside vSphere", why.Factor: "may play a part", why.Unrelated: "not the cause",
	}
)

// WriteWhy writes an answer for a terminal or a log.
func WriteWhy(w io.Writer, page Page, a why.Answer) error {
	t := &terminal{Page: page}
	verdict := &terminal{Page: Page{Width: page.Width}}
	verdict.wrap("", "", span{Text: text.Clean(a.Verdict)})
	t.line(t.paint(conclusionStyles[a.Conclusion], strings.TrimSuffix(verdict.String(), "\n")))

	t.heading(bold, "PATH")
	for i, step := range a.Path {
		t.line(fmt.Sprintf("  %s %s%s: %s", t.paint(healthStyles[step.Health], healthSigns[step.Health]), t.paint(faint, branches(a.Path, i)),
			t.paint(bold, text.Label(step.Kind)+" "+text.Clean(step.Name)), t.paint(healthStyles[step.Health], text.Clean(step.State))))
	}
	if a.OmittedMembers > 0 {
		t.line(t.paint(faint, fmt.Sprintf("     ... and %d more, which were judged too.", a.OmittedMembers)))
	}

	shown, rest := cut(a.Findings, maxTableItems)
	for _, f := range shown {
		role := roleWords[f.Role]
		if f.Outcome == v1alpha1.Unknown {
			role = "hides a part of the path"
		}
		t.line("")
		t.line(t.paint(outcomeStyles[f.Outcome], strings.ToUpper(text.Clean(string(f.Outcome)))) + "  " + t.paint(bold, text.Clean(f.Check)) + "  " +
			t.paint(faint, role+", for the "+actorName(f.Actor)))
		for _, g := range t.groups([]v1alpha1.Finding{f.Finding}) {
			t.steps(g.Items)
		}
	}
	if len(rest) > 0 {
		t.line("  " + t.paint(faint, fmt.Sprintf("... and %d more; -o json lists them all.", len(rest))))
	}
	t.facts(green, "RULED OUT", a.RuledOut)
	t.facts(violet, "NOT SEEN", a.NotSeen)

	t.heading(bold, "WHAT HAPPENED THERE IN THE LAST DAY")
	earlier := max(len(a.Events)-maxWhyEvents, 0)
	if n := earlier + a.OmittedEvents; n > 0 {
		more := fmt.Sprintf("%s timeline %s --since 1d", page.Command, text.Quote(a.Subject.Spelt()))
		if a.Subject.Namespace != "" {
			more += " -n " + text.Quote(a.Subject.Namespace)
		}
		t.line("  " + t.paint(faint, fmt.Sprintf("... %d earlier: `%s`", n, text.Clean(more))))
	}
	t.events("  ", a.Events[earlier:])
	return t.flush(w)
}

// branches draws the lines that lead to a step of a tree.
func branches(steps []why.Step, i int) string {
	var lines strings.Builder
	for depth := 1; depth <= steps[i].Depth; depth++ {
		next := slices.IndexFunc(steps[i+1:], func(s why.Step) bool { return s.Depth <= depth })
		switch continues := next >= 0 && steps[i+1+next].Depth == depth; {
		case depth == steps[i].Depth && continues:
			lines.WriteString("├─ ")
		case depth == steps[i].Depth:
			lines.WriteString("└─ ")
		case continues:
			lines.WriteString("│  ")
		default:
			lines.WriteString("   ")
		}
	}
	return lines.String()
}

func (t *terminal) facts(style, label string, facts []string) {
	if len(facts) > 0 {
		t.heading(style, label)
	}
	for _, fact := range facts {
		t.wrap("  ", "    ", span{Text: text.Clean(fact)})
	}
}
