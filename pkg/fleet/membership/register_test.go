package membership

import (
	"strings"
	"testing"

	"k8s.io/client-go/util/cert"
)

func TestACAFileGivesAllItsCertificatesAndNothingElse(t *testing.T) {
	pem, key, err := cert.GenerateSelfSignedCertKey("hub.example.test", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	chain := string(pem)
	for name, file := range map[string]string{
		"CRLF":             strings.ReplaceAll(chain, "\n", "\r\n"),
		"byte order mark":  "\ufeff" + chain,
		"pasted from YAML": "ca.crt: |\n  " + strings.ReplaceAll(chain, "\n", " \n  "),
		"with its key":     string(key) + chain,
	} {
		if got, err := certificatesOf(file); err != nil || got != chain {
			t.Errorf("%s: got %v and:\n%s", name, err, got)
		}
	}
	if _, err := certificatesOf(chain[:len(chain)-100]); err == nil || !strings.Contains(err.Error(), "only 1 of the 2") {
		t.Errorf("a file that is cut short gave %v", err)
	}
}
