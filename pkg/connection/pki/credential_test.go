package pki

import (
	"bytes"
	"crypto/x509"
	"slices"
	"strings"
	"testing"
	"time"

	"clustersteward.io/operator/test/framework/connector"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// issued is a key, and a certificate for it that is valid for an hour from start.
type issued struct {
	Answer
	key     []byte
	start   time.Time
	service *connector.Service
}

func issue(t testing.TB) issued {
	start := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	service := must(connector.Start(connector.Options{Now: func() time.Time { return start }, Lifetime: time.Hour}))
	t.Cleanup(service.Close)
	key := must(NewKeyMaker().Ensure(t.Context(), nil, MinKeyBits))
	answer := must(service.Issue(connector.Subject("acme", "prod"), must(ParseKey(key)).Public()))
	return issued{Answer: Answer(answer), key: key, start: start, service: service}
}

func TestVerify(t *testing.T) {
	good, other := issue(t), issue(t)
	_, intermediate, _ := bytes.Cut(good.CAs, []byte("-----END CERTIFICATE-----\n"))
	root := good.CAs[:len(good.CAs)-len(intermediate)]
	for name, c := range map[string]struct {
		answer  Answer
		age     time.Duration
		refusal string
	}{
		"the service's odd order":           {answer: good.Answer},
		"the usual order":                   {answer: Answer{Chain: slices.Concat(good.Leaf, intermediate, root), Leaf: good.Leaf, CAs: root}},
		"CAs that are only in caCrt":        {answer: Answer{Chain: good.Leaf, Leaf: good.Leaf, CAs: good.CAs}},
		"a clock five minutes behind":       {answer: good.Answer, age: -maxSkew},
		"a clock further behind":            {answer: good.Answer, age: -maxSkew - time.Second, refusal: "not valid until"},
		"the last second":                   {answer: good.Answer, age: time.Hour - time.Second},
		"the end":                           {answer: good.Answer, age: time.Hour, refusal: "expired at"},
		"another key's certificate":         {answer: other.Answer, refusal: "does not match the key"},
		"a clientCrt that is not the first": {answer: Answer{Chain: good.Chain, Leaf: other.Leaf, CAs: good.CAs}, refusal: "does not start with clientCrt"},
		"another service's CAs":             {answer: Answer{Chain: good.Chain, Leaf: good.Leaf, CAs: other.CAs}, refusal: "chains to caCrt"},
		"no intermediate":                   {answer: Answer{Chain: good.Leaf, Leaf: good.Leaf, CAs: root}, refusal: "chains to caCrt"},
		"a leaf that vouches for itself":    {answer: Answer{Chain: good.Chain, Leaf: good.Leaf, CAs: good.Leaf}, refusal: "chains to caCrt"},
		"no clientCrt":                      {answer: Answer{Chain: good.Chain, CAs: good.CAs}, refusal: "clientCrt: "},
		"no caCrt":                          {answer: Answer{Chain: good.Chain, Leaf: good.Leaf}, refusal: "caCrt: "},
	} {
		credential, err := c.answer.Verify(good.key, connector.Subject("acme", "prod"), good.start.Add(c.age))
		switch {
		case c.refusal == "" && (err != nil || len(credential.CAs) != 2):
			t.Errorf("%s: got %v, want a credential with both CAs", name, err)
		case c.refusal != "" && (err == nil || !strings.Contains(err.Error(), c.refusal)):
			t.Errorf("%s: got %v, want an error with %q", name, err, c.refusal)
		}
	}

	swapped := connector.Subject("acme", "prod")
	swapped.Locality, swapped.Province = swapped.Province, swapped.Locality
	if _, err := good.Verify(good.key, swapped, good.start); err == nil || !strings.Contains(err.Error(), "subject is") {
		t.Errorf("L and ST swapped: got %v", err)
	}
}

func TestParseLimitsTheChain(t *testing.T) {
	i := issue(t)
	chain := i.Chain
	for range maxCAs/2 - 1 {
		if err := i.service.RotateCA(); err != nil {
			t.Fatal(err)
		}
		chain = slices.Concat(chain, i.service.CAs())
	}
	if got := must(Parse(i.key, chain, chain)); len(got.CAs) != maxCAs {
		t.Errorf("got %d CAs, want %d with no repeats", len(got.CAs), maxCAs)
	}
	oneMore := Append(chain, must(ParseCertificates(issue(t).CAs))[0])
	if _, err := Parse(i.key, oneMore); err == nil || !strings.Contains(err.Error(), "limit of 16 CAs") {
		t.Errorf("got %v for 17 CAs", err)
	}
}

func TestPEMIsReadAsEditorsSaveIt(t *testing.T) {
	i := issue(t)
	want := must(Parse(i.key, i.Chain))
	for name, save := range map[string]func(string) string{
		"CRLF":             func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"byte order marks": func(s string) string { return strings.ReplaceAll(s, "-----BEGIN", "\ufeff-----BEGIN") },
		"indented":         func(s string) string { return "  " + strings.ReplaceAll(s, "\n", "\n\t ") },
		"trailing spaces":  func(s string) string { return strings.ReplaceAll(s, "\n", " \n") },
		"comments":         func(s string) string { return strings.ReplaceAll(s, "-----BEGIN", "\n# theirs\n-----BEGIN") },
		"no last newline":  strings.TrimSpace,
	} {
		got, err := Parse([]byte(save(string(i.key))), []byte(save(string(i.Chain))))
		if err != nil || !got.Leaf.Equal(want.Leaf) || !slices.EqualFunc(got.CAs, want.CAs, (*x509.Certificate).Equal) {
			t.Errorf("%s: not read as the clean text is: %v", name, err)
		}
	}
}

func TestAppend(t *testing.T) {
	i := issue(t)
	cas, theirs := must(ParseCertificates(i.CAs)), "# theirs\r\n"+strings.TrimSpace(string(i.Leaf))
	crlf := strings.ReplaceAll(string(i.CAs), "\n", "\r\n")
	relabelled := strings.ReplaceAll(string(i.CAs), "CERTIFICATE", "OTHER")
	for name, c := range map[string]struct{ bundle, want string }{
		"a copy that readers skip does not count": {relabelled, relabelled + string(i.CAs)},
		"a blank bundle is replaced":              {" \n", string(i.CAs)},
		"other text stays to the byte":            {theirs, theirs + "\n" + string(i.CAs)},
		"CAs in another spelling are not added":   {crlf, crlf},
	} {
		got := Append([]byte(c.bundle), cas...)
		if again := Append(got, cas...); string(got) != c.want || string(again) != c.want {
			t.Errorf("%s: got\n%s\nand then\n%s", name, got, again)
		}
	}
}

func TestEnsureKeepsOnlyAKeyThatIsLargeEnough(t *testing.T) {
	maker := NewKeyMaker()
	first := must(maker.Ensure(t.Context(), []byte("no key"), 1024))
	if bits := must(ParseKey(first)).N.BitLen(); bits != MinKeyBits {
		t.Errorf("got %d bits, want the least of %d", bits, MinKeyBits)
	}
	if !bytes.Equal(must(maker.Ensure(t.Context(), first, MinKeyBits)), first) {
		t.Error("a key of the right size was replaced")
	}
	if bits := must(ParseKey(must(maker.Ensure(t.Context(), first, 2056)))).N.BitLen(); bits != 2056 {
		t.Errorf("got %d bits, want 2056", bits)
	}
}
