package check

import (
	"fmt"
	"path"
	"slices"
	"time"

	"clustersteward.io/operator/internal/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	clockWarnSeconds = 60
	clockFailSeconds = 300
)

const reasonSharedHost = "SharedHost"

func checkSpread(r *recorder) {
	if r.Model = r.controlPlane(); r.Cluster.Nodes.Problem == nil && len(r.Judged) < 2 {
		r.skip("The cluster has fewer than two control-plane VMs")
		return
	}
	nodes := r.hosted(r.nodes())
	for _, n := range nodes {
		onHost := slices.DeleteFunc(slices.Clone(nodes), func(other *site.Node) bool { return other.Host != n.Host })
		if len(onHost) > 1 && onHost[0] == n {
			advice := "Move them to separate hosts, and keep them there with a DRS anti-affinity rule."
			if cluster := n.Host.ComputeCluster; cluster == nil || len(cluster.Hosts) < len(onHost) {
				advice = "There are too few hosts to keep them apart. Add hosts, or accept the risk and silence this finding."
			}
			r.warn(ofObject(n.VCenter, n.Host.Ref).affecting(site.Names(onHost)...), reasonSharedHost,
				fmt.Sprintf("Control-plane nodes %s share host %s; if it fails, etcd can lose its quorum", list(site.Names(onHost)), n.Host.Path),
				inVSphere(advice))
		}
	}
	if slices.ContainsFunc(r.result.Findings, func(f Finding) bool { return f.Reason == reasonSharedHost }) {
		return
	}
	for _, n := range nodes {
		inCluster := slices.DeleteFunc(slices.Clone(nodes), func(other *site.Node) bool { return other.VCenter != n.VCenter || other.Host.Cluster != n.Host.Cluster })
		if n.Host.Cluster != "" && len(inCluster) > 1 && inCluster[0] == n {
			if cluster := r.cluster(n.VCenter, n.Host.Cluster); cluster != nil {
				r.keptApart(n.VCenter, cluster, inCluster)
			}
		}
	}
}

func (r *recorder) keptApart(v *site.VCenter, cluster *site.Cluster, nodes []*site.Node) {
	apart := true
	var vms []string
	for i, n := range nodes {
		vms = append(vms, n.VM.Name)
		for _, other := range nodes[:i] {
			apart = apart && separated(cluster, n.VM.ID, other.VM.ID)
		}
	}
	switch {
	case apart:
	case !cluster.DRS:
		r.note(fmt.Sprintf("No rule keeps the control plane apart in cluster %s, but DRS is off and will not move it", cluster.Path))
	default:
		r.warn(ofObject(v, cluster.Ref), "NoAntiAffinityRule",
			fmt.Sprintf("Control-plane nodes %s are on separate hosts, but no rule keeps DRS from bringing them together in cluster %s", list(site.Names(nodes)), cluster.Path),
			inVSphere(fmt.Sprintf("Keep them apart with a rule: %s.", r.apartRule(cluster, vms))))
	}
}

// apartRule spells the command that makes the rule or, if one of that name is there already, mends it.
func (r *recorder) apartRule(cluster *site.Cluster, vms []string) line {
	name := r.Cluster.Name + "-control-plane"
	create := r.govcRule(cluster, "create", name, "-enable", "-anti-affinity").on(vms...)
	if slices.ContainsFunc(cluster.Rules, func(rule snapshot.Rule) bool { return rule.Name == name }) {
		return r.govcRule(cluster, "remove", name).then(create)
	}
	return create
}

// separated reports whether an anti-affinity rule holds both VMs, or rules keep them on host groups that share no host.
func separated(cluster *site.Cluster, a, b string) bool {
	allowed := map[string][]string{}
	for _, rule := range cluster.Rules {
		if !rule.Enabled {
			continue
		}
		if slices.Contains(rule.Apart, a) && slices.Contains(rule.Apart, b) {
			return true
		}
		for _, vm := range []string{a, b} {
			if rule.HostGroup != "" && slices.Contains(cluster.VMGroups[rule.VMGroup], vm) {
				allowed[vm] = append(allowed[vm], cluster.HostGroups[rule.HostGroup]...)
			}
		}
	}
	return len(allowed) == 2 && !slices.ContainsFunc(allowed[a], func(host string) bool { return slices.Contains(allowed[b], host) })
}

func checkHostTime(r *recorder) {
	for _, v := range r.vcenters() {
		if abs(v.ClockOffset) > clockWarnSeconds {
			r.warn(ofVCenter(v), "ClocksDiffer", fmt.Sprintf("The clock of vCenter %s is %s that of the machine that ran the checks", v.Server, offset(v.ClockOffset)),
				inVSphere("Find which of the two is wrong, and give it a working time source."))
		}
	}
	for _, h := range r.hosts() {
		r.hostTime(h)
	}
}

func (r *recorder) hostTime(h *site.Host) {
	setUp := r.timeFix(h)

	// A host that agrees with either vCenter or this machine is not the one that is wrong.
	ahead := h.ClockOffset.Value
	if fromVCenter := ahead - h.VCenter.ClockOffset; abs(fromVCenter) < abs(ahead) {
		ahead = fromVCenter
	}
	if h.ClockOffset.Problem != nil {
		r.objectReadFailed(h.VCenter, h.Ref, "the clock of "+describe(h.Ref), h.ClockOffset.Problem, "ClockWrong")
		ahead = 0
	}
	wrong := fmt.Sprintf("The clock of host %s is %s the right time, and its VMs start with that time", h.Path, offset(ahead))
	switch source := h.Time; {
	case abs(ahead) > clockFailSeconds:
		r.fail(ofHost(h), "ClockWrong", wrong, setUp)
	case abs(ahead) > clockWarnSeconds:
		r.warn(ofHost(h), "ClockWrong", wrong, setUp)
	case source == nil:
		r.keepEarlier(Gap{VCenter: h.VCenter.Server, Object: h.Path, Reasons: []string{"NoTimeSource"}})
		r.unknown(ofHost(h), "TimeSourceUnreadable", "vCenter gives no time configuration for host "+h.Path, inVSphere("Grant the account System.Read on the host, or reconnect the host."))
	case source.PTPRunning:
	case source.NTPServers == 0:
		r.warn(ofHost(h), "NoTimeSource", fmt.Sprintf("Host %s has no NTP server and does not run PTP", h.Path), setUp)
	case !source.NTPRunning:
		r.warn(ofHost(h), "NoTimeSource", fmt.Sprintf("Host %s has an NTP server, but ntpd is not running", h.Path), setUp)
	}
}

func (r *recorder) timeFix(h *site.Host) fix {
	on := func(verb string) line { return r.govc(h.VCenter, h.Ref, verb, "-host", pattern(h.Ref)) }
	start := on("host.service").on("enable", "ntpd").then(on("host.service").on("restart", "ntpd"))
	if h.Time != nil && h.Time.NTPServers > 0 {
		return inVSphere(fmt.Sprintf("Make sure that %s can reach its NTP servers, and start its time service afresh: %s.", path.Base(h.Path), start))
	}
	// The shell refuses the line until the variable is set.
	setServer := append(on("host.date.change"), "-server", `"${NTP_SERVER:?}"`)
	return inVSphere(fmt.Sprintf("Give %s a time source. With NTP_SERVER set to your server's name, run %s.", path.Base(h.Path), setServer.then(start)))
}

func abs(n int64) int64 { return max(n, -n) }

func offset(seconds int64) string {
	if seconds < 0 {
		return span(time.Duration(seconds)*time.Second) + " behind"
	}
	return span(time.Duration(seconds)*time.Second) + " ahead of"
}
