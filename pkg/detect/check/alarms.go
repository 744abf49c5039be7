package check

import (
	"cmp"
	"fmt"
	"slices"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/govc"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

var alarmsCheck = Check{
	Name:      "CheckAlarms",
	Title:     "Red alarms",
	Group:     GroupRunning,
	Summary:   "vCenter has no red alarm on the hosts and datastores in use.",
	Details:   "It warns of red alarms that nobody has acknowledged, unless another finding already says the same.",
	Matters:   "vCenter knows of failing hardware that the cluster cannot see.",
	Fix:       "Read it with `govc alarms OBJECT`. Mend the cause, or acknowledge the alarm.",
	Preflight: true,
	Reasons:   []Reason{redAlarm},
	run:       checkAlarms,
}

var redAlarm = Reason{
	Name:     "RedAlarm",
	Doc:      "vCenter has a red alarm on a host or datastore in use, and nobody has acknowledged it.",
	Explains: Nothing,
}

func checkAlarms(in *reader, r *recorder) {
	// This leaves out the hosts that vCenter has lost, whose alarms would only repeat that.
	for _, h := range in.hosts() {
		if h.State == nil {
			r.couldNotLook("the alarms of " + describe(h.Ref) + " were not read")
			continue
		}
		reportAlarms(r, h.VCenter, ofHost(h), h.Ref, h.State.Alarms, func(a snapshot.Alarm) bool {
			return a.SystemName == "alarm.StorageConnectivityAlarm" && storageIsDown(in.Model, h.VCenter)
		})
	}
	for _, v := range in.vcenters() {
		for _, used := range datastoresInUse(in.Model, v) {
			d := in.datastore(v, used.ID)
			if d == nil {
				continue
			}
			if d.State == nil {
				r.couldNotLook("the alarms of " + describe(d.Ref) + " were not read")
				continue
			}
			reportAlarms(r, v, ofObject(v, d.Ref), d.Ref, d.State.Alarms, func(a snapshot.Alarm) bool {
				usage := a.SystemName == "alarm.DatastoreDiskUsageAlarm" || a.Name == "Datastore usage on disk"
				return usage && len(in.findings(func(in *reader, r *recorder) { judgeCapacity(in, r, v, d) })) > 0 || !usage && len(cutOff(d)) > 0
			})
		}
	}
}

// reportAlarms warns of an object's red alarms, less those that another finding says already.
func reportAlarms(r *recorder, v *site.VCenter, s subject, object snapshot.Ref, alarms []snapshot.Alarm, said func(snapshot.Alarm) bool) {
	var names []string
	for _, a := range slices.DeleteFunc(slices.Clone(alarms), said) {
		names = append(names, fmt.Sprintf("%q", cmp.Or(a.Name, a.ID)))
	}
	if len(names) > 0 {
		r.warn(s, redAlarm, fmt.Sprintf("vCenter has %s on %s that nobody has acknowledged: %s", count(len(names), "red alarm"), describe(object), list(sortedSet(names))),
			fix.InVSphere(fix.Run("Look at the details", govc.In(v, object, "alarms", govc.Object(object))),
				fix.Do("Mend the cause, or acknowledge the alarm if it is known")))
	}
}
