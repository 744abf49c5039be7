package process

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/utils/clock"
	clocktesting "k8s.io/utils/clock/testing"

	"clustersteward.io/operator/test/framework/world"
)

func TestLease(t *testing.T) {
	c := world.NewCluster(t)
	c.InstallOpenShift(t)
	seconds := func(n float64) metav1.Duration {
		return metav1.Duration{Duration: time.Duration(n * float64(time.Second))}
	}
	quick := configv1.LeaderElection{LeaseDuration: seconds(600), RenewDeadline: seconds(60), RetryPeriod: seconds(0.1)}
	elect := func(t *testing.T, name string, file configv1.LeaderElection) leaderelection.LeaderElectionConfig {
		t.Helper()
		election, err := electionFor(t.Context(), c.Config, file, "default", name)
		world.Must(t, err)
		return election
	}
	holder := func(t *testing.T, name string) string {
		t.Helper()
		lease, err := c.Kube.CoordinationV1().Leases("default").Get(t.Context(), name+"-lock", metav1.GetOptions{})
		world.Must(t, err)
		return *lease.Spec.HolderIdentity
	}

	t.Run("it is kept until the work has finished, and then released", func(t *testing.T) {
		ctx, terminate := context.WithCancel(t.Context())
		defer terminate()
		election, finished := elect(t, "kept", quick), errors.New("finished")
		err := whileLeading(ctx, election, func(ctx context.Context) error {
			terminate()
			<-ctx.Done()
			world.Consistently(t, "the Lease is held", 500*time.Millisecond, func() error {
				return world.Expect(holder(t, "kept") == election.Lock.Identity(), "it is not")
			})
			return finished
		})
		if left := holder(t, "kept"); !errors.Is(err, finished) || left != "" {
			t.Errorf("it returned %v and left the Lease to %q", err, left)
		}
	})

	t.Run("losing it ends the work, and a standby does none", func(t *testing.T) {
		impatient := quick
		impatient.RenewDeadline = seconds(1)
		world.Must(t, whileLeading(t.Context(), elect(t, "lost", impatient), func(ctx context.Context) error {
			c.OC(t, "-n", "default", "patch", "lease", "lost-lock", "--type=merge", "-p", `{"spec": {"holderIdentity": "other"}}`)
			world.Eventually(t, "the work is ended", func() error { return world.Expect(ctx.Err() != nil, "it is not") })
			return nil
		}))
		ctx, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
		defer cancel()
		world.Must(t, whileLeading(ctx, elect(t, "lost", quick), func(context.Context) error { return errors.New("a standby worked") }))
		if got := holder(t, "lost"); got != "other" {
			t.Errorf("the Lease went to %q", got)
		}
	})

	t.Run("an API server that hangs ends the work after one renew deadline", func(t *testing.T) {
		impatient := quick
		impatient.RenewDeadline = seconds(2)
		election := elect(t, "hung", impatient)
		lock := &hangingLock{Interface: election.Lock}
		election.Lock = lock
		world.Must(t, whileLeading(t.Context(), election, func(ctx context.Context) error {
			lock.hung.Store(true)
			<-ctx.Done()
			lock.hung.Store(false)
			return nil
		}))
		if waits := lock.waits.Load(); waits > 1 {
			t.Errorf("it waited out %d deadlines while it worked", waits)
		}
	})

	t.Run("it is longer on a single node, unless the file sets it", func(t *testing.T) {
		expect := func(file configv1.LeaderElection, want time.Duration) {
			t.Helper()
			if got := elect(t, "any", file).LeaseDuration; got != want {
				t.Errorf("it lasts %s, want %s", got, want)
			}
		}
		expect(configv1.LeaderElection{}, 137*time.Second)
		c.SetInfrastructure(t, configv1.InfrastructureSpec{}, configv1.InfrastructureStatus{ControlPlaneTopology: configv1.SingleReplicaTopologyMode})
		expect(configv1.LeaderElection{}, 270*time.Second)
		expect(quick, 600*time.Second)
	})
}

// hangingLock answers nothing while hung is set, and counts the deadlines that it made its caller wait for.
type hangingLock struct {
	resourcelock.Interface
	hung  atomic.Bool
	waits atomic.Int32
}

func (l *hangingLock) hang(ctx context.Context) {
	if l.hung.Load() && ctx.Err() == nil {
		l.waits.Add(1)
		<-ctx.Done()
	}
}

func (l *hangingLock) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	l.hang(ctx)
	return l.Interface.Get(ctx)
}

func (l *hangingLock) Update(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	l.hang(ctx)
	return l.Interface.Update(ctx, record)
}

func TestWorkHasItsGraceAndNoMore(t *testing.T) {
	ctx, terminate := context.WithCancel(t.Context())
	terminate()
	now := clocktesting.NewFakeClock(time.Now())
	returned := make(chan error, 1)
	go func() {
		returned <- withGrace(ctx, now, func(context.Context) error {
			<-t.Context().Done()
			return nil
		})
	}()
	world.Eventually(t, "it waits", func() error { return world.Expect(now.HasWaiters(), "it does not") })
	now.Step(5*time.Second - time.Millisecond)
	if !now.HasWaiters() {
		t.Error("it gave up early")
	}
	now.Step(time.Millisecond)
	world.Must(t, <-returned)
}

func TestOnlyAnEndThatWasAskedForIsClean(t *testing.T) {
	ended, terminate := context.WithCancel(t.Context())
	terminate()
	for name, test := range map[string]struct {
		ctx    context.Context
		result error
		clean  bool
	}{
		"asked":                      {ended, nil, true},
		"asked during start-up":      {ended, context.Canceled, true},
		"asked, and failed":          {ended, errors.New("fault"), false},
		"not asked":                  {t.Context(), nil, false},
		"not asked, and interrupted": {t.Context(), context.Canceled, false},
	} {
		if err := withGrace(test.ctx, clock.RealClock{}, func(context.Context) error { return test.result }); (err == nil) != test.clean {
			t.Errorf("%s gave %v", name, err)
		}
	}
}
