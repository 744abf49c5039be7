package commands_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/world"
)

// This is one story, since each part needs the one ProblemReport of the shared cluster to stand still.
func TestCommandsBesideARunningOperator(t *testing.T) {
	t.Parallel()
	cluster, _ := sharedSite(t)
	cluster.StartOperator(t, nil)
	awaitFailures := func(t *testing.T, want int32) {
		cluster.AwaitReport(t, fmt.Sprint(want, " checks fail"), func(r v1alpha1.Report) error {
			return world.Expect(len(r.Findings) == 1 && r.Summary.Fail == want, "the report has %+v", r.Findings)
		})
	}
	awaitFailures(t, 1)
	env := []string{"KUBECONFIG=" + cluster.Kubeconfig}

	t.Run("--from shows what oc gathered", func(t *testing.T) { showsGathered(t, cluster) })
	t.Run("oc runs it as a plugin", func(t *testing.T) { runsAsPlugin(t, env) })

	t.Run("a silence takes a finding out of the verdict until it is removed", func(t *testing.T) {
		added := run(t, 0, env, "silence", "add", "checknodediskuuid", "worker-*", "--for", "7d", "--reason", "no volumes on worker-1")
		if added.Stderr != "" {
			t.Errorf("it warns: %s", added.Stderr)
		}
		if left := time.Until(cluster.Steward(t).Spec.Detector.Silences[0].Expires.Time); left < 167*time.Hour || left > 168*time.Hour {
			t.Errorf("it lasts %v", left)
		}
		awaitFailures(t, 0)
		requireText(t, run(t, 0, env, "silence", "list").Stdout, "CheckNodeDiskUUID worker-* in 6 days no volumes on worker-1")
		if redacted := run(t, 0, env, "check", "--redact", "-o", "json").Stdout; strings.Contains(redacted, "worker") || !strings.Contains(redacted, `"silenced": "(text`) {
			t.Errorf("with --redact the finding is not silenced, or has a name:\n%s", redacted)
		}
		refused(t, "there is no silence of CheckNodeDiskUUID on worker-1", env, "silence", "remove", "CheckNodeDiskUUID", "worker-1")
		run(t, 0, env, "silence", "remove", "CheckNodeDiskUUID", "worker-*")
		awaitFailures(t, 1)
		requireText(t, run(t, 0, env, "silence", "list", "-o", "json").Stdout, `"silences": []`)
	})

	t.Run("writers at the same moment lose nothing", func(t *testing.T) { silencesTogether(t, cluster, env) })

	t.Run("mistakes are named", func(t *testing.T) {
		requireText(t, run(t, 0, env, "silence", "add", "CheckNodeDiskUUID", "node/worker-1", "--reason", "r").Stderr, "covers no finding")
		refused(t, "no check named", env, "silence", "add", "CheckTypo", "--reason", "r")
		refused(t, "--reason", env, "silence", "add", "CheckNodeDiskUUID")
		refused(t, "such as 90m", env, "silence", "add", "CheckNodeDiskUUID", "--reason", "r", "--for", "7")
		refused(t, "name is empty", env, "silence", "add", "CheckNodeDiskUUID", "", "--reason", "r")
		refused(t, "either a check or --expired", env, "silence", "remove")
		refused(t, "unknown command", env, "silence", "ad")
	})
}

func silencesTogether(t *testing.T, cluster *world.Cluster, env []string) {
	const writers = 8
	cluster.PatchSteward(t, `spec: {detector: {interval: 1h, silences: [{check: CheckHostTime, reason: old, expires: "2020-01-01T00:00:00Z"}]}}`)
	var writing sync.WaitGroup
	for i := range writers {
		writing.Go(func() {
			if result := world.Exec(t, world.Binary(t), env, "silence", "add", "CheckNodeSnapshots", fmt.Sprint("vm-", i), "--for", "1h", "--reason", "first"); result.ExitCode != 0 {
				t.Error(result.Stderr)
			}
		})
	}
	writing.Wait()
	run(t, 0, env, "silence", "add", "CheckNodeSnapshots", "VM-0", "--reason", "second")
	requireText(t, run(t, 0, env, "silence", "remove", "--expired").Stdout, "CheckHostTime on every object")

	var listed struct{ Silences []v1alpha1.Silence }
	world.Must(t, json.Unmarshal([]byte(run(t, 0, env, "silence", "list", "-o", "json").Stdout), &listed))
	if len(listed.Silences) != writers || listed.Silences[writers-1].Reason != "second" {
		t.Errorf("the silences are %+v", listed.Silences)
	}
	if interval := cluster.OC(t, "get", "steward", "cluster", "-o", "jsonpath={.spec.detector.interval}"); interval != "1h" {
		t.Errorf("the interval was rewritten as %q", interval)
	}
}

