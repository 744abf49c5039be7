// Package manual gives what the manual says of each check, reason and alert, as plain text.
package manual

import (
	"regexp"
	"slices"
	"strings"

	"clustersteward.io/operator/docs"
)

// Topic is a check, a reason or an alert.
type Topic struct {
	Name, Text string
}

// Summary returns the first line of the text.
func (t Topic) Summary() string {
	first, _, _ := strings.Cut(t.Text, "\n")
	return first
}

// All returns the checks, the reasons and the alerts.
func All() []Topic { return slices.Concat(Checks(), Reasons(), Alerts()) }

// Named returns the topic of that name, in any letter case.
func Named(name string) (Topic, bool) { return named(All(), strings.TrimSpace(name)) }

func named(topics []Topic, name string) (Topic, bool) {
	i := slices.IndexFunc(topics, func(t Topic) bool { return strings.EqualFold(t.Name, name) })
	if i < 0 {
		return Topic{}, false
	}
	return topics[i], true
}

// Checks returns the sections of checks.md.
func Checks() []Topic { return sections(docs.Checks) }

// Alerts returns the sections of alerts.md.
func Alerts() []Topic { return sections(docs.Alerts) }

var (
	link      = regexp.MustCompile(`\[([^\]]+)\]\([^)]+\)`)
	reasonRow = regexp.MustCompile("(?m)^\\| `(.+)` \\| (\\w*) ?\\| (.+) \\|\r?$")
)

func sections(page string) (topics []Topic) {
	for _, section := range strings.Split(page, "\n### ")[1:] {
		section, _, _ = strings.Cut(section, "\n## ")
		name, body, _ := strings.Cut(section, "\n")
		topics = append(topics, Topic{strings.TrimSpace(name), link.ReplaceAllString(strings.ReplaceAll(strings.TrimSpace(body), "**", ""), "$1")})
	}
	return topics
}

// Reasons returns the rows of reasons.md, each followed by the section of its check.
func Reasons() (topics []Topic) {
	checks := Checks()
	for _, row := range reasonRow.FindAllStringSubmatch(docs.Reasons, -1) {
		text := row[3]
		if check, found := named(checks, row[2]); found {
			text += "\n\nIt belongs to " + check.Name + ": " + check.Text
		}
		for name := range strings.SplitSeq(row[1], "`, `") {
			topics = append(topics, Topic{name, text})
		}
	}
	return topics
}
