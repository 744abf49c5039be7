package world

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
)

// AwaitReport waits until check accepts the status of the ProblemReport, and returns it.
func (c *Cluster) AwaitReport(t T, what string, check func(v1alpha1.Report) error) (report v1alpha1.Report) {
	t.Helper()
	client, err := crclient.New(c.Config, v1alpha1.GroupVersion.WithResource("problemreports"), &v1alpha1.ProblemReport{}, &v1alpha1.ProblemReportList{})
	Must(t, err)
	Eventually(t, what, func() error {
		stored, err := client.In("").Get(t.Context(), v1alpha1.SingletonName, metav1.GetOptions{})
		if err != nil {
			return err
		}
		report = stored.Status
		return check(report)
	})
	return report
}
