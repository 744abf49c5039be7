package check

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

var vsanCheck = Check{
	Name:    "CheckVSAN",
	Title:   "vSAN health",
	Group:   GroupStorage,
	Summary: "The vSAN under the cluster has no red health test, and no object that is inaccessible or has lost redundancy.",
	Details: "It reads the result of vSAN's own last test, and asks for a new one if that is more than two hours old. " +
		"vSAN counts the objects of every tenant, so these are warnings. A resync that only moves data is noted, and is no finding.",
	Matters:   "The datastore looks healthy while one more failure, or one more host in maintenance, would stop the nodes on it.",
	Fix:       "Open the cluster's Monitor, vSAN, Skyline Health in the vSphere Client. Take no host down until the objects are healthy.",
	Preflight: true,
	Reasons:   []Reason{vsanInaccessible, vsanRedundancyLost, vsanUnhealthy},
	run:       checkVSAN,
}

var (
	vsanInaccessible = Reason{
		Name:     "StorageObjectsInaccessible",
		Doc:      "vSAN cannot reach some of its objects. They may be any tenant's.",
		Explains: UnsettlesNode | BlocksAttaching | BlocksMounting,
	}
	vsanRedundancyLost = Reason{
		Name:     "StorageRedundancyLost",
		Doc:      "Some of vSAN's objects have fewer copies than their policy asks for. The finding says how far the resync is.",
		Explains: Slows,
	}
	vsanUnhealthy = Reason{
		Name:     "StorageHealthRed",
		Doc:      "One of vSAN's health tests is red, or it has objects in a state that is not healthy.",
		Explains: Slows | BlocksProvisioning,
	}
)

// harmlessStates are those of vSAN's objects that have all their copies, or that are another cluster's to judge.
var harmlessStates = []string{"datamove", "remoteAccessible", "nonavailabilityrelatedreconfig",
	"nonavailabilityrelatedincompliancewithpolicypending"}

func checkVSAN(in *reader, r *recorder) {
	r.skip("The cluster keeps nothing on vSAN")
	for _, v := range in.vcenters() {
		for _, d := range datastoresInUse(in.Model, v) {
			if d.Problem != nil {
				r.couldNotLookIn(v.Server, "the type of "+describe(d.Ref)+" is not known")
			}
			if d.Type != "vsan" {
				continue
			}
			r.skip("")
			serving := slices.DeleteFunc(slices.Clone(v.Clusters), func(c *site.Cluster) bool {
				_, hasVSAN := v.VSAN.Get()[c.ID]
				return !hasVSAN || !slices.ContainsFunc(c.Hosts, d.MountedOn)
			})
			if len(serving) == 0 {
				r.couldNotLookIn(v.Server, "the health of the vSAN that serves "+describe(d.Ref)+" was not read")
			}
			for _, c := range serving {
				judgeVSAN(r, c, d)
			}
		}
	}
}

func judgeVSAN(r *recorder, c *site.Cluster, d *site.Datastore) {
	health, name := c.VCenter.VSAN.Value[c.ID], "vSAN on "+describe(c.Ref)
	if health.Problem != nil {
		r.objectReadFailed(c.VCenter, c.Ref, "the health of "+name, health.Problem)
		return
	}
	var (
		s                     = ofObject(c.VCenter, c.Ref).affecting(site.Names(d.Nodes)...)
		look                  = fix.Do("Open the cluster's Monitor, vSAN, Skyline Health in the vSphere Client, and mend what it names")
		hold                  = fix.Do("Keep every other host out of maintenance until the objects are healthy")
		inaccessible, reduced int
		states, red           []string
	)
	for _, test := range health.Value.RedTests {
		red = append(red, "the test "+quote(test, "")+" is red")
	}
	for _, objects := range health.Value.Objects {
		switch n := int(objects.Count); {
		case objects.State == "inaccessible":
			inaccessible += n
		case strings.HasPrefix(objects.State, "reducedavailability"):
			reduced, states = reduced+n, append(states, objects.State)
		case !slices.Contains(harmlessStates, objects.State):
			red = append(red, fmt.Sprintf("it has %s in the state %s", count(n, "object"), objects.State))
		}
	}
	if inaccessible > 0 {
		r.warn(s, vsanInaccessible, fmt.Sprintf("%s cannot reach %s, of this cluster or of another tenant", name, count(inaccessible, "object")),
			fix.InVSphere(fix.Do("See whose they are under the cluster's Monitor, vSAN, Virtual Objects in the vSphere Client"), look, hold))
	}
	switch resync := health.Value.Resync; {
	case reduced > 0:
		message := fmt.Sprintf("%s has lost redundancy for %s (%s), and %s", name, count(reduced, "object"), list(states), describeResync(resync))
		if away := slices.DeleteFunc(slices.Clone(c.Hosts), (*site.Host).Usable); len(away) > 0 {
			message += ". Out of service: " + list(hostPaths(away))
		}
		r.warn(s, vsanRedundancyLost, message, fix.InVSphere(hold, look))
	case resync.Get().Objects > 0:
		r.note(name + " " + describeResync(resync))
	}
	if len(red) > 0 {
		r.warn(s, vsanUnhealthy, fmt.Sprintf("%s is not healthy: %s", name, list(red)),
			fix.InVSphere(look, fix.Do("Silence the test there").If("it does not apply to this site")))
	}
}

func describeResync(resync *snapshot.Section[snapshot.VSANResync]) string {
	switch left := resync.Get(); {
	case !resync.Known():
		return "did not say whether it is resyncing"
	case left.Objects == 0:
		return "is resyncing nothing"
	case left.Seconds <= 0:
		return fmt.Sprintf("has %s left to resync", size(left.Bytes))
	default:
		return fmt.Sprintf("has %s left to resync, in about %s", size(left.Bytes), text.Duration(time.Duration(left.Seconds)*time.Second))
	}
}
