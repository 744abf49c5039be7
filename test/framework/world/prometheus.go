package world

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os/exec"
)

// Prometheus is a running server.
type Prometheus struct{ address string }

// StartPrometheus scrapes the process every second until the test ends, and evaluates the PrometheusRule in the given file of the repository.
func (p *Process) StartPrometheus(t T, prometheusRule string) *Prometheus {
	t.Helper()
	admin := p.cluster.Config
	// The process signs its own serving certificate.
	config := WriteFile(t, "prometheus.yaml", fmt.Sprintf(`
global: {scrape_interval: 1s, evaluation_interval: 1s}
rule_files: [%q]
scrape_configs:
- job_name: steward
  scheme: https
  tls_config: {cert_file: %q, key_file: %q, insecure_skip_verify: true}
  static_configs: [{targets: [%q]}]
`, WriteFile(t, "rules.yaml", string(rulesOf(t, prometheusRule))), WriteFile(t, "tls.crt", string(admin.CertData)), WriteFile(t, "tls.key", string(admin.KeyData)), p.Address))
	server := &Prometheus{address: FreeAddress(t)}
	cmd := exec.Command("prometheus", "--config.file", config, "--storage.tsdb.path", t.TempDir(), "--web.listen-address", server.address)
	Must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	return server
}

// Sample is one series of an answer.
type Sample struct {
	Metric map[string]string
	// Value is the time and the number.
	Value [2]json.Number
}

// Query evaluates an expression now.
func (p *Prometheus) Query(expression string) ([]Sample, error) {
	response, err := (&http.Client{Timeout: patience}).PostForm("http://"+p.address+"/api/v1/query", url.Values{"query": {expression}})
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct {
		Error string
		Data  struct{ Result []Sample }
	}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, fmt.Errorf("%s: %s: %w", expression, response.Status, err)
	}
	return answer.Data.Result, Expect(answer.Error == "", "%s: %s", expression, answer.Error)
}
