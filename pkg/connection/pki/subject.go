package pki

import (
	"crypto/x509/pkix"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const maxSubjectBytes = 2048

// pair is the start of key=value. What follows a comma and is not one, as in "O=Acme, Inc.", belongs to the value before.
var pair = regexp.MustCompile(`^\s*([A-Za-z][A-Za-z0-9]*)\s*=`)

// ParseSubject reads the service's form of a subject: key=value pairs, in any order, between commas and with no escaping.
// Values are kept to the byte, because the service compares them so. Keys other than the six that it checks are ignored.
func ParseSubject(text string) (pkix.Name, error) {
	if len(text) > maxSubjectBytes {
		return pkix.Name{}, fmt.Errorf("the subject is longer than the limit of %d bytes", maxSubjectBytes)
	}
	values := map[string][]string{}
	var key string
	for part := range strings.SplitSeq(text, ",") {
		match := pair.FindStringSubmatch(part)
		switch {
		case match == nil && key == "":
			return pkix.Name{}, fmt.Errorf("the subject's part %q is not key=value", part)
		case match == nil:
			values[key][0] += "," + part
			continue
		}
		if key = strings.ToUpper(match[1]); values[key] != nil {
			return pkix.Name{}, fmt.Errorf("the subject has the key %q twice", key)
		}
		values[key] = []string{part[len(match[0]):]}
	}
	name := pkix.Name{
		Organization: values["O"], OrganizationalUnit: values["OU"],
		Locality: values["L"], Province: values["ST"], Country: values["C"],
		CommonName: strings.Join(values["CN"], ""),
	}
	if name.CommonName == "" {
		return pkix.Name{}, errors.New("the subject has no CN")
	}
	return name, nil
}

// Misread reports whether the service's text for a subject with a comma in it is another subject.
// Kyma's service cuts each value at its first comma when it reads a client's certificate.
func Misread(subject pkix.Name, text string) bool {
	read, err := ParseSubject(text)
	return err == nil && strings.Contains(subject.String(), `\,`) && !sameSubject(subject, read)
}

// sameSubject compares the six attributes that make up an identity. A service may add others.
func sameSubject(a, b pkix.Name) bool {
	return a.CommonName == b.CommonName &&
		slices.Equal(a.Organization, b.Organization) && slices.Equal(a.OrganizationalUnit, b.OrganizationalUnit) &&
		slices.Equal(a.Locality, b.Locality) && slices.Equal(a.Province, b.Province) && slices.Equal(a.Country, b.Country)
}
