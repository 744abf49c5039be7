package render

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"sigs.k8s.io/yaml"

	"clustersteward.io/operator/internal/detect/finding"
	"clustersteward.io/operator/internal/detect/overview"
	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

//go:embed overview.html
var overviewTemplate string

// OverviewPage is the reports of many clusters, with what is needed to present them.
type OverviewPage struct {
	overview.Overview
	// Command is the name by which the binary was called. Color and Width are as in Page.
	Command string
	Color   bool
	Width   int
}

// OverviewFormats returns the names that WriteOverview takes.
func OverviewFormats() []string { return []string{"table", "json", "yaml", "html"} }

// WriteOverview writes the page in one of OverviewFormats.
func WriteOverview(w io.Writer, format string, page OverviewPage) error {
	switch format {
	case "table":
		return page.writeTable(w)
	case "html":
		t, err := newTemplate()
		if err == nil {
			t, err = t.New("overview").Parse(overviewTemplate)
		}
		if err != nil {
			return err
		}
		return t.Execute(w, page.layOut())
	case "json":
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(page.Overview)
	case "yaml":
		data, err := yaml.Marshal(page.Overview)
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}
	return fmt.Errorf("there is no output format %q for many clusters: use one of %s", format, strings.Join(OverviewFormats(), ", "))
}

// overviewLayout is what the table and overview.html show. Its text is clean.
type overviewLayout struct {
	Style         template.CSS
	Time, Verdict string
	Outcome       v1alpha1.Outcome
	Command       string
	Rows          []clusterRow
	Shared        []card
}

type clusterRow struct {
	Context, Aliases, Name, VCenters string
	Outcome                          v1alpha1.Outcome
	Verdict                          string
	// Own are the findings that the shared ones leave. Rerun is the command that gives its whole report.
	Own    []card
	Unseen []cause
	Notes  []string
	Rerun  string
}

// Detailed reports whether there is more to say than its row.
func (r clusterRow) Detailed() bool { return len(r.Own)+len(r.Unseen)+len(r.Notes) > 0 }

func (p OverviewPage) layOut() overviewLayout {
	l := overviewLayout{Style: template.CSS(pageStyle), Command: p.Command, Shared: p.sharedCards()}
	var latest time.Time
	// Each finding's anchor is its position on the whole page.
	position := len(p.Shared)
	for _, c := range p.Clusters {
		row := clusterRow{Context: clean(c.Context), Aliases: clean(text.List(c.Aliases, 3)), Name: clean(c.Name),
			Outcome: v1alpha1.Unknown, Verdict: "Not read: " + clean(c.Error), Rerun: p.Command + " check --context " + text.Quote(clean(c.Context))}
		if c.Report != nil {
			page := Page{Report: *c.Report, Snapshot: c.Snapshot}
			row.Outcome, row.Verdict = page.verdict()
			row.Unseen, row.Own = page.unseen(), cards(page.groups(c.Own), position)
			row.Notes = page.notes()
			for _, v := range c.Snapshot.VCenters {
				row.VCenters = join(", ", row.VCenters, clean(v.Server))
			}
			if position += len(c.Own); c.Report.LastRoundTime.After(latest) {
				latest = c.Report.LastRoundTime.Time
			}
		}
		l.Rows = append(l.Rows, row)
	}
	l.Time = when(latest)
	l.Outcome, l.Verdict = p.verdict(l.Rows)
	return l
}

func cards(groups []groupedItems, firstPosition int) (all []card) {
	for _, g := range groups {
		for i := range g.Items {
			g.Items[i].Index += firstPosition
		}
		all = append(all, newCard(g))
	}
	return all
}

func (p OverviewPage) sharedCards() []card {
	findings := make([]v1alpha1.Finding, len(p.Shared))
	for i, s := range p.Shared {
		// The remark says whom it hurts in each cluster.
		findings[i] = s.Finding
		findings[i].Affects = nil
	}
	groups := Page{}.groups(findings)
	for _, g := range groups {
		for i, it := range g.Items {
			s := p.Shared[it.Index]
			g.Items[i].Remark = join("; ", it.Remark, "hits "+clean(hits(s)))
			g.Items[i].Message = join(". ", it.Message, clean(otherMessages(s)))
		}
	}
	return cards(groups, 0)
}

