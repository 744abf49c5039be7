package collect_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"
	"time"

	"clustersteward.io/operator/pkg/detect/collect"
	reader "clustersteward.io/operator/pkg/detect/collect/vcenter"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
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
	r.collector = collect.New(collect.Options{Clock: r.clock, Changed: func() {}, WatchWait: time.Minute})
	r.SetLogin(vcenter.User, "locked")
	began := r.clock.Now()
	equal(t, "the next try", r.round().Problem.RetryAt, began.Add(time.Minute).UTC().Truncate(time.Second))
	r.clock.Step(time.Minute)
	r.round()

	r.SetLogin(vcenter.User, vcenter.Password)
	wantProblem(t, r.round().Problem, snapshot.ReasonLogin, "refused")
	wantProblem(t, r.collect(collect.Round{Full: true, Rescan: true, Timeout: patience}).VCenters[0].Problem, "", "")
}

func TestCollectorsWithOneLockoutShareTheirRefusals(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{})
	r.SetCredentials(vcenter.User, "wrong")
	lockout := &reader.Lockout{}
	var checking sync.WaitGroup
	for range 8 {
		in := r.Input()
		checking.Go(func() {
			s := collect.New(collect.Options{Clock: r.clock, Lockout: lockout}).Collect(t.Context(), in, collect.Round{Timeout: patience})
			equal(t, "the reason", s.VCenters[0].Problem.Reason, snapshot.ReasonLogin)
		})
	}
	checking.Wait()
	equal(t, "logins", r.logins(), 3)
}

// runOnce is a command's run: it shares nothing with another but the file.
func (r *rig) runOnce(in collect.Input, file string) (*snapshot.Problem, error) {
	lockout := &reader.Lockout{File: file}
	collector := collect.New(collect.Options{Clock: r.clock, Lockout: lockout})
	defer collector.Close(r.t.Context())
	return collector.Collect(r.t.Context(), in, collect.Round{Timeout: patience}).VCenters[0].Problem, lockout.FileErr()
}

func TestRunsShareTheirRefusalsThroughAFile(t *testing.T) {
	t.Parallel()
	r, file := newRig(t, vcenter.Spec{Nodes: 3, Hosts: 1}), filepath.Join(t.TempDir(), "new", "logins.json")
	run := func(user, password string) *snapshot.Problem {
		r.SetCredentials(user, password)
		problem, err := r.runOnce(r.Input(), file)
		world.Must(t, err)
		return problem
	}
	together := func(want func(*snapshot.Problem) bool) {
		var running sync.WaitGroup
		for range 6 {
			in := r.Input()
			running.Go(func() {
				if problem, err := r.runOnce(in, file); err != nil || !want(problem) {
					t.Errorf("got %+v and %v", problem, err)
				}
			})
		}
		running.Wait()
	}
	together(func(p *snapshot.Problem) bool { return p == nil })

	r.logins()
	r.SetCredentials(vcenter.User, "wrong")
	together(func(p *snapshot.Problem) bool { return p != nil && p.Reason == snapshot.ReasonLogin })
	wantProblem(t, run(vcenter.User, "wrong too"), snapshot.ReasonLogin, "try again after")
	equal(t, "logins of seven runs", r.logins(), 3)
	wantProblem(t, run("other@vsphere.local", "wrong"), snapshot.ReasonLogin, "password was refused")

	// A Secret that has changed is tried at once, but the account is never refused a fifth time.
	r.Credentials.ResourceVersion = "mended"
	wantProblem(t, run(vcenter.User, vcenter.Password), "", "")
	r.logins()
	for _, version := range []string{"a", "b", "c"} {
		r.Credentials.ResourceVersion = version
		run(vcenter.User, "wrong")
	}
	equal(t, "logins with three new Secrets", r.logins(), 1)

	r.clock.Step(180 * time.Second)
	wantProblem(t, run(vcenter.User, vcenter.Password), "", "")
}

func TestTheFileOfRefusalsDoesNotDependOnThePassword(t *testing.T) {
	t.Parallel()
	r := newRig(t, vcenter.Spec{Nodes: 3, Hosts: 1})
	stored := func(password string) string {
		file := filepath.Join(t.TempDir(), "logins.json")
		r.SetCredentials(vcenter.User, password)
		_, err := r.runOnce(r.Input(), file)
		world.Must(t, err)
		data, err := os.ReadFile(file)
		world.Must(t, err)
		// The ID is random.
		return regexp.MustCompile(`"id":"[A-Z2-7]{26}"`).ReplaceAllString(string(data), "")
	}
	one := stored("one")
	equal(t, "what another password stores", stored("a longer one"), one)
	equal(t, "a refusal was stored", one != stored(vcenter.Password), true)
}

func TestAFileThatIsNoRecordOfLoginsIsKeptAndStopsNoLogin(t *testing.T) {
	t.Parallel()
	r, file := newRig(t, vcenter.Spec{Nodes: 3, Hosts: 1}), world.WriteFile(t, "notes.txt", "my notes")
	problem, err := r.runOnce(r.Input(), file)
	equal(t, "a good login works", problem == nil && err == nil, true)
	r.SetCredentials(vcenter.User, "wrong")
	if _, err := r.runOnce(r.Input(), file); err == nil {
		t.Error("nothing says that the refusal was not recorded")
	}
	data, err := os.ReadFile(file)
	world.Must(t, err)
	equal(t, "the file", string(data), "my notes")
}
