package check

import (
	"fmt"
	"path"
	"time"

	"clustersteward.io/operator/pkg/detect/site"
)

const (
	clockWarnSeconds = 60
	clockFailSeconds = 300
)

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
