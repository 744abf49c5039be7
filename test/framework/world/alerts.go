package world

import (
	"encoding/json"
	"os"
	"path/filepath"

	"sigs.k8s.io/yaml"
)

// TestAlerts runs "promtool test rules" on a test file whose rule_files entry is rules.yaml,
// which stands for the spec of the PrometheusRule in the given file of the repository.
func TestAlerts(t T, prometheusRule, testFile string) {
	t.Helper()
	tests, err := os.ReadFile(testFile)
	Must(t, err)
	path := WriteFile(t, "tests.yaml", string(tests))
	Must(t, os.WriteFile(filepath.Join(filepath.Dir(path), "rules.yaml"), rulesOf(t, prometheusRule), 0o600))
	if result := Exec(t, "promtool", nil, "test", "rules", path); result.ExitCode != 0 {
		t.Fatalf("promtool test rules %s:\n%s%s", testFile, result.Stdout, result.Stderr)
	}
}

// rulesOf returns the spec of a PrometheusRule in the repository, which is a rule file.
func rulesOf(t T, prometheusRule string) []byte {
	t.Helper()
	manifest, err := os.ReadFile(Path(t, prometheusRule))
	Must(t, err)
	var rule struct {
		Spec json.RawMessage `json:"spec"`
	}
	Must(t, yaml.Unmarshal(manifest, &rule))
	rules, err := yaml.JSONToYAML(rule.Spec)
	Must(t, err)
	return rules
}
