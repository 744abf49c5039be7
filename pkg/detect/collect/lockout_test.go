package collect_test

import (
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"clustersteward.io/operator/pkg/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
)

func (r *rig) logins() (count int) {
	for _, v := range r.VCenters {
		count += v.Counts().Logins
		v.ResetCounts()
	}
	return count
}

func TestARotatedPasswordIsRefusedAtMostThreeTimesInThreeMinutes(t *testing.T) {
	t.Parallel()
	r, random := newRig(t, vcenter.Spec{VCenters: 3, Nodes: 3, Hosts: 1}), rand.New(rand.NewPCG(1, 0))
	r.round()
	for _, v := range r.VCenters {
		v.SetLogin(vcenter.User, "new")
	}
	r.logins()
	var refusals []time.Time
	for range 200 {
		r.collect(collect.Round{Full: len(refusals) == 0 || random.IntN(2) == 0, Rescan: random.IntN(4) == 0, Timeout: patience})
		for range r.logins() {
			refusals = append(refusals, r.clock.Now())
		}
		r.clock.Step(time.Duration(random.IntN(20)) * time.Second)
	}
	for i := 3; i < len(refusals); i++ {
		if gap := refusals[i].Sub(refusals[i-3]); gap < 180*time.Second {
			t.Fatalf("refusal %d came %s after the third before it", i+1, gap)
		}
	}
	equal(t, "it keeps trying", len(refusals) > 10, true)

	r.SetCredentials(vcenter.User, "new")
	for _, v := range r.collect(collect.Round{Timeout: patience}).VCenters {
		wantProblem(t, v.Problem, "", "")
	}
}

func TestAPersonMayUseTheTryThatIsLeft(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	r.collector = collect.New(collect.Options{Clock: r.clock, Changed: func() {}, WatchWait: time.Minute, Lockout: new(collect.Lockout)})
	r.SetLogin(vcenter.User, "locked")
	began := r.clock.Now()
	equal(t, "the next try", r.round().Problem.RetryAt, began.Add(time.Minute).UTC().Truncate(time.Second))
	r.clock.Step(time.Minute)
	r.round()

	r.SetLogin(vcenter.User, vcenter.Password)
	wantProblem(t, r.round().Problem, snapshot.ReasonLogin, "refused")
	wantProblem(t, r.collect(collect.Round{Full: true, Rescan: true, Timeout: patience}).VCenters[0].Problem, "", "")
}

func TestCollectorsShareTheirRefusalsUnlessToldOtherwise(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	r.SetCredentials(vcenter.User, "only this test's, at "+r.Address())
	var checking sync.WaitGroup
	for range 8 {
		in := r.Input()
		checking.Go(func() {
			s := collect.New(collect.Options{Clock: r.clock}).Collect(t.Context(), in, collect.Round{Timeout: patience})
			equal(t, "the reason", s.VCenters[0].Problem.Reason, snapshot.ReasonLogin)
		})
	}
	checking.Wait()
	equal(t, "logins", r.logins(), 3)
}
