package health

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	healthapi "clustersteward.io/operator/pkg/apis/health"
)

func TestARuleJudgesItsKind(t *testing.T) {
	const running, broken = `status.phase == "Running"`, `status.?phase.orValue("") == "Broken"`
	hundred := "status: {list: [" + strings.Repeat("1, ", 100) + "]}"
	for name, c := range map[string]struct {
		current, failed, fields string
		want                    State
		why                     string
	}{
		"healthy":                   {running, broken, "status: {phase: Running}", Current, ""},
		"on its way":                {running, broken, "status: {phase: Starting}", Progressing, "does not meet"},
		"failed wins":               {"true", broken, "status: {phase: Broken}", Failed, "has failed"},
		"no status yet":             {running, broken, "spec: {}", Progressing, "no such key: phase"},
		"a mistake in failed":       {"true", `status.typo == 1`, "status: {}", Progressing, `"failed" of its health rule: no such key: typo`},
		"a status of an older spec": {running, "", "metadata: {generation: 2}, status: {phase: Running, observedGeneration: 1}", Progressing, "before its last change"},
		"numbers":                   {"status.ready >= spec.size", "", "spec: {size: 2}, status: {ready: 2.5}", Current, ""},
		"no boolean":                {"status.phase", "", "status: {phase: Running}", Progressing, "must give true or false"},
		"within the cost":           {"status.list.all(a, a == 1)", "", hundred, Current, ""},
		"past the cost":             {"status.list.all(a, status.list.all(b, status.list.all(c, a == c)))", "", hundred, Failed, "more than the limit of 100000"},
	} {
		rules, err := Compile([]healthapi.Rule{{Group: "example.test", Kind: "Database", Current: c.current, Failed: c.failed}})
		object := &unstructured.Unstructured{}
		if err == nil {
			err = yaml.Unmarshal([]byte("{apiVersion: example.test/v1, kind: Database, "+c.fields+"}"), &object.Object)
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, covered := rules.Judge(object); !covered || got.State != c.want || !strings.Contains(got.Why, c.why) {
			t.Errorf("%s: got %+v", name, got)
		}
		object.SetAPIVersion("other.example.test/v1")
		if _, covered := rules.Judge(object); covered {
			t.Errorf("%s: the rule covers another group", name)
		}
	}
}

func TestAFaultyRuleIsRefusedByItsPlace(t *testing.T) {
	for want, rules := range map[string][]healthapi.Rule{
		"[0].current: line 1, column 14":           {{Kind: "A", Current: "status.phase = 1"}},
		"[0].current: line 1, column 2":            {{Kind: "A", Current: " "}},
		"undeclared reference to 'data'":           {{Kind: "Secret", Current: "data.password == 'a'"}},
		"[0].failed: it gives a string":            {{Kind: "A", Current: "true", Failed: "kind"}},
		"[1]: A.example.test has a rule already: ": {{Group: "example.test", Kind: "A", Current: "true"}, {Group: "example.test", Kind: "A", Current: "true"}},
	} {
		if _, err := Compile(rules); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
