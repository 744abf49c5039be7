package why_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vmware/govmomi/vim25/types"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

func testComplaints(t *testing.T, s *vcenter.Site, cluster *world.Cluster) {
	has := func(want ...string) func(v1alpha1.Report) error {
		return func(report v1alpha1.Report) error {
			var got []string
			for _, f := range report.Findings {
				if slices.Contains([]string{"CheckAlarms", "CheckFailedTasks", "CheckEvents"}, f.Check) {
					got = append(got, f.Reason)
				}
			}
			slices.Sort(got)
			clean := report.Summary.Unknown == 0 && !strings.Contains(fmt.Sprint(report), vcenter.Marker)
			return world.Expect(slices.Equal(got, want) && clean, "the report is %+v", report)
		}
	}
	s.SetPower("worker-2", "poweredOn")
	cluster.StartOperator(t, nil)
	cluster.AwaitReport(t, "vCenter has no complaint", has())

	s.Warn(time.Now(), "", "esx-1", vcenter.Extended("esx.problem.net.dvport.redundancy.lost", "12", "vmnic1"), "Physical NIC vmnic1 is down.")
	s.RunTask(time.Now(), vcenter.Account, "rhcos-a", "VirtualMachine.clone", &types.InvalidArgument{}, "guestinfo.ignition is "+vcenter.Marker)
	s.AddIssue("worker-1", vcenter.Extended("com.example.issue"), "Refused "+vcenter.Password)
	all := has("ConfigIssue", "TaskFailed", "WarningEvent")
	world.Must(t, all(runJSON[v1alpha1.Report](t, 1, "check", "--kubeconfig="+cluster.Kubeconfig)))
	cluster.AwaitReport(t, "the operator has all three", all)
}
