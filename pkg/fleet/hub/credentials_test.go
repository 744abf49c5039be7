package hub

import (
	"encoding/base64"
	"strings"
	"testing"
	"time"
)

const (
	token      = "MARKER-token"
	kubeconfig = `apiVersion: v1
kind: Config
current-context: c
contexts:
- name: c
  context: {cluster: hub, user: agent}
clusters:
- name: hub
  cluster:
    server: https://hub.example.test:6443
    certificate-authority-data: Y2E=
users:
- name: agent
  user:
    token: ` + token + "\n"
)

func TestAKubeconfigIsReadHoweverItWasSaved(t *testing.T) {
	want := Credentials{Server: "https://hub.example.test:6443", CA: "ca", Token: token}
	for name, text := range map[string]string{
		"clean":                     kubeconfig,
		"CRLF":                      strings.ReplaceAll(kubeconfig, "\n", "\r\n"),
		"byte order mark":           "\ufeff" + kubeconfig,
		"comments and blank lines":  "# hub\n---\n" + strings.ReplaceAll(kubeconfig, "\n", "  \n\n"),
		"a token with its line end": strings.Replace(kubeconfig, token, `"`+token+`\n"`, 1),
		"as large as may be":        kubeconfig + strings.Repeat("#", maxKubeconfigBytes-len(kubeconfig)),
	} {
		if got, err := ParseKubeconfig([]byte(text)); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAKubeconfigIsRefusedWithoutBeingQuoted(t *testing.T) {
	change := func(old, replacement string) string { return strings.Replace(kubeconfig, old, replacement, 1) }
	for _, c := range []struct{ text, want string }{
		{kubeconfig + "    exec: {command: login}", "names a command"},
		{kubeconfig + "    auth-provider: {name: oidc}", "names a command"},
		{kubeconfig + "- {name: unused, user: {exec: {command: login}}}", "names a command"},
		{kubeconfig + "    tokenFile: token", "names a local file"},
		{kubeconfig + "    client-certificate: tls.crt", "names a local file"},
		{kubeconfig + "    client-key: tls.key", "names a local file"},
		{change("certificate-authority-data: Y2E=", "certificate-authority: ca.crt"), "names a local file"},
		{change("certificate-authority-data: Y2E=", "insecure-skip-tls-verify: true"), "TLS verification off"},
		{change("https://", "http://"), "https://HOST"},
		{change("https://", "https://user:"+token+"@"), "https://HOST"},
		{change("token:", "password:"), "neither a token nor a client key"},
		{change("current-context: c", "current-context: other"), "current-context"},
		{"", "current-context"},
		{"[" + token, "not a kubeconfig"},
		{kubeconfig + strings.Repeat("#", maxKubeconfigBytes-len(kubeconfig)+1), "larger than the limit"},
	} {
		if _, err := ParseKubeconfig([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), token) {
			t.Errorf("got %v, want %q, for:\n%.400s", err, c.want, c.text)
		}
	}
}

func TestTokenLife(t *testing.T) {
	jwt := func(claims string) string { return "h." + base64.RawURLEncoding.EncodeToString([]byte(claims)) + ".s" }
	if issued, lifetime, expires := (Credentials{Token: jwt(`{"iat":100,"exp":700}`)}).TokenLife(); issued.Unix() != 100 || lifetime != 10*time.Minute || !expires {
		t.Errorf("got %v, %v, %t", issued, lifetime, expires)
	}
	for _, lasting := range []string{"", "opaque", "a.!.c", jwt(`{}`), jwt(`{"iat":100}`), jwt(`{"iat":100,"exp":100}`), jwt(`[`)} {
		if _, _, expires := (Credentials{Token: lasting}).TokenLife(); expires {
			t.Errorf("%q expires", lasting)
		}
	}
}

func FuzzParseKubeconfig(f *testing.F) {
	f.Add([]byte(kubeconfig))
	f.Add([]byte(`{"users": [{"name": "a", "user": null}], "clusters": [null]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		credentials, err := ParseKubeconfig(data)
		if err != nil {
			return
		}
		credentials.TokenLife()
		written, err := credentials.Kubeconfig()
		if err != nil {
			return // YAML cannot hold every string.
		}
		if again, err := ParseKubeconfig(written); err != nil || again.CA != credentials.CA || again.ClientKey != credentials.ClientKey {
			t.Errorf("%+v was written and read as %+v, %v", credentials, again, err)
		}
	})
}
