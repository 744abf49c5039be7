// Command demo shows the built operator at work on a real API server and a simulated vCenter. "make demo" runs it.
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"clustersteward.io/operator/internal/testing/vcenter"
	"clustersteward.io/operator/internal/testing/world"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

func main() {
	keep := flag.Bool("keep", false, "Leave everything running until interrupted.")
	record := flag.String("record", "", "Only write a snapshot of the faulty vCenter to this file.")
	flag.Parse()
	os.Exit(perform(func(t world.T) {
		if *record != "" {
			recordSnapshot(t, *record)
		} else {
			demonstrate(t, *keep)
		}
	}))
}

// planted is how many findings faultySite gives.
const planted = 5

func faultySite(t world.T) *vcenter.Site {
	site := vcenter.NewSite(t, vcenter.Spec{Nodes: 12, Zones: 2, OtherVMs: 20})
	site.SetDiskUUID("worker-1", false)
	site.Revoke("net-b", "Network.Assign")
	site.SetSpace("ds-a", 4<<40, 200<<30, 1<<40)
	site.AddSnapshot("worker-4", "before patching", time.Now().AddDate(0, 0, -41))
	site.Migrate("master-2", "esx-1")
	return site
}

func recordSnapshot(t world.T, path string) {
	var saved strings.Builder
	world.Must(t, faultySite(t).Snapshot().Write(&saved))
	world.Must(t, os.WriteFile(path, []byte(saved.String()), 0o644))
}

func demonstrate(t world.T, keep bool) {
	say("Starting etcd, kube-apiserver and a simulated vCenter with %d planted faults", planted)
	cluster, site := world.NewCluster(t), faultySite(t)
	cluster.InstallOpenShift(t)
	site.Apply(cluster)

	say("Applying manifests/ and starting the operator as its service account")
	cluster.InstallSteward(t)
	cluster.StartOperator(t, nil)
	oc := func(args ...string) {
		fmt.Printf("\n$ oc %s\n%s", strings.Join(args, " "), cluster.OC(t, args...))
	}
	shown := func(text string) {
		world.Eventually(t, "the ClusterOperator says "+text, func() error {
			operator, err := cluster.ClusterOperator(t)
			if err != nil {
				return err
			}
			return world.Expect(strings.Contains(fmt.Sprint(operator.Status.Conditions), text) && len(operator.Status.Versions) > 0, "it has %v", operator.Status.Conditions)
		})
	}
	shown("2 failed, 3 warned")
	oc("get", "clusteroperator", "steward")
	oc("get", "problemreport")
	fmt.Printf("\n$ operator check\n%s", world.Exec(t, world.Binary(t), nil, "check", "--kubeconfig", cluster.Kubeconfig).Stdout)

	live := func(story, reason string, present bool, change func()) {
		say("%s", story)
		began := time.Now()
		change()
		cluster.AwaitReport(t, "the report follows", func(report v1alpha1.Report) error {
			return world.Expect(present == slices.ContainsFunc(report.Findings, func(f v1alpha1.Finding) bool { return f.Reason == reason }), "it has %v", report.Findings)
		})
		fmt.Printf("The ProblemReport followed after %.1f s.\n", time.Since(began).Seconds())
	}
	live("Repairing worker-1 in vCenter", "DiskUUIDOff", false, func() { site.SetDiskUUID("worker-1", true) })
	live("Someone limits the memory of master-0", "MemoryLimited", true, func() { site.SetMemoryLimit("master-0", 4096) })
	live("They lift the limit again", "MemoryLimited", false, func() { site.SetMemoryLimit("master-0", -1) })
	shown("1 failed, 3 warned")
	oc("get", "events", "-n", world.OperatorNamespace, "--field-selector", "reason=ProblemCleared", "-o", "custom-columns=MESSAGE:.message")
	oc("get", "problemreport")

	if keep {
		say("All is still running. Press Ctrl-C to stop it. In another terminal:")
		fmt.Printf("  export KUBECONFIG=%s PATH=%s:$PATH\n  oc get problemreport cluster -o yaml\n", cluster.Kubeconfig, os.Getenv("KUBEBUILDER_ASSETS"))
		<-t.Context().Done()
	}
	say("Cleaning up")
}

func say(format string, args ...any) { fmt.Printf("\n==> "+format+"\n", args...) }
