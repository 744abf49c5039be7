package explain

import (
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/check"
)

// topic is a check, a reason or an alert.
type topic struct {
	name, text string
}

func (t topic) summary() string {
	first, _, _ := strings.Cut(t.text, "\n")
	return first
}

func topics() []topic {
	var checks, reasons []topic
	owners := map[string]check.Check{}
	for _, c := range check.All() {
		checks = append(checks, topic{c.Name, describe(c)})
		for _, reason := range c.Reasons {
			owners[reason.Name] = c
		}
	}
	for _, reason := range check.Reasons() {
		text := reason.Doc
		if owner, owned := owners[reason.Name]; owned {
			text += "\n\nIt belongs to " + owner.Name + ": " + describe(owner)
		}
		reasons = append(reasons, topic{reason.Name, text})
	}
	return slices.Concat(checks, reasons, alerts())
}

func describe(c check.Check) string {
	paragraphs := []string{c.Summary, c.Details, "Why it matters. " + c.Matters, "Fix. " + c.Fix}
	return strings.Join(slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" }), "\n\n")
}
