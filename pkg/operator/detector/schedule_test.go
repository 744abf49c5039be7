package detector

import (
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

func TestFullRoundsFollowTheInterval(t *testing.T) {
	for interval, spec := range map[time.Duration]v1alpha1.DetectorSpec{15 * time.Minute: {}, time.Hour: {Interval: &metav1.Duration{Duration: time.Hour}}} {
		var s schedule
		start, steward := time.Now(), &v1alpha1.Steward{Spec: v1alpha1.StewardSpec{Detector: spec}}
		for _, step := range []struct {
			at   time.Duration
			full bool
		}{{0, true}, {interval - time.Second, false}, {interval, true}, {interval + time.Second, false}} {
			if round := s.next(collect.Input{}, steward, start.Add(step.at)); round.Full != step.full || round.Timeout != defaultTimeout {
				t.Errorf("at %s of %s: %+v", step.at, interval, round)
			}
		}
		if wait := s.wait(collect.Input{}, spec, start.Add(interval+time.Second)); wait != interval-time.Second {
			t.Errorf("waits %s of %s", wait, interval)
		}
	}
}

func TestAScaleUpStartsFewFullRounds(t *testing.T) {
	var s schedule
	start, full := time.Now(), 0
	for second := range 100 {
		var in collect.Input
		in.Cluster.Nodes.Value = []snapshot.Node{{Name: fmt.Sprint(second)}}
		if s.next(in, &v1alpha1.Steward{}, start.Add(time.Duration(second)*time.Second)).Full {
			full++
		}
	}
	if want := 1 + nodeRoundBurst + 1; full != want {
		t.Errorf("100 changes in 100 s start %d full rounds, want %d", full, want)
	}
}

func TestAFailedReadIsTriedAgainEverLessOften(t *testing.T) {
	for reason, want := range map[snapshot.Reason]string{
		snapshot.ReasonUnavailable:  "[10s 20s 40s 1m20s 2m40s 5m20s 10m40s 15m0s]",
		snapshot.ReasonNoPermission: "[15m0s 15m0s 15m0s 15m0s 15m0s 15m0s 15m0s 15m0s]",
	} {
		var s schedule
		var waits []time.Duration
		now, steward := time.Now(), &v1alpha1.Steward{}
		for range 8 {
			s.noteFailedReads([]v1alpha1.Finding{{Outcome: v1alpha1.Unknown, Reason: string(reason)}}, s.next(collect.Input{}, steward, now).Full, now)
			waits = append(waits, s.wait(collect.Input{}, steward.Spec.Detector, now))
			now = now.Add(waits[len(waits)-1])
		}
		if got := fmt.Sprint(waits); got != want {
			t.Errorf("%s: waits %s, want %s", reason, got, want)
		}
	}
}

func TestAClaimThatStaysPendingStartsAFullRoundAndSoDoesItsEnd(t *testing.T) {
	with := func(claims ...snapshot.Claim) (in collect.Input) {
		in.Cluster.StorageClasses.Value = []snapshot.StorageClass{{Name: "late", WaitsForConsumer: true}}
		in.Cluster.Claims = &snapshot.Section[[]snapshot.Claim]{Value: claims}
		return in
	}
	stuck := snapshot.Claim{Name: "apps/db", Class: "late", Pending: true, SelectedNode: "worker-0"}
	idle := with(snapshot.Claim{Name: "apps/unused", Class: "late", Pending: true}, snapshot.Claim{Name: "apps/nfs", Class: "other", Pending: true})
	var s schedule
	start := time.Now()
	for _, step := range []struct {
		what        string
		second      time.Duration
		in          collect.Input
		full, again bool
	}{
		{"the start", 0, idle, true, false},
		{"claims that vSphere is not asked for", 60, idle, false, false},
		{"a new claim", 61, with(stuck), false, true},
		{"it is bound in time", 65, with(), false, false},
		{"another new claim", 100, with(stuck), false, true},
		{"it stays", 115, with(stuck), true, false},
		{"it still does", 200, with(stuck), false, false},
		{"it is bound at last", 201, with(), true, false},
		{"the class is deleted", 202, collect.Input{}, true, false},
	} {
		now := start.Add(step.second * time.Second)
		full := s.next(step.in, &v1alpha1.Steward{}, now).Full
		if wait := s.wait(step.in, v1alpha1.DetectorSpec{}, now); full != step.full || (wait == troubleTime) != step.again {
			t.Errorf("%s: the round is full: %t, and the next follows in %s", step.what, full, wait)
		}
	}
}
