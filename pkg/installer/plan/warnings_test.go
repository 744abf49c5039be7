package plan

import (
	"fmt"
	"testing"

	securityv1 "github.com/openshift/api/security/v1"
)

func TestANamespaceAllowsItsUsersAndOnlyItsFirstGroup(t *testing.T) {
	for name, c := range map[string]struct{ users, groups, want string }{
		"as OpenShift writes them": {"1000/10", "2000/10", "map[fsGroup:2000 runAsUser:1000 to 1009]"},
		"by first and last":        {"1000-1005", "3000-3005,2000/10", "map[fsGroup:3000 runAsUser:1000 to 1005]"},
		"without groups":           {"1000/10", "", "map[fsGroup:1000 runAsUser:1000 to 1009]"},
		"on plain Kubernetes":      {"", "", "map[]"},
	} {
		got := allowedBy(map[string]string{securityv1.UIDRangeAnnotation: c.users, securityv1.SupplementalGroupsAnnotation: c.groups})
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
	}
}

func TestARangeIncludesBothEnds(t *testing.T) {
	for id, want := range map[int64]bool{999: false, 1000: true, 1009: true, 1010: false} {
		if got := parseRange("1000/10").has(id); got != want {
			t.Errorf("%d: got %t", id, got)
		}
	}
}

func FuzzParseRange(f *testing.F) {
	f.Add("1000/10")
	f.Add("9-1")
	f.Fuzz(func(t *testing.T, block string) {
		if r := parseRange(block); r.size < 0 || r.has(-1) || r.has(r.first) != (r.size > 0) {
			t.Errorf("%q gives %+v", block, r)
		}
	})
}
