package pki

import (
	"crypto/x509/pkix"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParseSubject(t *testing.T) {
	longest := strings.Repeat("x", maxSubjectBytes-len("CN="))
	for name, c := range map[string]struct {
		text string
		want pkix.Name
	}{
		"six distinct values land in their own fields": {"O=acme,OU=prod,L=Walldorf,ST=Baden,C=DE,CN=*Runtime*", pkix.Name{
			Organization: []string{"acme"}, OrganizationalUnit: []string{"prod"},
			Locality: []string{"Walldorf"}, Province: []string{"Baden"}, Country: []string{"DE"}, CommonName: "*Runtime*",
		}},
		"a value keeps its equals signs and spaces": {"CN= a=b ", pkix.Name{CommonName: " a=b "}},
		"a key's case and spaces do not matter":     {"cn=a, o =b", pkix.Name{CommonName: "a", Organization: []string{"b"}}},
		"an empty value is still sent":              {"CN=a,OU=", pkix.Name{CommonName: "a", OrganizationalUnit: []string{""}}},
		"a value keeps its commas":                  {"O=Acme, Inc.,, (a=b),CN=a,", pkix.Name{CommonName: "a,", Organization: []string{"Acme, Inc.,, (a=b)"}}},
		"an unknown key is ignored":                 {"CN=a,DC=b", pkix.Name{CommonName: "a"}},
		"the limit itself is allowed":               {"CN=" + longest, pkix.Name{CommonName: longest}},
	} {
		got, err := ParseSubject(c.text)
		if diff := cmp.Diff(c.want, got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", name, err, diff)
		}
	}
	for text, want := range map[string]string{
		"":                    `part "" is not key=value`,
		"Acme,CN=a":           `part "Acme" is not key=value`,
		"=a,CN=a":             `part "=a" is not key=value`,
		"CN=a,cn=b":           `key "CN" twice`,
		"O=a":                 "no CN",
		"CN=" + longest + "x": "limit of 2048 bytes",
	} {
		if _, err := ParseSubject(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want an error with %q", text, err, want)
		}
	}
}

// parts spells a subject as the service does.
func parts(name pkix.Name) []string {
	all := []string{"CN=" + name.CommonName}
	for key, values := range map[string][]string{"O": name.Organization, "OU": name.OrganizationalUnit, "L": name.Locality, "ST": name.Province, "C": name.Country} {
		for _, value := range values {
			all = append(all, key+"="+value)
		}
	}
	slices.Sort(all)
	return all
}

func TestAnySubjectIsReadInAnyOrderAndNoBrokenOneIs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "Z", "7", "=", " ", "*", "+", `\`, `"`, ";", "#", "ü", "東", "CN=", "\t", ", Inc."}
	value := func() (text string) {
		for range 1 + random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	for range 2000 {
		want := pkix.Name{
			Organization: []string{value()}, OrganizationalUnit: []string{value()},
			Locality: []string{value()}, Province: []string{value()}, Country: []string{value()}, CommonName: value(),
		}
		shuffled := parts(want)
		random.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		got, err := ParseSubject(strings.Join(shuffled, ","))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Fatalf("%q: %v (-want +got):\n%s", shuffled, err, diff)
		}

		shuffled[0] = strings.ReplaceAll(shuffled[0], "=", "")
		if got, err := ParseSubject(strings.Join(shuffled, ",")); err == nil {
			t.Fatalf("%q was read as %s", shuffled, got)
		}
	}
}

func FuzzParseSubject(f *testing.F) {
	for _, seed := range []string{"O=acme,OU=prod,L=Walldorf,ST=Baden,C=DE,CN=*Runtime*", "cn==, o=", "CN", ",", "CN=\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		name, err := ParseSubject(text)
		if err != nil {
			return
		}
		again, err := ParseSubject(strings.Join(parts(name), ","))
		if err != nil || name.CommonName == "" || !sameSubject(name, again) {
			t.Errorf("%q was read as %q, and that as %q (%v)", text, parts(name), parts(again), err)
		}
	})
}
