package finding

import (
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

// parse reads findings written as check:outcome:object:source, with a final ! for a silenced one.
func parse(list string) (findings []v1alpha1.Finding) {
	for word := range strings.FieldsSeq(list) {
		plain, silenced := strings.CutSuffix(word, "!")
		part := strings.Split(plain+":", ":")
		f := v1alpha1.Finding{Check: part[0], Outcome: v1alpha1.Outcome(part[1]), Object: v1alpha1.ObjectReference{Name: part[2]}, Source: part[3], Message: word}
		if silenced {
			f.Silenced = "accepted"
		}
		findings = append(findings, f)
	}
	return findings
}

func TestDiff(t *testing.T) {
	for name, c := range map[string]struct{ before, after, want string }{
		"nothing changed":                     {"A:Fail:x A:Warn:y", "A:Warn:y A:Fail:x", "same same"},
		"one comes and one goes":              {"A:Fail:x", "A:Fail:y", "new gone"},
		"a warning becomes a failure":         {"A:Warn:x", "A:Fail:x", "worse"},
		"a failure becomes a warning":         {"A:Fail:x", "A:Warn:x", "same"},
		"a silence begins":                    {"A:Fail:x", "A:Fail:x!", "same"},
		"a silence ends":                      {"A:Fail:x!", "A:Warn:x", "worse"},
		"another service fails":               {"A:Unknown:vc:tags", "A:Unknown:vc:policies", "new gone"},
		"an old report names no source":       {"A:Unknown:vc", "A:Unknown:vc:tags A:Unknown:vc:policies", "same same"},
		"but does not stand for other checks": {"A:Unknown:vc", "B:Unknown:vc:tags", "new gone"},
		"a cause moves to another check":      {"A:Fail:x", "B:Fail:x", "same"},
		"a second check lists the cause":      {"B:Fail:x", "A:Fail:x B:Fail:x", "new same"},
		"one of two checks stops listing it":  {"A:Fail:x B:Fail:x", "B:Fail:x", "same gone"},
		"a key is repeated":                   {"A:Warn:x A:Fail:x", "A:Fail:x A:Warn:x", "same same"},
	} {
		var got []string
		for _, change := range Diff(parse(c.before), parse(c.after)) {
			switch {
			case change.Before == nil:
				got = append(got, "new")
			case change.After == nil:
				got = append(got, "gone")
			case change.Worse():
				got = append(got, "worse")
			default:
				got = append(got, "same")
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
	}
}

func about(reason, kind, name string) v1alpha1.Finding {
	return v1alpha1.Finding{Check: "CheckSome", Reason: reason, VCenter: "vc1.example.test", Object: v1alpha1.ObjectReference{Kind: kind, Name: name}}
}

func TestNamesAreReadableAndTellNothingOfVSphere(t *testing.T) {
	for want, f := range map[string]v1alpha1.Finding{
		"disk-uuid-off-worker-3-lab":  about("DiskUUIDOff", "Node", "worker-3.lab"),
		"no-room-shop-db":             about("NoRoom", "PersistentVolumeClaim", "shop/db"),
		"machine-has-no-vm-prod-w-x7": about("MachineHasNoVM", "Machine", "openshift-machine-api/prod-w-x7"),
		"host-not-responding":         about("HostNotResponding", "HostSystem", "/dc/host/rack/esx-1"),
		"missing-privileges":          about("MissingPrivileges", "VirtualMachine", "/dc/vm/template"),
		"vcenter-tls":                 about("TLS", "VCenter", "vc1.example.test"),
	} {
		if got := Name(f); !regexp.MustCompile("^" + want + "-[0-9a-f]{8}$").MatchString(got) {
			t.Errorf("got %s, want %s and a hash", got, want)
		}
	}
}

func FuzzName(f *testing.F) {
	f.Add("DiskUUIDOff", "worker-3")
	f.Add("-", "ü")
	f.Add("A", strings.Repeat("a.", 200))
	f.Fuzz(func(t *testing.T, reason, object string) {
		first := about(reason, "Node", object)
		if faults := validation.IsDNS1123Label(Name(first)); len(faults) > 0 {
			t.Errorf("%s: %v", Name(first), faults)
		}
		reworded := first
		reworded.Outcome, reworded.Message, reworded.VCenter = v1alpha1.Warn, "other", strings.ToUpper(first.VCenter)
		if Name(reworded) != Name(first) || Name(about(reason, "Node", object+".")) == Name(first) {
			t.Errorf("%s does not follow the key", Name(first))
		}
	})
}
