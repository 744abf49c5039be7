package render

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

// maxTableItems is how many findings of one group the table lists.
const maxTableItems = 20

// These are ANSI graphic renditions.
const (
	plain  = ""
	bold   = "1"
	faint  = "2"
	cyan   = "36"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
	violet = "1;35"
)

var outcomeStyles = map[v1alpha1.Outcome]string{
	v1alpha1.Fail: red, v1alpha1.Warn: yellow, v1alpha1.Unknown: violet, v1alpha1.Pass: green, v1alpha1.Skipped: faint,
}

// terminal lays out text for a terminal or a log.
type terminal struct {
	strings.Builder
	Page
}

func writeTable(w io.Writer, page Page) error {
	t := &terminal{Page: page}
	heading := "vSphere check"
	if page.preflight() {
		heading = "vSphere preflight check"
	}
	t.line(t.paint(bold, join(", ", join(" of ", heading, page.clusterName()), when(page.Report.LastRoundTime.Time))))
	groups := page.groups(page.Report.Findings)
	for _, g := range groups {
		if !g.Silenced {
			t.group(g)
		}
	}
	t.silenced(groups)
	t.grants(maxTableItems)
	t.causeList(violet, "UNKNOWN", page.unseen())
	t.baseline(maxTableItems)
	t.causeList(faint, "SKIPPED", page.causes(func(check v1alpha1.CheckResult) bool { return check.Outcome == v1alpha1.Skipped }))
	t.passed()
	t.summary()
	_, err := io.WriteString(w, t.String())
	return err
}

func (t *terminal) group(g groupedItems) {
	label := t.paint(outcomeStyles[g.Outcome], strings.ToUpper(clean(string(g.Outcome))))
	t.line("")
	t.line(label + "  " + t.paint(bold, g.Check) + "  " + t.paint(faint, count(len(g.Items), "finding")+", for the "+actorName(g.Actor)))
	shown, rest := cut(g.Items, maxTableItems)
	t.steps(shown)
	t.more(len(rest))
}

// silenced folds the silenced findings into a line.
func (t *terminal) silenced(groups []groupedItems) {
	var checks []string
	n := 0
	for _, g := range groups {
		if g.Silenced {
			if n += len(g.Items); !slices.Contains(checks, g.Check) {
				checks = append(checks, g.Check)
			}
		}
	}
	if n > 0 {
		t.heading(faint, fmt.Sprintf("SILENCED  %s of %s; -o html and -o json have more.", count(n, "finding"), text.List(checks, 3)))
	}
}

func (t *terminal) steps(items []item) {
	for _, s := range steps(items) {
		for _, it := range s.Items {
			t.object(it.Object, it.Remark)
			t.wrap("    ", "    ", span{Text: it.Message})
			for _, f := range it.Facts {
				t.wrap("    "+f.Label+": ", "         ", span{Text: f.Text})
			}
		}
		switch {
		case s.Likewise:
			t.wrap("    Likewise: ", "         ", s.Fix...)
		case len(s.Items) > 1:
			t.wrap("  Fix for each: ", "    ", s.Fix...)
		default:
			t.wrap("    Fix: ", "         ", s.Fix...)
		}
	}
}

func (t *terminal) object(name, remark string) {
	if remark != "" {
		remark = t.paint(faint, "("+remark+")")
	}
	t.line("  " + join(" ", t.paint(bold, name), remark))
}

func (t *terminal) more(n int) {
	if n > 0 {
		t.line("  " + t.paint(faint, fmt.Sprintf("... and %d more; -o html and -o json list them all.", n)))
	}
}

func (t *terminal) heading(style, label string) {
	t.line("")
	t.line(t.paint(style, label))
}

func (t *terminal) grants(limit int) {
	if len(t.Report.MissingPrivileges) == 0 {
		return
	}
	t.heading(bold, "PRIVILEGES TO GRANT")
	t.wrap("  ", "  ", span{Text: principalHint})
	shown, rest := cut(t.Report.MissingPrivileges, limit)
	for _, g := range shown {
		t.object(objectName(g.Object), "in "+clean(g.VCenter))
		t.wrap("    ", "    ", span{Text: clean(strings.Join(g.Privileges, ", "))})
		if g.Advice != "" {
			t.wrap("      ", "      ", spans(g.Advice)...)
		}
		for _, command := range g.Commands {
			t.line("      " + t.paint(cyan, clean(command)))
		}
	}
	t.more(len(rest))
}

