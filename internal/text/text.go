// Package text makes words from users and remote systems fit for a status, an event or a terminal.
package text

import (
	"fmt"
	"strings"
	"unicode"
)

// Line returns s as one line of at most limit bytes, without the control and
// direction characters that would let it steer a terminal.
func Line(s string, limit int) string {
	s = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, s)
	if len(s) <= limit {
		return s
	}
	const ellipsis = "..."
	return strings.ToValidUTF8(s[:max(limit-len(ellipsis), 0)], "") + ellipsis
}

// List joins up to limit items with commas, and says how many it left out.
func List(items []string, limit int) string {
	if len(items) <= limit {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:limit], ", "), len(items)-limit)
}
