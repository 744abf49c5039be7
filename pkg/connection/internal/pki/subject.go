package pki

import (
	"crypto/x509/pkix"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const maxSubjectBytes = 2048

// ParseSubject reads the service's form of a subject: key=value pairs, in any order, between commas and with no escaping.
// Values are kept to the byte, because the service compares them so. Keys other than the six that it checks are ignored.
func ParseSubject(text string) (pkix.Name, error) {
	if len(text) > maxSubjectBytes {
		return pkix.Name{}, fmt.Errorf("the subject is longer than the limit of %d bytes", maxSubjectBytes)
	}
	values := map[string][]string{}
	for part := range strings.SplitSeq(text, ",") {
		key, value, found := strings.Cut(part, "=")
		key = strings.ToUpper(strings.TrimSpace(key))
		switch {
		case !found || key == "":
			return pkix.Name{}, fmt.Errorf("the subject's part %q is not key=value", part)
		case values[key] != nil:
			return pkix.Name{}, fmt.Errorf("the subject has the key %q twice", key)
		}
		values[key] = []string{value}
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

// sameSubject compares the six attributes that make up an identity. A service may add others.
func sameSubject(a, b pkix.Name) bool {
	return a.CommonName == b.CommonName &&
		slices.Equal(a.Organization, b.Organization) && slices.Equal(a.OrganizationalUnit, b.OrganizationalUnit) &&
		slices.Equal(a.Locality, b.Locality) && slices.Equal(a.Province, b.Province) && slices.Equal(a.Country, b.Country)
}