// hits names the clusters, each with how much of it is hurt.
func hits(s overview.Shared) string {
	var clusters []string
	for _, context := range s.Contexts {
		var nodes, claims string
		if a := s.ByContext[context].Affects; a != nil {
			if n := len(a.Nodes) + int(a.OmittedNodes); n > 0 {
				nodes = count(n, "node")
			}
			if n := len(a.Claims) + int(a.OmittedClaims); n > 0 {
				claims = count(n, "claim")
			}
		}
		if hurt := join(" and ", nodes, claims); hurt != "" {
			context += " [" + hurt + "]"
		}
		clusters = append(clusters, context)
	}
	return strings.Join(clusters, ", ")
}

// otherMessages gives what the other clusters say of it, where that differs: a datastore may be missing on other hosts for each.
func otherMessages(s overview.Shared) string {
	said, others := []string{"", s.Message}, ""
	for _, context := range s.Contexts {
		if message := s.ByContext[context].Message; !slices.Contains(said, message) {
			said, others = append(said, message), join(". ", others, "For "+context+": "+message)
		}
	}
	return others
}

func (p OverviewPage) verdict(rows []clusterRow) (worst v1alpha1.Outcome, sentence string) {
	states := []struct {
		outcome v1alpha1.Outcome
		words   string
	}{{v1alpha1.Fail, "with failures"}, {v1alpha1.Warn, "with warnings"}, {v1alpha1.Unknown, "not fully read"}, {v1alpha1.Pass, "with no problems"}, {v1alpha1.Skipped, "with nothing to check"}}
	for _, state := range states {
		if n := len(slices.DeleteFunc(slices.Clone(rows), func(r clusterRow) bool { return r.Outcome != state.outcome })); n > 0 {
			worst, sentence = cmp.Or(worst, state.outcome), join(", ", sentence, fmt.Sprint(n, " ", state.words))
		}
	}
	sentence = count(len(rows), "cluster") + ": " + sentence + "."
	if len(p.Shared) == 0 {
		return worst, sentence
	}
	if first := p.Shared[0].Outcome; finding.Severity(first) > finding.Severity(worst) {
		worst = first
	}
	return worst, sentence + " " + count(len(p.Shared), "finding") + " in what they share."
}

func (p OverviewPage) writeTable(w io.Writer) error {
	l, t := p.layOut(), &terminal{Page: Page{Color: p.Color, Width: p.Width}}
	t.line(t.paint(bold, join(", ", "vSphere check of "+count(len(l.Rows), "cluster"), l.Time)))
	t.line("")
	table := tabwriter.NewWriter(t, 0, 0, 2, ' ', 0)
	// Only the last column is coloured, since tabwriter would count the colour's bytes.
	_, _ = fmt.Fprintln(table, "CONTEXT\tCLUSTER\tVCENTER\tRESULT")
	for _, row := range l.Rows {
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", row.Context, cmp.Or(row.Name, "-"), cmp.Or(row.VCenters, "-"), t.paint(outcomeStyles[row.Outcome], row.Verdict))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if len(l.Shared) > 0 {
		t.heading(bold, "== In what the clusters share ==")
	}
	for _, c := range l.Shared {
		t.group(c.groupedItems)
	}
	for _, row := range l.Rows {
		if row.Detailed() {
			t.cluster(row)
		}
	}
	t.heading(outcomeStyles[l.Outcome], l.Verdict)
	_, err := io.WriteString(w, t.String())
	return err
}

func (t *terminal) cluster(row clusterRow) {
	t.heading(bold, "== In "+row.Context+" alone ==")
	t.wrap("", "", span{Text: "Its whole report: "}, span{Text: row.Rerun, Command: true})
	for _, note := range row.Notes {
		t.wrap("", "", span{Text: note})
	}
	var groups []groupedItems
	for _, c := range row.Own {
		if groups = append(groups, c.groupedItems); !c.Silenced {
			t.group(c.groupedItems)
		}
	}
	t.silenced(groups)
	t.causeList(violet, "UNKNOWN", row.Unseen)
}
