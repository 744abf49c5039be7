package vcenter

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/utils/clock"
)

// By default, vCenter's single sign-on locks an account that is refused five times in three minutes, at any of its vCenters.
const (
	lockoutWindow = 180 * time.Second
	// refusalLimit leaves room for the cluster's other components, which use the same account.
	refusalLimit = 3
	// retryLimit is for a timed retry. It leaves one try for a person, or for a vCenter that may well accept the password.
	retryLimit = refusalLimit - 1
)

var errLoginHeld = errors.New("no login was tried, because this user name and password were just refused and the account could be locked")

// Lockout counts the refused logins of each user name and password, over all vCenters and protocols. Its zero value is ready for use.
type Lockout struct {
	// File, if set, is where the refusals of each account are also counted together with those of other processes.
	File    string
	fileErr atomic.Pointer[error]

	mu    sync.Mutex
	tries map[[sha256.Size]byte]*tries
}

type tries struct {
	// refused is in order of time.
	refused []time.Time
	// running logins may yet be refused. ended is closed, and replaced, when one ends.
	running int
	ended   chan struct{}
}

// gate is a Lockout as it applies to one user name and password.
type gate struct {
	lockout *Lockout
	clock   clock.PassiveClock
	// key depends on the password, and so never leaves the process. account and route do not.
	key            [sha256.Size]byte
	account, route string
}

func newGate(lockout *Lockout, clock clock.PassiveClock, e Endpoint, origin string) gate {
	user := strings.ToLower(strings.TrimSpace(e.User))
	if domain, name, ok := strings.Cut(user, `\`); ok {
		user = name + "@" + domain
	}
	hash := func(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }
	return gate{lockout: lockout, clock: clock, key: sha256.Sum256([]byte(user + "\x00" + e.Password)),
		account: hash(user), route: hash(strings.ToLower(e.Server) + "\x00" + origin)}
}

// with runs use on the tries that still count.
func (g gate) with(use func(*tries)) {
	l, now := g.lockout, g.clock.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.tries, func(_ [sha256.Size]byte, t *tries) bool {
		t.refused = slices.DeleteFunc(t.refused, func(at time.Time) bool { return now.Sub(at) >= lockoutWindow })
		return len(t.refused)+t.running == 0
	})
	if l.tries == nil {
		l.tries = map[[sha256.Size]byte]*tries{}
	}
	if l.tries[g.key] == nil {
		l.tries[g.key] = &tries{ended: make(chan struct{})}
	}
	use(l.tries[g.key])
}

// opensAt returns the time from which fewer refusals than the limit count.
func (g gate) opensAt(limit int) time.Time {
	at := g.clock.Now()
	g.with(func(t *tries) {
		if len(t.refused) >= limit {
			at = t.refused[len(t.refused)-limit].Add(lockoutWindow)
		}
	})
	return at
}

// pass runs a login, unless its refusal would go over the limit. If that depends on logins that are running, it waits for them.
func (g gate) pass(ctx context.Context, limit int, login func() error) error {
	if err := g.enter(ctx, limit); err != nil {
		return err
	}
	err := g.recorded(ctx, login)
	g.with(func(t *tries) {
		if t.running--; isRefusal(err) {
			t.refused = append(t.refused, g.clock.Now())
		}
		close(t.ended)
		t.ended = make(chan struct{})
	})
	return err
}

func (g gate) enter(ctx context.Context, limit int) (err error) {
	for {
		var ended chan struct{}
		g.with(func(t *tries) {
			switch {
			case len(t.refused) >= limit:
				err = errLoginHeld
			case len(t.refused)+t.running >= limit:
				ended = t.ended
			default:
				t.running++
			}
		})
		if ended == nil {
			return err
		}
		select {
		case <-ended:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
