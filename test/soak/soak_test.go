// Package soak_test runs all four processes under random faults, and the detector through random incidents. "make soak" runs both at length.
package soak_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

var (
	seed   = flag.Uint64("seed", 1, "Decides the order of the faults and the pauses between them.")
	rounds = flag.Int("rounds", 1, "How many times each fault strikes.")
)

// fault strikes, and returns what ends it. Nothing else helps the processes to recover.
type fault struct {
	name   string
	strike func() (end func())
}

func (e *estate) faults() []fault {
	once := func(do func()) func() func() { return func() func() { do(); return func() {} } }
	until := func(do, end func()) func() func() { return func() func() { do(); return end } }
	charts := func(f chartserver.Fault) func() { return func() { e.charts.SetFault(f) } }
	faults := []fault{
		{"restart the API server", until(e.StopAPIServer, func() { e.StartAPIServer(e.t) })},
		{"drop vCenter", until(e.site.Stop, e.site.Start)},
		{"hang vCenter", until(func() { e.site.Fail(vcenter.Hang) }, e.site.Heal)},
		{"restart vCenter", once(e.site.Restart)},
		{"drop the chart server", until(charts(chartserver.Drop), charts(chartserver.Healthy))},
		{"hang the chart server", until(charts(chartserver.Hang), charts(chartserver.Healthy))},
		{"drop the connector", until(e.connector.Drop, e.connector.Restore)},
		{"hang the connector", until(e.connector.Hang, e.connector.Restore)},
		{"drop the hub", until(e.member.Link.Drop, e.member.Link.Restore)},
		{"hang the hub", until(e.member.Link.Hang, e.member.Link.Restore)},
		{"rotate the vCenter password", once(e.rotateVCenterPassword)},
		{"rotate the chart server's password", once(e.rotateChartPassword)},
		{"rotate the connector's CA", once(func() { world.Must(e.t, e.connector.RotateCA()) })},
		{"rotate the hub's token", once(e.register)},
	}
	for _, p := range e.pairs {
		faults = append(faults, fault{"kill the leader of " + p.launch.Account, once(p.killLeader)})
	}
	return faults
}

func TestEverythingConvergesAndNothingIsLostOrTold(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(*seed, 0))
	pause := func() { time.Sleep(time.Duration(random.Int64N(int64(time.Second)))) }
	e := newEstate(t)
	e.converge()
	kept := e.identities()

	for round := range *rounds {
		faults := e.faults()
		for _, i := range random.Perm(len(faults)) {
			t.Logf("seed %d, round %d: %s", *seed, round+1, faults[i].name)
			// Work is under way when the fault strikes, and more arrives while it lasts.
			e.change()
			pause()
			end := faults[i].strike()
			e.changeOutside()
			pause()
			end()
			e.tend()
			e.requireWhole(kept)
		}
		e.change()
		e.converge()
		e.requireWhole(kept)
	}

	told := e.everythingTold()
	if crash := regexp.MustCompile(`(?s)(panic:|Observed a panic|fatal error:|WARNING: DATA RACE).{0,1000}`).FindString(told); crash != "" {
		t.Errorf("a process crashed: %s", crash)
	}
	for secret, kind := range e.secrets {
		if at := strings.Index(told, secret); at >= 0 {
			t.Errorf("%s is told: %s", kind, told[max(at-300, 0):min(at+100, len(told))])
		}
	}
}
