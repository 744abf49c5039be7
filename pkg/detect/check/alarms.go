package check

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/govc"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

var alarmsCheck = Check{
	Name:    "CheckAlarms",
	Title:   "Red alarms and configuration issues",
	Group:   GroupRunning,
	Summary: "vCenter has no red alarm or configuration issue on the VMs, hosts, datastores and compute clusters in use, or on itself.",
	Details: "It warns of red alarms that nobody has acknowledged, and of configuration issues, unless another finding already says the same. " +
		"Routine ones, such as a busy VM or a host with SSH turned on, are only noted.",
	Matters:   "vCenter knows of failing hardware, and of its own failing services, that the cluster cannot see.",
	Fix:       "Read it with `govc alarms OBJECT`. Mend the cause, or acknowledge the alarm.",
	Preflight: true,
	Reasons:   []Reason{redAlarm, configIssue},
	run:       checkAlarms,
}

var (
	redAlarm = Reason{
		Name:     "RedAlarm",
		Doc:      "vCenter has a red alarm on an object in use, or on itself, and nobody has acknowledged it.",
		Explains: Nothing,
	}
	configIssue = Reason{
		Name:     "ConfigIssue",
		Doc:      "vCenter shows a configuration issue on an object in use, or on itself. The finding quotes it.",
		Explains: Nothing,
	}
)

// flagReader reports the alarms and issues of one object after another.
type flagReader struct {
	*reader
	routine []string
}

func checkAlarms(in *reader, r *recorder) {
	flags := &flagReader{reader: in}
	// This leaves out the hosts that vCenter has lost, whose alarms would only repeat that.
	for _, h := range in.hosts() {
		if h.State == nil {
			r.couldNotLook("the alarms of " + describe(h.Ref) + " were not read")
			continue
		}
		flags.judge(h.VCenter, inUse{h.Ref, ofHost(h)}, func(a snapshot.Alarm) bool {
			return a.SystemName == "alarm.StorageConnectivityAlarm" && storageIsDown(in.Model, h.VCenter)
		})
	}
	for _, v := range in.vcenters() {
		flags.judgeDatastores(v)
		flags.judgeTheRest(v)
	}
	if len(flags.routine) > 0 {
		r.note("Routine: " + text.List(sortedSet(flags.routine), maxQuoted))
	}
}

func (in *flagReader) judgeDatastores(v *site.VCenter) {
	for _, used := range datastoresInUse(in.Model, v) {
		d := in.datastore(v, used.ID)
		if d == nil {
			continue
		}
		if d.State == nil {
			in.report.couldNotLook("the alarms of " + describe(d.Ref) + " were not read")
			continue
		}
		in.judge(v, inUse{d.Ref, ofObject(v, d.Ref)}, func(a snapshot.Alarm) bool {
			usage := a.SystemName == "alarm.DatastoreDiskUsageAlarm" || a.Name == "Datastore usage on disk"
			return usage && len(in.findings(func(in *reader, r *recorder) { judgeCapacity(in, r, v, d) })) > 0 || !usage && len(cutOff(d)) > 0
		})
	}
}

// judgeTheRest is for the nodes' VMs, the compute clusters and vCenter itself.
func (in *flagReader) judgeTheRest(v *site.VCenter) {
	if v.Flagged == nil {
		in.report.couldNotLookIn(v.Server, "only the alarms of hosts and datastores were read")
		return
	}
	for _, vm := range v.VMs {
		// CheckNodeState and CheckHostState say all of a VM that vCenter cannot open.
		if vm.Node != nil && (vm.Running() && !vm.Unreachable() || vm.Stopped()) {
			in.judge(v, inUse{vm.Ref, ofNode(vm.Node)}, nil)
		}
	}
	unread := func(name string, p *snapshot.Problem) {
		if p != nil {
			in.report.keepEarlier(Gap{VCenter: v.Server, Object: name})
			in.report.couldNotLook("the alarms of " + name + " could not be read: " + p.Message)
		}
	}
	for _, c := range v.Clusters {
		unread(c.Path, c.Problem)
		in.judge(v, inUse{c.Ref, ofObject(v, c.Ref)}, nil)
	}
	unread(v.Server, v.Flagged.Problem)
	in.judge(v, inUse{v.Root, ofVCenter(v)}, nil)
}

// flagsOf returns an object's alarms and issues.
func flagsOf(v *site.VCenter, id string) snapshot.Flags {
	flags := v.Flagged.Get()[id]
	if h := v.Host(id); h != nil && h.State != nil {
		flags.Alarms = h.State.Alarms
	} else if d := v.Datastore(id); d != nil && d.State != nil {
		flags.Alarms = d.State.Alarms
	}
	return flags
}

// judge warns of an object's flags, less those that another finding says already. said, if set, knows of more such alarms.
func (in *flagReader) judge(v *site.VCenter, object inUse, said func(snapshot.Alarm) bool) {
	var alarms, issues []string
	keep := func(to *[]string, kind, words string) {
		if routine.Has(kind) {
			in.routine = append(in.routine, words)
		} else if !in.said(object.subject, saidAs(kind)) {
			*to = append(*to, words)
		}
	}
	flags, name := flagsOf(v, object.ID), describe(object.Ref)
	if object.subject.kind == KindVCenter {
		name = "itself"
	}
	for _, a := range flags.Alarms {
		if said == nil || !said(a) {
			keep(&alarms, a.SystemName, fmt.Sprintf("%q", cmp.Or(a.Name, a.ID))+raisedBy(v, a))
		}
	}
	for _, issue := range flags.Issues {
		keep(&issues, issue.Type, quote(issue.Text, issue.Type))
	}
	if len(alarms) > 0 {
		in.report.warn(object.subject, redAlarm,
			fmt.Sprintf("vCenter has %s on %s that nobody has acknowledged: %s", count(len(alarms), "red alarm"), name, list(sortedSet(alarms))),
			fix.InVSphere(fix.Run("Look at the details", govc.In(v, object.Ref, "alarms", govc.Object(object.Ref))),
				fix.Do("Mend the cause, or acknowledge the alarm if it is known")))
	}
	if len(issues) > 0 {
		in.report.warn(object.subject, configIssue,
			fmt.Sprintf("vCenter shows %s on %s: %s", count(len(issues), "configuration issue"), name, text.List(sortedSet(issues), maxQuoted)),
			fix.InVSphere(fix.Do("Open the object's Monitor, All Issues in the vSphere Client, and mend what it names")))
	}
}

// raisedBy returns the words of the event that raised an alarm, which name the part at fault where the alarm does not.
func raisedBy(v *site.VCenter, a snapshot.Alarm) string {
	warnings := ptr.Deref(v.History.Get().Warnings, snapshot.Troubles{}).List
	if i := slices.IndexFunc(warnings, func(t snapshot.Trouble) bool { return t.Key == a.Event }); i >= 0 {
		return " (" + quote(warnings[i].Text, warnings[i].Type) + ")"
	}
	return ""
}
