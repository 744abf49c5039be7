package redact

import (
	"encoding/base64"
	"strings"
	"testing"
)

func TestText(t *testing.T) {
	const key = "-----BEGIN KEY-----\nMIIEvQIBADANBgkqhkiG9w0B\nAQE=\n-----END KEY-----\n"
	for name, c := range map[string]struct{ secret, text, want string }{
		"as it is":                    {"hunter2-horse", `bad value "hunter2-horse"`, `bad value "***"`},
		"in another case":             {"Hunter2", "host hunter2.example", "host ***.example"},
		"cut short":                   {"correct-horse-battery", "name correct-horse-b... is too long", "name ***... is too long"},
		"escaped":                     {"a\"b\tc", `got "a\"b\tc"`, `got "***"`},
		"encoded":                     {"hunter2", "data aHVudGVyMg== is bad", "data ***== is bad"},
		"one line of several":         {key, "near MIIEvQIBADANBgkqhkiG9w0B and AQE= it ends", "near *** and *** it ends"},
		"a short one only as a word":  {"on", "the connection is on", "the connection is ***"},
		"split by bad bytes":          {"hunter2", "hun\xffter2", "hun***ter2"},
		"an empty one hides nothing":  {" \n", "all is well", "all is well"},
		"other text is left as it is": {"hunter2-horse", "Deployment shop/web is not ready", "Deployment shop/web is not ready"},
	} {
		if got := New(c.secret).Text(c.text); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestASecretIsHiddenAtAnyOffsetOfAnEncodedText(t *testing.T) {
	const secret = "correct-horse-battery"
	for _, user := range []string{"a:", "ab:", "abc:"} {
		encoded := base64.StdEncoding.EncodeToString([]byte(user + secret))
		if got := New(secret).Text(encoded); len(got) > len(encoded)-20 {
			t.Errorf("too much of %s is left: %s", encoded, got)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add("hunter2", "before ", " after")
	f.Fuzz(func(t *testing.T, secret, before, after string) {
		got := New(secret).Text(before + secret + after)
		if secret = strings.TrimSpace(secret); len(secret) >= word && !strings.Contains(secret, "*") && strings.Contains(got, secret) {
			t.Errorf("%q is still in %q", secret, got)
		}
	})
}
