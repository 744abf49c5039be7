package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"clustersteward.io/operator/pkg/detect/impact"
	"clustersteward.io/operator/pkg/text"
)

// maxWorkloads is how many workloads a terminal is shown. A pipe gets all.
const maxWorkloads = 40

var verdictStyles = map[impact.Verdict]string{impact.Safe: green, impact.Risky: yellow, impact.Unknown: violet, impact.Unsafe: red}

// WriteImpact writes the answer to a loss, or to maintenance, for a terminal or a log.
func WriteImpact(w io.Writer, page Page, a impact.Answer, maintenance bool) error {
	t := &terminal{Page: page}
	var targets []string
	for _, target := range a.Targets {
		targets = append(targets, target.Kind+" "+text.Clean(target.Name))
	}
	question, these := "Losing", "LOST"
	if maintenance {
		question, these = "Emptying", "CONCERNED"
	}
	t.line(t.paint(bold, question+" "+strings.Join(targets, " and ")+": ") + t.paint(verdictStyles[a.Verdict], strings.ToUpper(string(a.Verdict))))
	if len(a.Reasons) > 0 {
		t.line("")
	} else if len(a.Nodes)+len(a.Claims) == 0 {
		t.line("No node or claim of this cluster is there.")
	}
	for _, r := range a.Reasons {
		lead := fmt.Sprintf("  %-8s ", r.Verdict)
		t.wrap(lead, strings.Repeat(" ", len(lead)), spans(r.Message+".")...)
	}
	t.names("NODES "+these, a.Nodes)
	t.names("CLAIMS "+these, a.Claims)
	t.workloads(a.Workloads)
	if len(a.Uses) > 0 {
		t.heading(bold, "USED BY")
		var rows [][]string
		for _, use := range a.Uses {
			rows = append(rows, []string{use.Kind, use.Name, use.Detail})
		}
		t.table(rows)
	}
	if len(a.Steps) > 0 {
		t.heading(bold, "STEPS")
	}
	for i, step := range a.Steps {
		t.wrap(fmt.Sprintf("%3d. ", i+1), "     ", spans(step)...)
	}
	t.closingNotes(a.Notes)
	return t.flush(w)
}

func (t *terminal) names(label string, names []string) {
	if len(names) > 0 {
		t.heading(bold, fmt.Sprintf("%s (%d)", label, len(names)))
		t.wrap("  ", "  ", span{Text: text.Clean(strings.Join(names, ", "))})
	}
}

// workloads lists those that lose the greatest share first.
func (t *terminal) workloads(all []impact.Workload) {
	if len(all) == 0 {
		return
	}
	shown := slices.SortedStableFunc(slices.Values(all), func(a, b impact.Workload) int { return cmp.Compare(b.Lost*a.Total, a.Lost*b.Total) })
	if t.Width > 0 {
		shown, _ = cut(shown, maxWorkloads)
	}
	t.heading(bold, fmt.Sprintf("WORKLOADS (%d)", len(all)))
	rows := [][]string{{"KIND", "NAME", "PODS LOST"}}
	for _, w := range shown {
		lost := fmt.Sprintf("%d of %d", w.Lost, w.Total)
		if w.Down() {
			lost += ", every replica"
		}
		rows = append(rows, []string{w.Kind, w.Namespace + "/" + w.Name, lost})
	}
	if t.table(rows); len(shown) < len(all) {
		t.line("  " + t.paint(faint, fmt.Sprintf("... and %d more; -o json lists them all.", len(all)-len(shown))))
	}
}

// WriteRanking writes one row for each target's answer.
func WriteRanking(w io.Writer, page Page, ranking impact.Ranking, maintenance bool) error {
	t, first := &terminal{Page: page}, ranking.Results[0].Targets[0]
	severalVCenters := slices.ContainsFunc(ranking.Results, func(a impact.Answer) bool { return a.Targets[0].VCenter != first.VCenter })
	rows := [][]string{{strings.ToUpper(first.Kind), "VERDICT", "NODES", "CLAIMS", "WORKLOADS", "FULLY DOWN", "REASONS"}}
	// One sentence for each kind of gap is enough to say why a row is Unknown.
	var gaps, explained []string
	for _, a := range ranking.Results {
		var reasons []string
		for _, r := range a.Reasons {
			if !slices.Contains(reasons, r.Reason) {
				reasons = append(reasons, r.Reason)
			}
			if r.Verdict == impact.Unknown && !slices.Contains(explained, r.Reason) {
				gaps, explained = append(gaps, r.Message+"."), append(explained, r.Reason)
			}
		}
		name := a.Targets[0].Name
		if severalVCenters && strings.HasPrefix(name, "/") {
			name = a.Targets[0].VCenter + name
		}
		rows = append(rows, []string{name, string(a.Verdict), strconv.Itoa(len(a.Nodes)), strconv.Itoa(len(a.Claims)), strconv.Itoa(len(a.Workloads)),
			strconv.Itoa(a.WorkloadsDown()), strings.Join(reasons, ", ")})
	}
	question, flag := "Losing", ""
	if maintenance {
		question, flag = "Emptying", " --maintenance"
	}
	t.line(t.paint(bold, question+" one "+first.Kind+" at a time, the worst first"))
	t.line("")
	t.table(rows)
	t.closingNotes(slices.Concat(gaps, ranking.Notes, []string{fmt.Sprintf("For the details of one, run `%s impact%s %s/NAME`.", page.Command, flag, first.Kind)}))
	return t.flush(w)
}
