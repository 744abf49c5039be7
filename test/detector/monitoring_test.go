package detector_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/vmware/govmomi/vim25/mo"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

const rules = "manifests/0000_90_steward-operator_01_detector-alerts.yaml"

func TestAlerts(t *testing.T) {
	t.Parallel()
	world.TestAlerts(t, rules, "testdata/alerts.yaml")
}

func TestEveryAlertNamesTheCommandThatExplainsIt(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob(world.Path(t, "manifests/*-alerts.yaml"))
	world.Must(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		world.Must(t, err)
		for _, rule := range strings.Split(string(text), "- alert: ")[1:] {
			name, _, _ := strings.Cut(rule, "\n")
			if !strings.Contains(rule, `"operator explain `+name+`"`) || strings.Contains(rule, "severity: critical") || world.Exec(t, os.Getenv("STEWARD_BINARY"), nil, "explain", name).ExitCode != 0 {
				t.Errorf("%s does not name its command, is critical, or is not explained", name)
			}
		}
	}
}

func TestMonitoring(t *testing.T) {
	t.Parallel()
	const nodes = 220
	r := newRig(t, vcenter.Spec{Nodes: nodes})
	r.cluster.PatchSteward(t, "spec: {detector: {compatibility: Enabled}}")
	r.start()
	syncError := func(reason string) string { return fmt.Sprintf("vsphere_sync_errors{reason=%q}", reason) }
	setHardware := func(version string) {
		r.site.EditAllVMs(func(vm *mo.VirtualMachine) {
			if !vm.Config.Template {
				vm.Config.Version, vm.Config.ChangeVersion = version, version
			}
		})
	}

	r.step("the old metrics are served", func(t *testing.T) {
		r.awaitFindings()
		got := r.metrics()
		for name, want := range map[string]float64{
			`vsphere_cluster_check_errors{check="CheckDefaultDatastore"}`: 0, `vsphere_cluster_check_total{check="ClusterInfo"}`: 1,
			`vsphere_node_check_errors{check="CheckNodeDiskUUID",node="worker-0"}`: 0, `vsphere_node_check_total{check="CheckNodePerf",node="master-0"}`: 1,
			`vsphere_node_hw_version_total{hw_version="vmx-19"}`: nodes, `vsphere_vm_cbt_checks{cbt="disabled"}`: nodes, `vsphere_datastore_total{type="vmfs"}`: 1,
			"vsphere_rwx_volumes_total": 0, "vsphere_zonal_volumes_total": 0, "vsphere_problem_detector_disabled_alerts": 0, syncError("SyncError"): 0,
		} {
			if value, served := got[name]; !served || value != want {
				t.Errorf("%s is %v (served: %t), want %v", name, value, served, want)
			}
		}
		for _, prefix := range []string{"vsphere_vcenter_info{", "vsphere_esxi_version_total{", "vsphere_problem_detector{", "vsphere_vm_cbt_checks{"} {
			if series := r.series(prefix); len(series) != 1 {
				t.Errorf("%s has the series %q", prefix, series)
			}
		}
	})
	r.step("every node fails, within the caps", func(t *testing.T) {
		began := time.Now()
		setHardware("vmx-13")
		r.site.SetSpace("ds-a", 1<<40, 1<<30, 0)
		report := r.cluster.AwaitReport(t, "the report is full", func(report v1alpha1.Report) error {
			return world.Expect(len(report.Findings) == 200 && report.OmittedFindings == nodes+1-200, "it has %d and omits %d", len(report.Findings), report.OmittedFindings)
		})
		if last := report.Findings[199]; last.Reason != "LowFreeSpace" {
			t.Errorf("the flood hides the other check: the last finding is %+v", last)
		}
		r.awaitEvent("ProblemFound", "more: see")
		if made, took := strings.Count(r.cluster.OC(t, "get", "problems", "-o", "name"), "\n"), time.Since(began); float64(made) > 1+20*took.Seconds() {
			t.Errorf("%d Problems were made in %s", made, took)
		}
		r.awaitEvent("FailedVSphereCheckVersions", "master-0")
		r.awaitMetric(`steward_detector_findings{check="CheckVersions",outcome="Fail"}`, nodes)
		r.awaitMetric(`vsphere_node_hw_version_total{hw_version="vmx-13"}`, nodes)
		if events, series := len(r.events("ProblemFound")), len(r.series("steward_detector_finding_info")); events > 23 || series != 200 {
			t.Errorf("%d events and %d series", events, series)
		}
	})
	r.step("a restart in an outage forgets and repeats nothing", func(t *testing.T) { r.restartInAFlood(t, nodes+1) })
	r.step("the alerts use metrics that are served", func(t *testing.T) {
		r.cluster.PatchSteward(t, "spec: {detector: {silences: [{check: CheckVersions, object: master-0, reason: planned}]}}")
		r.awaitMetric(`steward_detector_silenced_findings{check="CheckVersions"}`, 1)
		text, err := os.ReadFile(world.Path(t, rules))
		world.Must(t, err)
		served := strings.Join(r.series("steward_"), "\n")
		for _, name := range regexp.MustCompile(`steward_detector_\w+`).FindAllString(string(text), -1) {
			if !strings.Contains(served, name) {
				t.Errorf("%s is not served", name)
			}
		}
	})
	r.step("old series go", func(t *testing.T) {
		setHardware("vmx-19")
		r.site.SetSpace("ds-a", 1<<40, 1<<39, 0)
		r.site.RemoveNode("worker-7")
		r.site.Apply(r.cluster)
		r.awaitFindings()
		r.awaitMetric(`vsphere_node_hw_version_total{hw_version="vmx-19"}`, nodes-1)
		r.awaitEvent("SucceededVSphereCheckVersions", "passes")
		if all := strings.Join(r.series("vsphere_"), "\n"); strings.Contains(all, "vmx-13") || strings.Contains(all, `"worker-7"`) {
			t.Error("vmx-13, or the deleted node, still has a series")
		}
	})
	r.step("a refused login is not retried for nodes, and its reason clears", func(t *testing.T) {
		r.site.SetCredentials(vcenter.User, vcenter.Password+"\n")
		r.site.Apply(r.cluster)
		r.awaitMetric(syncError("PasswordWithNewLine"), 1)
		r.awaitMetric(`vsphere_node_hw_version_total{hw_version="vmx-19"}`, nodes-1)
		logins := r.site.Counts().Logins
		r.site.AddNode("worker-new")
		r.site.Apply(r.cluster)
		r.awaitMetric(`vsphere_node_check_errors{check="CheckNodeVM",node="worker-new"}`, 0)
		world.Consistently(t, "no login is tried", time.Second, func() error { return world.Expect(r.site.Counts().Logins == logins, "one was") })

		r.site.SetCredentials(vcenter.User, vcenter.Password)
		r.site.Apply(r.cluster)
		r.awaitMetric(syncError("PasswordWithNewLine"), 0)
		r.awaitMetric(syncError("SyncError"), 0)
	})
	r.step("alerts are turned off", func(t *testing.T) {
		r.cluster.PatchSteward(t, "spec: {detector: {alerts: Disabled}}")
		r.awaitMetric("steward_detector_alerts_enabled", 0)
		r.awaitMetric("vsphere_problem_detector_disabled_alerts", 1)
		r.cluster.PatchSteward(t, "spec: {detector: null}")
		r.awaitMetric("steward_detector_alerts_enabled", 1)
	})
	r.step("a removed CSI driver quiets alerts and events, and its return starts a round", func(t *testing.T) {
		r.site.Driver.Spec.ManagementState = operatorv1.Removed
		r.site.Apply(r.cluster)
		r.awaitMetric("steward_detector_alerts_enabled", 0)
		r.site.SetDiskUUID("worker-5", false)
		r.awaitFindings("DiskUUIDOff worker-5")

		rounds := r.metrics()["steward_detector_rounds_total"]
		r.site.Driver.Spec.ManagementState = operatorv1.Managed
		r.site.Apply(r.cluster)
		r.awaitMetric("steward_detector_rounds_total", rounds+1)
		r.awaitMetric("steward_detector_alerts_enabled", 1)
		if events := strings.Join(r.events("ProblemFound"), "\n"); strings.Contains(events, "Node worker-5: disk.EnableUUID") {
			t.Errorf("an event was emitted:\n%s", events)
		}
	})
}

