package check

import (
	"cmp"
	"fmt"
	"slices"

	"clustersteward.io/operator/pkg/detect/reason"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

func checkAlarms(r *recorder) {
	// This leaves out the hosts that vCenter has lost, whose alarms would only repeat that.
	for _, h := range r.hosts() {
		if h.State == nil {
			r.couldNotLook("the alarms of " + describe(h.Ref) + " were not read")
			continue
		}
		r.alarms(h.VCenter, ofHost(h), h.Ref, h.State.Alarms, func(a snapshot.Alarm) bool {
			return a.SystemName == "alarm.StorageConnectivityAlarm" && r.storageIsDown(h.VCenter)
		})
	}
	for _, v := range r.vcenters() {
		for _, used := range r.datastoresInUse(v) {
			d := r.datastore(v, used.ID)
			if d == nil {
				continue
			}
			if d.State == nil {
				r.couldNotLook("the alarms of " + describe(d.Ref) + " were not read")
				continue
			}
			r.alarms(v, ofObject(v, d.Ref), d.Ref, d.State.Alarms, func(a snapshot.Alarm) bool {
				usage := a.SystemName == "alarm.DatastoreDiskUsageAlarm" || a.Name == "Datastore usage on disk"
				return usage && len(r.findings(func(other *recorder) { other.capacity(v, d) })) > 0 || !usage && len(cutOff(d)) > 0
			})
		}
	}
}

// alarms warns of an object's red alarms, less those that another finding says already.
func (r *recorder) alarms(v *site.VCenter, s subject, object snapshot.Ref, alarms []snapshot.Alarm, said func(snapshot.Alarm) bool) {
	var names []string
	for _, a := range slices.DeleteFunc(slices.Clone(alarms), said) {
		names = append(names, fmt.Sprintf("%q", cmp.Or(a.Name, a.ID)))
	}
	if len(names) > 0 {
		r.warn(s, reason.RedAlarm, fmt.Sprintf("vCenter has %s on %s that nobody has acknowledged: %s", count(len(names), "red alarm"), describe(object), list(sortedSet(names))),
			inVSphere(fmt.Sprintf("Look at the details with %s. Mend the cause, or acknowledge the alarm if it is known.", r.govc(v, object, "alarms", pattern(object)))))
	}
}
