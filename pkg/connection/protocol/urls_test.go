package protocol

import (
	"net/url"
	"strings"
	"testing"
	"unicode"
)

func TestCheckURL(t *testing.T) {
	const base = "https://a.example.test/?token=secret"
	longest := base + strings.Repeat("x", maxURLBytes-len(base))
	for raw, want := range map[string]string{
		base:                           "",
		longest:                        "",
		"HTTPS://[::1]:8443":           "",
		longest + "x":                  "field is longer than the limit of 4096 bytes",
		"":                             "field is empty",
		base + " x":                    "field is not a URL; look for a space or a line break in it",
		base + "\nx":                   "field is not a URL; look for a space or a line break in it",
		"http://a.example.test":        "field must start with https:// and a host",
		"a.example.test/?token=secret": "field must start with https:// and a host",
		"https:///?token=secret":       "field must start with https:// and a host",
		"https://a:b@a.example.test":   "field must not hold a user name or password",
	} {
		var got string
		if err := CheckURL("field", raw); err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%.60q: got %q, want %q", raw, got, want)
		}
	}
}

func TestRedact(t *testing.T) {
	const secretURL = "https://a.example.test/info?v=1&token=c2VjcmV0%3D%3D"
	for name, c := range map[string]struct{ message, want string }{
		"any URL loses its query":        {`Get "https://b.example.test/x?token=other": EOF`, `Get "https://b.example.test/x": EOF`},
		"the token is hidden as sent":    {"no c2VjcmV0%3D%3D here", "no [redacted] here"},
		"the token is hidden decoded":    {"no c2VjcmV0== here", "no [redacted] here"},
		"the token is hidden unpadded":   {"no c2VjcmV0 here", "no [redacted] here"},
		"an unknown token is hidden":     {"no " + strings.Repeat("a-", 43), "no [redacted]"},
		"a short parameter is no token":  {"error 1 of 11", "error 1 of 11"},
		"a fingerprint is no token":      {strings.Repeat("f", 64), strings.Repeat("f", 64)},
		"a terminal cannot be steered":   {"a\x1b[2J\nb", "a [2J b"},
		"a text past the limit ends ...": {strings.Repeat("a ", 256) + "a", strings.Repeat("a ", 254) + "a..."},
	} {
		if got := Redact(c.message, secretURL); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func FuzzRedact(f *testing.F) {
	f.Add("invalid token ", "!")
	f.Add(`Get "https://a.example.test/?token=`, `": EOF`)
	f.Add(strings.Repeat("é ", 168), "\r\n")
	f.Fuzz(func(t *testing.T, before, after string) {
		const token = "Zm9v-YmFy_YmF6=="
		for _, form := range []string{token, url.QueryEscape(token)} {
			got := Redact(before+form+after, "https://a.example.test/?token="+token)
			if strings.Contains(got, "Zm9v-YmFy_YmF6") || len(got) > maxQuoteBytes || strings.ContainsFunc(got, unicode.IsControl) {
				t.Errorf("got %q", got)
			}
		}
	})
}
