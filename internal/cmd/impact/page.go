package impact

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"clustersteward.io/operator/internal/cli"
	"clustersteward.io/operator/internal/detect/impact"
	"clustersteward.io/operator/internal/text"
)

// maxRows is how many workloads a terminal is shown. A pipe gets all.
const maxRows = 40

// page writes answers for a person.
type page struct {
	strings.Builder
	name        string
	width       int
	maintenance bool
	notes       []string
}

func clean(s string) string { return text.Line(s, math.MaxInt) }

func (p *page) line(format string, args ...any) {
	p.WriteString(cli.Respell(clean(fmt.Sprintf(format, args...)), p.name) + "\n")
}

func (p *page) heading(title string) { p.WriteString("\n" + title + "\n") }

func (p *page) table(rows [][]string) {
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i := range row {
			row[i] = cli.Respell(clean(row[i]), p.name)
		}
		_, _ = fmt.Fprintln(table, "  "+strings.Join(row, "\t"))
	}
	_ = table.Flush()
	for line := range strings.Lines(aligned.String()) {
		p.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
}

func (p *page) finish(w io.Writer, notes []string) error {
	if notes = append(notes, p.notes...); len(notes) > 0 {
		p.WriteString("\n")
	}
	for _, note := range notes {
		p.line("%s", note)
	}
	_, err := io.WriteString(w, p.String())
	return err
}

func (p *page) writeAnswer(w io.Writer, a impact.Answer) error {
	var targets []string
	for _, t := range a.Targets {
		targets = append(targets, t.Kind+" "+t.Name)
	}
	question, these := "Losing", "LOST"
	if p.maintenance {
		question, these = "Emptying", "CONCERNED"
	}
	p.line("%s %s: %s", question, strings.Join(targets, " and "), strings.ToUpper(string(a.Verdict)))
	if len(a.Reasons) > 0 {
		p.WriteString("\n")
	}
	for _, r := range a.Reasons {
		p.line("  %-8s %s.", r.Verdict, r.Message)
	}
	if len(a.Nodes)+len(a.Claims)+len(a.Uses) == 0 && a.Verdict == impact.Safe {
		p.line("Nothing of this cluster is there.")
	}

	p.names("NODES "+these, a.Nodes)
	p.names("CLAIMS "+these, a.Claims)
	p.workloads(a.Workloads)
	if len(a.Uses) > 0 {
		p.heading("USED BY")
		var rows [][]string
		for _, use := range a.Uses {
			rows = append(rows, []string{use.Kind, use.Name, use.Detail})
		}
		p.table(rows)
	}
	if len(a.Steps) > 0 {
		p.heading("STEPS")
	}
	for i, step := range a.Steps {
		p.line("  %d. %s", i+1, step)
	}
	return p.finish(w, a.Notes)
}

func (p *page) names(title string, names []string) {
	if len(names) > 0 {
		p.heading(fmt.Sprintf("%s (%d)", title, len(names)))
		p.line("  %s", strings.Join(names, ", "))
	}
}

func (p *page) workloads(all []impact.Workload) {
	if len(all) == 0 {
		return
	}
	all = slices.Clone(all)
	slices.SortStableFunc(all, func(a, b impact.Workload) int { return cmp.Compare(b.Lost*a.Total, a.Lost*b.Total) })
	shown := all
	if p.width > 0 {
		shown = all[:min(len(all), maxRows)]
	}
	p.heading(fmt.Sprintf("WORKLOADS (%d)", len(all)))
	rows := [][]string{{"KIND", "NAME", "PODS LOST"}}
	for _, w := range shown {
		lost := fmt.Sprintf("%d of %d", w.Lost, w.Total)
		if w.Down() {
			lost += ", every replica"
		}
		rows = append(rows, []string{w.Kind, w.Namespace + "/" + w.Name, lost})
	}
	if p.table(rows); len(shown) < len(all) {
		p.line("  and %d more, which -o json lists", len(all)-len(shown))
	}
}

func (p *page) writeRanking(w io.Writer, answers []impact.Answer) error {
	kind := answers[0].Targets[0].Kind
	severalVCenters := slices.ContainsFunc(answers, func(a impact.Answer) bool { return a.Targets[0].VCenter != answers[0].Targets[0].VCenter })
	rows := [][]string{{strings.ToUpper(kind), "VERDICT", "NODES", "CLAIMS", "WORKLOADS", "FULLY DOWN", "REASONS"}}
	// One sentence for each kind of gap is enough to say why a row is Unknown.
	var gaps, explained []string
	for _, a := range answers {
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
		rows = append(rows, []string{name, string(a.Verdict), fmt.Sprint(len(a.Nodes)), fmt.Sprint(len(a.Claims)), fmt.Sprint(len(a.Workloads)),
			fmt.Sprint(a.WorkloadsDown()), strings.Join(reasons, ", ")})
	}
	question, flag := "Losing", ""
	if p.maintenance {
		question, flag = "Emptying", " --maintenance"
	}
	p.line("%s one %s at a time, the worst first", question, kind)
	p.WriteString("\n")
	p.table(rows)
	return p.finish(w, append(gaps, impact.Estimate, "For the details of one, run `operator impact"+flag+" "+kind+"/NAME`."))
}
