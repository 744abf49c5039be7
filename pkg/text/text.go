// Package text makes words from users and remote systems fit for a status, an event or a terminal.
package text

import (
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"time"
	"unicode"
)

// Line returns s as one line of at most limit bytes, without the control and
// direction characters that would let it steer a terminal.
func Line(s string, limit int) string {
	s = strings.Map(func(r rune) rune {
		if steers(r) {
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

func steers(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// Clean is Line with no limit.
func Clean(s string) string { return Line(s, math.MaxInt) }

// Time returns a moment as every message spells it.
func Time(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }

// Duration returns a length of time in its largest fitting unit, such as "3 hours". It ignores the sign.
func Duration(d time.Duration) string {
	const day = 24 * time.Hour
	switch d = d.Abs(); {
	case d >= 2*day:
		return Count(int(d/day), "day")
	case d >= 2*time.Hour:
		return Count(int(d/time.Hour), "hour")
	case d >= 2*time.Minute:
		return Count(int(d.Round(time.Minute)/time.Minute), "minute")
	}
	return Count(int(d/time.Second), "second")
}

// List joins up to limit items with commas, and says how many it left out.
func List(items []string, limit int) string {
	if len(items) <= limit {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:limit], ", "), len(items)-limit)
}

// Count returns n with a noun whose plural is regular.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	if strings.HasSuffix(noun, "ss") {
		noun += "e"
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Bytes returns a size in MiB, GiB or TiB.
func Bytes(bytes int64) string {
	value, unit := float64(bytes)/(1<<20), "MiB"
	for _, larger := range []string{"GiB", "TiB"} {
		if value >= 1024 {
			value, unit = value/1024, larger
		}
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", value), ".0") + " " + unit
}

// Quote returns s as one word for a POSIX shell. The word is on one line and cannot steer a terminal, whatever s holds.
func Quote(s string) string {
	if strings.ContainsFunc(s, steers) {
		return quoteEscaped(s)
	}
	const safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:@%+,="
	// zsh expands a word that begins with "=".
	if s != "" && s[0] != '=' && strings.Trim(s, safe) == "" {
		return s
	}
	return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'"
}

// quoteEscaped goes through printf, since not every shell knows $'...'. It needs that only for line feeds at the end,
// which a command substitution drops.
func quoteEscaped(s string) string {
	body := strings.TrimRight(s, "\n")
	var format strings.Builder
	for i, r := range body {
		if !steers(r) && !strings.ContainsRune("%\\'`!", r) && (i > 0 || r != '-') {
			format.WriteRune(r)
			continue
		}
		for _, b := range []byte(string(r)) {
			fmt.Fprintf(&format, `\%03o`, b)
		}
	}
	return `"$(printf '` + format.String() + `')"` + strings.Repeat(`$'\n'`, len(s)-len(body))
}

// ReadFile reads a file, and refuses one of more than limit bytes without reading the rest.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err == nil && int64(len(content)) > limit {
		size := fmt.Sprint(limit>>20, " MiB")
		if limit < 1<<20 {
			size = fmt.Sprint(limit>>10, " KiB")
		}
		return nil, fmt.Errorf("%s is larger than the limit of %s", path, size)
	}
	return content, err
}