func showsGathered(t *testing.T, cluster *world.Cluster) {
	mustGather := t.TempDir()
	inspected, named := filepath.Join(mustGather, "image-sha256-1"), filepath.Join(t.TempDir(), "inspect.local")
	cluster.OC(t, "adm", "inspect", "problemreports", "--dest-dir", inspected)
	cluster.OC(t, "adm", "inspect", "problemreport/cluster", "--dest-dir", named)
	one := world.WriteFile(t, "report.yaml", cluster.OC(t, "get", "problemreport", "cluster", "-o", "yaml"))
	for _, path := range []string{
		one, mustGather, inspected, named,
		world.WriteFile(t, "list.yaml", cluster.OC(t, "get", "steward,problemreport", "-o", "yaml")),
		world.WriteFile(t, "report.json", cluster.OC(t, "get", "problemreport", "cluster", "-o", "json")),
	} {
		requireFindings(t, checkJSON(t, 1, nil, "--from", path).Findings, "DiskUUIDOff worker-1")
	}
	for _, format := range []string{"table", "html", "junit", "yaml"} {
		requireText(t, run(t, 1, nil, "check", "--from", one, "-o", format).Stdout, "/dc-a/vm/prod/worker-1")
		if redacted := run(t, 1, nil, "check", "--from", one, "-o", format, "--redact").Stdout; strings.Contains(redacted, "worker-1") || strings.Contains(redacted, "127.0.0.1") {
			t.Errorf("-o %s --redact has a name:\n%s", format, redacted)
		}
	}
	requireFindings(t, checkJSON(t, 0, nil, "--from", one, "--skip", "CheckNodeDiskUUID").Findings)
	refused(t, "holds only findings", nil, "check", "--from", one, "--save", filepath.Join(t.TempDir(), "snapshot.json"))
	refused(t, "oc adm inspect", nil, "check", "--from", t.TempDir())
}

func runsAsPlugin(t *testing.T, env []string) {
	bin := t.TempDir()
	for _, name := range []string{"oc-steward", "oc_complete-steward"} {
		world.Must(t, os.Symlink(world.Binary(t), filepath.Join(bin, name)))
	}
	oc := func(args ...string) string {
		result := world.Exec(t, filepath.Join(os.Getenv("KUBEBUILDER_ASSETS"), "oc"), append(env, "PATH="+bin+":"+os.Getenv("PATH")), args...)
		return result.Stdout + result.Stderr
	}
	requireText(t, oc("steward", "--version"), "oc steward ")
	requireText(t, oc("steward", "check"), "disk.EnableUUID is off")
	requireText(t, oc("steward", "check", "--demo", "-o", "html"), "oc steward explain CHECK")
	requireText(t, oc("steward", "check", "--only", "Typo"), `"oc steward explain" lists them`)
	for _, command := range [][]string{{}, {"check"}, {"silence"}, {"silence", "add"}, {"explain"}, {"fleet", "register"}} {
		help := oc(append(append([]string{"steward"}, command...), "--help")...)
		requireText(t, help, strings.Join(append([]string{"Usage: oc steward"}, command...), " "))
		for _, ours := range []string{"operator check", "operator silence", "operator explain", "operator fleet"} {
			if strings.Contains(help, ours) {
				t.Errorf("the help of %q says %q:\n%s", command, ours, help)
			}
		}
	}
	for typed, want := range map[string]string{
		"sile":                                 "silence",
		"check --only ClusterInfo,CheckNodeDi": "ClusterInfo,CheckNodeDiskUUID",
		"check --context ":                     "envtest",
		"silence add CheckNodeDiskUUID w":      "worker-1",
	} {
		if offered := strings.Fields(oc(append([]string{"__complete", "steward"}, strings.Split(typed, " ")...)...)); offered[0] != want {
			t.Errorf("oc steward %s<Tab> offers %q, want %s", typed, offered, want)
		}
	}
}
