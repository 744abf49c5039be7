package impact_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/vmware/govmomi/vim25/mo"
	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/impact"
	model "clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
)

var seeds = flag.Int("seeds", 12, "How many random sites each prediction is tried on.")

// randomSite scatters nodes, volumes and pods. It returns the hosts' names.
func randomSite(t *testing.T, random *rand.Rand) (s site, hosts []string) {
	s = vcenter.NewSite(t, vcenter.Spec{Nodes: 6 + random.IntN(8), Hosts: 3 + random.IntN(3), Volumes: 6})
	hosts = s.Zones[0].Hosts
	for _, n := range s.Nodes {
		s.Migrate(n.Name, hosts[random.IntN(len(hosts))])
	}
	worker := func() string { return s.Nodes[3+random.IntN(len(s.Nodes)-3)].Name }
	for _, volume := range s.Volumes[:4] {
		node := worker()
		attach(s, volume.Name, node)
		s.AddPod(vcenter.Pod{Name: "db-" + volume.Name, Node: node, Owner: "StatefulSet/db", Claims: []string{"data-" + volume.Name}})
	}
	for i := range 6 {
		nodes := make([]string, 1+random.IntN(4))
		for j := range nodes {
			nodes[j] = worker()
		}
		name := fmt.Sprint("app", i)
		s.AddBudget(name, 1+random.IntN(len(nodes)), deploy(s, name, nodes...)...)
	}
	for _, n := range s.Nodes {
		s.AddPod(vcenter.Pod{Name: "agent-" + n.Name, Node: n.Name, Owner: "DaemonSet/agent"})
	}
	return s, hosts
}

// outcome is what a loss costs.
type outcome struct {
	Nodes, Claims, BrokenBudgets []string
	Workloads                    []impact.Workload
	QuorumLost                   bool
}

// kill takes a host away. What that costs is read off the simulator's VMs and the cluster's objects, not off our model.
func kill(s site, host string) (cost outcome) {
	s.SetHostConnection(host, "notResponding")
	masters := 0
	for _, n := range s.Nodes {
		s.EditVM(n.Name, func(vm *mo.VirtualMachine) {
			if vm.Runtime.ConnectionState != snapshot.Connected {
				cost.Nodes = append(cost.Nodes, n.Name)
			} else if strings.HasPrefix(n.Name, "master") {
				masters++
			}
		})
	}
	cost.QuorumLost = masters < 2
	for _, node := range cost.Nodes {
		s.SetReady(node, corev1.ConditionUnknown)
	}
	for _, a := range s.Attachments {
		if slices.Contains(cost.Nodes, a.Spec.NodeName) {
			cost.Claims = append(cost.Claims, "apps/data-"+*a.Spec.Source.PersistentVolumeName)
		}
	}
	lost, total := map[string]int{}, map[string]int{}
	for _, pod := range s.Pods {
		name, _, _ := strings.Cut(pod.Name, "-")
		if total[name]++; slices.Contains(cost.Nodes, pod.Spec.NodeName) && name != "agent" {
			lost[name]++
		}
	}
	for name := range lost {
		kind := map[bool]string{true: "StatefulSet", false: "Deployment"}[name == "db"]
		cost.Workloads = append(cost.Workloads, impact.Workload{Kind: kind, Namespace: "apps", Name: name, Lost: lost[name], Total: total[name]})
	}
	for _, budget := range s.Budgets {
		if total[budget.Name]-lost[budget.Name] < budget.Spec.MinAvailable.IntValue() {
			cost.BrokenBudgets = append(cost.BrokenBudgets, "apps/"+budget.Name)
		}
	}
	slices.Sort(cost.Nodes)
	slices.SortFunc(cost.Workloads, func(a, b impact.Workload) int { return strings.Compare(a.Name, b.Name) })
	return cost
}

func TestAPredictedLossIsWhatHappens(t *testing.T) {
	t.Parallel()
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 16))
			s, hosts := randomSite(t, random)
			host := hosts[random.IntN(len(hosts))]
			answer := ask(t, s.SnapshotWithHistory(), false, "host/"+host)
			predicted := outcome{Nodes: answer.Nodes, Claims: answer.Claims, Workloads: answer.Workloads}
			for _, r := range answer.Reasons {
				if predicted.QuorumLost = predicted.QuorumLost || r.Reason == "QuorumLost"; r.Reason == "BudgetBroken" {
					predicted.BrokenBudgets = append(predicted.BrokenBudgets, strings.Fields(r.Message)[1])
				}
			}

			happened := kill(s, host)
			if diff := cmp.Diff(happened, predicted, cmpopts.EquateEmpty()); diff != "" || happened.QuorumLost && answer.Verdict != impact.Unsafe {
				t.Errorf("%s of %s (-happened +predicted):\n%s", answer.Verdict, host, diff)
			}
			// The detector, looking at the damage, must name the same victims.
			var found v1alpha1.Affects
			hostState, _ := check.Named("CheckHostState")
			for _, f := range check.Run(model.New(s.Snapshot()), []check.Check{hostState}, v1alpha1.Thresholds{})[0].Findings {
				if f.Affects != nil {
					found = *f.Affects
				}
			}
			if diff := cmp.Diff([][]string{found.Nodes, found.Claims}, [][]string{answer.Nodes, answer.Claims}, cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("%s (-found afterwards +predicted):\n%s", host, diff)
			}
		})
	}
}
