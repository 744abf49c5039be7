package check

var volumeTypesCheck = Check{
	Name:    "CountVolumeTypes",
	Title:   "Types of volume",
	Group:   GroupStorage,
	Summary: "Counts the ReadWriteMany and the zonal CSI volumes.",
	Details: "It cannot fail.",
	Matters: "File volumes need vSAN file services, and zonal ones tie pods to a zone.",
	Fix:     "There is nothing to fix. `oc get pv` lists them.",
	run:     countVolumeTypes,
}

func countVolumeTypes(in *reader, r *recorder) {
	if r.listed(in.Cluster.Volumes.Problem) {
		i := Count(in.Model)
		r.note(count(i.RWXVolumes, "ReadWriteMany volume"))
		r.note(count(i.ZonalVolumes, "zonal volume"))
	}
}
