// Package install tests each way of getting the binary, and what a new user first asks of it.
package install

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/world"
)

// succeed runs a program that must exit 0, and returns its standard output.
func succeed(t *testing.T, env []string, program string, args ...string) string {
	t.Helper()
	result := world.Exec(t, program, env, args...)
	if result.ExitCode != 0 {
		t.Fatalf("%s %v exited with %d:\n%s%s", program, args, result.ExitCode, result.Stdout, result.Stderr)
	}
	return result.Stdout
}

// This tests what is committed. The clone inherits the Makefile's build flags, and so compiles nothing again.
func TestInstallFromAFreshClone(t *testing.T) {
	const version = "v1.2.3"
	work := filepath.Join(t.TempDir(), "a folder")
	clone, prefix, gobin := filepath.Join(work, "clone"), filepath.Join(work, "prefix"), filepath.Join(work, "gobin")
	name := "steward-" + version + "-" + runtime.GOOS + "-" + runtime.GOARCH
	unpacked := filepath.Join(work, name)
	// No module may be fetched: vendor/ holds them all.
	env := []string{"MAKEFLAGS=", "GOPROXY=off", "GOBIN=" + gobin}

	succeed(t, nil, "git", "clone", "--quiet", "--depth=1", "--no-tags", "file://"+world.Path(t), clone)
	succeed(t, nil, "git", "-C", clone, "-c", "tag.gpgSign=false", "tag", version)
	succeed(t, env, "make", "-C", clone, "install", "dist", "PREFIX="+prefix)
	succeed(t, env, "go", "-C", clone, "install", "./cmd/operator")
	if changed := succeed(t, nil, "git", "-C", clone, "status", "--porcelain"); changed != "" {
		t.Errorf("building left the clone changed:\n%s", changed)
	}
	succeed(t, nil, "sh", "-c", `cd "$0" && sha256sum -c "$1.sha256" && tar -xzf "$1" -C "$2"`, filepath.Join(clone, "dist"), name+".tar.gz", work)
	for _, folder := range []string{"manifests", "examples", "docs"} {
		succeed(t, nil, "diff", "-r", filepath.Join(clone, folder), filepath.Join(unpacked, folder))
	}
	world.Must(t, os.RemoveAll(clone))

	c := world.NewCluster(t)
	c.InstallOpenShift(t)
	c.SetInfrastructure(t, configv1.InfrastructureSpec{}, configv1.InfrastructureStatus{PlatformStatus: &configv1.PlatformStatus{Type: configv1.AWSPlatformType}})
	env = []string{"KUBECONFIG=" + c.Kubeconfig, "KUBECACHEDIR=" + t.TempDir()}

	for way, binary := range map[string]string{
		"make install": filepath.Join(prefix, "bin", "operator"),
		"go install":   filepath.Join(gobin, "operator"),
		"make dist":    filepath.Join(unpacked, "operator"),
	} {
		t.Run(way, func(t *testing.T) {
			t.Chdir(t.TempDir())
			// With no Makefile to stamp it, the version depends on -buildvcs.
			if got := succeed(t, nil, binary, "version"); way != "go install" && !strings.HasPrefix(got, "operator "+version+" ") {
				t.Errorf("it says %s", got)
			}
			if summary := check(t, binary, env, 1, "--demo"); summary.Fail == 0 || summary.Pass == 0 {
				t.Errorf("the demo gave %+v", summary)
			}
			for command, want := range map[string]string{"why pod/db-0": "still attached to VM backup-proxy-1", "impact host/esx-1": "quorum"} {
				if result := world.Exec(t, binary, env, append(strings.Fields(command), "--demo")...); result.ExitCode != 1 || !strings.Contains(result.Stdout, want) {
					t.Errorf("%s --demo gave %+v", command, result)
				}
			}
			if summary := check(t, binary, env, 0); summary.Fail != 0 || summary.Skipped == 0 {
				t.Errorf("a cluster on AWS gave %+v", summary)
			}
		})
	}

	for _, folder := range []string{filepath.Join(prefix, "bin"), unpacked} {
		for _, tool := range []string{"oc", "kubectl"} {
			env := []string{"PATH=" + folder + ":" + os.Getenv("PATH")}
			program := filepath.Join(os.Getenv("KUBEBUILDER_ASSETS"), tool)
			if got := succeed(t, env, program, "steward", "--version"); !strings.HasPrefix(got, tool+" steward "+version+" ") {
				t.Errorf("from %s, %s steward --version says %s", folder, tool, got)
			}
			if got := succeed(t, env, program, "__complete", "steward", "expl"); !strings.HasPrefix(got, "explain") {
				t.Errorf("from %s, %s steward expl<Tab> offers %s", folder, tool, got)
			}
		}
	}

	t.Run("the archive deploys an operator that reports its version", func(t *testing.T) {
		succeed(t, append(env, "IMAGE="+world.OperatorImage, "VERSION="), filepath.Join(unpacked, "hack", "deploy.sh"), "deploy")
		deployed := c.OC(t, "-n", world.OperatorNamespace, "get", "deployment", "steward-operator", "-o", `jsonpath={..env[?(@.name=="OPERATOR_IMAGE_VERSION")].value}`)
		if deployed != version {
			t.Errorf("the Deployment has version %q", deployed)
		}
		t.Setenv("STEWARD_BINARY", filepath.Join(unpacked, "operator"))
		c.StartOperator(t, []string{"OPERATOR_IMAGE_VERSION="})
		world.Eventually(t, "the ClusterOperator has the binary's version", func() error {
			got := c.OC(t, "get", "clusteroperator", "steward", "-o", `jsonpath={.status.versions[?(@.name=="operator")].version}`)
			return world.Expect(got == version, "it has %q", got)
		})
	})
}

func check(t *testing.T, binary string, env []string, wantExit int, args ...string) v1alpha1.Summary {
	t.Helper()
	result := world.Exec(t, binary, env, append([]string{"check", "-o", "json"}, args...)...)
	var report v1alpha1.Report
	if err := json.Unmarshal([]byte(result.Stdout), &report); err != nil || result.ExitCode != wantExit {
		t.Fatalf("check %v exited with %d (%v):\n%s%s", args, result.ExitCode, err, result.Stdout, result.Stderr)
	}
	return report.Summary
}
