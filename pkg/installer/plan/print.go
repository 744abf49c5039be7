package plan

import (
	"fmt"
	"math"
	"strings"

	"clustersteward.io/operator/pkg/text"
)

// String returns the diffs, then one line for each release in the order of work, the counts and the warnings.
func (p Plan) String() string {
	var out strings.Builder
	line := func(format string, args ...any) {
		out.WriteString(text.Line(fmt.Sprintf(format, args...), math.MaxInt) + "\n")
	}
	width, count := 0, map[verb]int{}
	for _, s := range p.steps {
		width = max(width, len(s.subject))
		count[s.verb]++
		if s.diff == "" {
			continue
		}
		line("# %s %s", s.verb, s.subject)
		for changed := range strings.Lines(s.diff) {
			line("%s", strings.TrimSuffix(changed, "\n"))
		}
		line("")
	}

	line("Installation %s", p.name)
	for _, s := range p.steps {
		line("  %-9s  %-*s  %s", s.verb, width, s.subject, s.detail)
	}
	var counts []string
	for _, v := range []verb{install, upgrade, uninstall, keep, fail} {
		if count[v] > 0 {
			counts = append(counts, fmt.Sprintf("%d to %s", count[v], v))
		}
	}
	if counts == nil {
		counts = []string{"It has no components"}
	}
	line("%s.", strings.Join(counts, ", "))
	for _, s := range p.steps {
		for _, warning := range s.warnings {
			line("Warning: %s: %s", s.subject, warning)
		}
	}
	for _, note := range p.notes {
		line("%s", note)
	}
	return out.String()
}
