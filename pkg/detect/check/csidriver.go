package check

import "clustersteward.io/operator/pkg/detect/fix"

var csiDriverCheck = Check{
	Name:    "CheckCSIDriver",
	Title:   "A second CSI driver",
	Group:   GroupStorage,
	Summary: "The vSphere CSI driver that is registered is OpenShift's own.",
	Details: "It looks for the annotation by which OpenShift knows its own CSIDriver object. Only commands run it. It is skipped " +
		"where the ClusterCSIDriver is absent or `Removed`, which is how a cluster chooses another driver.",
	Matters: "OpenShift does not start its own driver beside another of the same name, and holds back upgrades.",
	Fix:     "Follow OpenShift's procedure for removing a third-party vSphere CSI driver. Volumes and their claims stay.",
	Reasons: []Reason{foreignDriver},
	run:     checkCSIDriver,
}

var foreignDriver = Reason{
	Name:     "ForeignDriver",
	Doc:      "A vSphere CSI driver is registered that OpenShift did not install.",
	Explains: Nothing,
}

func checkCSIDriver(in *reader, r *recorder) {
	if !in.hasNeighbours() {
		return
	}
	switch driver := in.Cluster.Neighbours.Driver; {
	case !r.readAsUser(driver.Problem):
	case driver.Value.Name == "":
		r.skip("No vSphere CSI driver is registered, or OpenShift's is not known to be wanted")
	case !driver.Value.ByOpenShift:
		r.warn(subject{kind: "CSIDriver", name: driver.Value.Name}, foreignDriver,
			"CSIDriver "+driver.Value.Name+" was not installed by OpenShift, which does not start its own beside it, and holds back upgrades",
			fix.InCluster(fix.Do("Follow OpenShift's procedure for removing a third-party vSphere CSI driver. Keep every volume and claim").
				If("volumes need not be made or attached until OpenShift's driver has started")))
	}
}
