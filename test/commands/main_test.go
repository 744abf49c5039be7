// Package commands_test uses the built binary as an administrator does, against real API servers and the test vCenter.
package commands_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

var (
	suite  world.Suite
	shared struct {
		sync.Once
		cluster *world.Cluster
		site    *vcenter.Site
	}
)

func TestMain(m *testing.M) { suite.Run(m, 4) }

// sharedSite returns a cluster that has Steward's manifests and a site with one fault. No test changes the site.
func sharedSite(t *testing.T) (*world.Cluster, *vcenter.Site) {
	t.Helper()
	shared.Do(func() {
		owner := suite.Owner(t)
		cluster, site := world.NewCluster(owner), vcenter.NewSite(owner, vcenter.Spec{})
		cluster.InstallOpenShift(owner)
		cluster.InstallSteward(owner)
		site.SetDiskUUID("worker-1", false)
		site.Apply(cluster)
		shared.cluster, shared.site = cluster, site
	})
	if shared.cluster == nil {
		t.Fatal("the shared cluster did not start")
	}
	return shared.cluster, shared.site
}

// run runs the binary with no kubeconfig but one that env or args name, and requires the exit code.
func run(t testing.TB, exitCode int, env []string, args ...string) world.Result {
	t.Helper()
	result := world.Exec(t, world.Binary(t), append([]string{"KUBECONFIG=" + filepath.Join(t.TempDir(), "none")}, env...), args...)
	if result.ExitCode != exitCode {
		t.Fatalf("%v exited %d, want %d:\n%s%s", args, result.ExitCode, exitCode, result.Stderr, result.Stdout)
	}
	return result
}

// refused requires a command to exit 2 with a message that says why, and no output.
func refused(t *testing.T, says string, env []string, args ...string) {
	t.Helper()
	if result := run(t, 2, env, args...); result.Stdout != "" || !strings.Contains(result.Stderr, says) {
		t.Errorf("%v does not say %q, or has output:\n%s%s", args, says, result.Stderr, result.Stdout)
	}
}

func checkJSON(t *testing.T, exitCode int, env []string, args ...string) (report v1alpha1.Report) {
	t.Helper()
	world.Must(t, json.Unmarshal([]byte(run(t, exitCode, env, append([]string{"check", "-o", "json"}, args...)...).Stdout), &report))
	return report
}

func requireFindings(t *testing.T, findings []v1alpha1.Finding, want ...string) {
	t.Helper()
	var got []string
	for _, f := range findings {
		got = append(got, fmt.Sprintf("%s %s", f.Reason, f.Object.Name))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the findings are %q, want %q", got, want)
	}
}

// requireText looks for each text, wherever lines were wrapped.
func requireText(t *testing.T, output string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(strings.Join(strings.Fields(output), " "), text) {
			t.Errorf("%q is missing from:\n%s", text, output)
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	world.Must(t, err)
	return string(data)
}

func login(user, password string) []string {
	return []string{"STEWARD_VCENTER_USER=" + user, "STEWARD_VCENTER_PASSWORD=" + password}
}