// restartInAFlood kills the operator while it has more findings than the report has room for, and takes vCenter away too.
func (r *rig) restartInAFlood(t *testing.T, findings int) {
	total := func(want int) v1alpha1.Report {
		return r.cluster.AwaitReport(t, fmt.Sprint("the report counts ", want), func(report v1alpha1.Report) error {
			return world.Expect(len(report.Findings)+int(report.OmittedFindings) == want, "it has %d and omits %d", len(report.Findings), report.OmittedFindings)
		})
	}
	total(findings)
	before, killed := r.events("ProblemFound"), time.Now()
	r.operator.Kill()
	r.site.Stop()
	r.site.SetDiskUUID("worker-9", false)
	r.site.SetHardware("worker-9", "vmx-13")
	// Times are stored in whole seconds.
	time.Sleep(time.Until(killed.Truncate(time.Second).Add(time.Second)))
	r.start()
	total(findings + 1)
	r.awaitEvent("ProblemFound", "Could not use vCenter")

	r.site.Start()
	r.awaitEvent("ProblemFound", "CheckNodeDiskUUID on Node worker-9")
	if now := r.events("ProblemFound"); len(now) != len(before)+2 {
		t.Errorf("want only the outage and the new fault after the first %d of:\n%s", len(before), strings.Join(now, "\n"))
	}
	r.site.SetDiskUUID("worker-9", true)
	total(findings)
	r.awaitMetric(`steward_detector_findings{check="CheckVersions",outcome="Fail"}`, float64(findings-1))
	world.Eventually(t, "every Problem is as old as before", func() error {
		for _, problem := range r.awaitProblems(findings) {
			if problem.Status.Since.After(killed) {
				return fmt.Errorf("%s dates from %v", problem.Name, problem.Status.Since)
			}
		}
		return nil
	})
}