func (t *terminal) causeList(style, label string, causes []cause) {
	if len(causes) > 0 {
		t.heading(style, label)
	}
	for _, c := range causes {
		if c.Message != "" {
			t.wrap("  ", "  ", span{Text: c.Message})
		}
		t.wrap("    ", "    ", span{Text: strings.Join(c.Checks, ", ")})
	}
}

func (t *terminal) baseline(limit int) {
	if t.Baseline != nil {
		t.earlier(green, "FIXED", t.Baseline.Fixed, limit)
		t.earlier(violet, "NOT CHECKED AGAIN", t.Baseline.NotRechecked, limit)
	}
}

func (t *terminal) earlier(style, label string, findings []v1alpha1.Finding, limit int) {
	for _, g := range t.groups(findings) {
		t.line("")
		t.line(t.paint(style, label) + "  " + t.paint(bold, g.Check))
		shown, rest := cut(g.Items, limit)
		for _, it := range shown {
			t.object(it.Object, it.Remark)
			t.wrap("    Was: ", "         ", span{Text: it.Message})
		}
		t.more(len(rest))
	}
}

// passed names the checks that passed. With nothing to fix, there is room for the facts that they collected.
func (t *terminal) passed() {
	var names, facts []string
	for _, check := range t.Report.Checks {
		if check.Outcome == v1alpha1.Pass {
			names = append(names, clean(check.Name))
			if check.Message != "" && len(t.Report.Findings) == 0 {
				facts = append(facts, clean(check.Name+": "+check.Message))
			}
		}
	}
	if len(names) == 0 {
		return
	}
	if t.Baseline != nil {
		t.heading(green, "NOTHING NEW")
	} else {
		t.heading(green, "PASS")
	}
	t.wrap("  ", "  ", span{Text: strings.Join(names, ", ")})
	for _, fact := range facts {
		t.wrap("    ", "      ", span{Text: fact})
	}
}

// summary comes last, where the eye is when the command ends.
func (t *terminal) summary() {
	t.line("")
	for _, sentence := range append(t.notes(), t.omissions(), t.sinceBaseline()) {
		if sentence != "" {
			t.wrap("", "", span{Text: sentence})
		}
	}
	s := t.Report.Summary
	t.line(fmt.Sprintf("Checks: %d fail, %d warn, %d unknown, %d pass, %d skipped.", s.Fail, s.Warn, s.Unknown, s.Pass, s.Skipped))
	outcome, sentence := t.verdict()
	t.line(t.paint(outcomeStyles[outcome], sentence))
}

func (t *terminal) line(s string) { t.WriteString(s + "\n") }

func (t *terminal) paint(style, s string) string {
	if !t.Color || style == plain {
		return s
	}
	return "\x1b[" + style + "m" + s + "\x1b[0m"
}

// wrap writes a paragraph. It never breaks a command, so that one can be copied.
func (t *terminal) wrap(first, indent string, paragraph ...span) {
	type word struct {
		painted string
		width   int
	}
	words := []word{{}}
	extend := func(style, s string) {
		last := &words[len(words)-1]
		last.painted, last.width = last.painted+t.paint(style, s), last.width+utf8.RuneCountInString(s)
	}
	for _, s := range paragraph {
		if s.Command {
			extend(cyan, "`"+s.Text+"`")
			continue
		}
		for i, piece := range strings.Split(s.Text, " ") {
			if i > 0 {
				words = append(words, word{})
			}
			extend(plain, piece)
		}
	}
	t.WriteString(first + words[0].painted)
	column := len(first) + words[0].width
	for _, w := range words[1:] {
		separator := " "
		if column++; t.Width > 0 && column+w.width > t.Width {
			separator, column = "\n"+indent, len(indent)
		}
		t.WriteString(separator + w.painted)
		column += w.width
	}
	t.line("")
}
