package feed

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

// server has one object.
type server struct {
	mu      sync.Mutex
	err     error
	lists   int
	watcher *watch.FakeWatcher
}

func version(resourceVersion string) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "a", ResourceVersion: resourceVersion}}
}

func (s *server) List(context.Context, metav1.ListOptions) (*corev1.SecretList, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lists++
	return &corev1.SecretList{ListMeta: metav1.ListMeta{ResourceVersion: "8"}, Items: []corev1.Secret{*version("8")}}, s.err
}

func (s *server) Watch(context.Context, metav1.ListOptions) (watch.Interface, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.watcher = watch.NewFake()
	return s.watcher, s.err
}

func (s *server) fail(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.err = err
}

func (s *server) listed() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lists
}

func (s *server) watch() *watch.FakeWatcher {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.watcher
}

func follow(t *testing.T, test func(*testing.T, *server, *Feed[*corev1.Secret])) {
	synctest.Test(t, func(t *testing.T) {
		s, group := &server{}, NewGroup(t.Context())
		defer group.Close()
		f := New(s, Options[*corev1.Secret]{})
		if !errors.Is(f.Err(), ErrLoading) {
			t.Errorf("a new feed says %v", f.Err())
		}
		group.Start(f.Run)
		time.Sleep(time.Minute)
		synctest.Wait()
		test(t, s, f)
	})
}

func TestAFailedFeedSaysSoKeepsItsObjectsAndBacksOff(t *testing.T) {
	follow(t, func(t *testing.T, s *server, f *Feed[*corev1.Secret]) {
		// The reflector retries this error without a word.
		time.Sleep(10 * time.Minute)
		s.fail(apierrors.NewTooManyRequests("busy", 0))
		s.watch().Stop()
		time.Sleep(10 * time.Minute)
		synctest.Wait()
		if !apierrors.IsTooManyRequests(f.Err()) || len(f.List()) != 1 || s.listed() > 50 {
			t.Errorf("after ten minutes: error %v, %d objects, %d lists", f.Err(), len(f.List()), s.listed())
		}
		s.fail(nil)
		time.Sleep(20 * time.Second)
		if f.Err() != nil {
			t.Errorf("after recovery: %v", f.Err())
		}
	})
}

func TestOnlyAWatchThatWasCutOffCostsAList(t *testing.T) {
	follow(t, func(t *testing.T, s *server, _ *Feed[*corev1.Secret]) {
		for _, lasted := range []time.Duration{10 * time.Minute, time.Minute} {
			time.Sleep(lasted)
			s.watch().Stop()
			time.Sleep(time.Second)
		}
		if s.listed() != 2 {
			t.Errorf("there were %d lists, want the first and one more", s.listed())
		}
	})
}

func TestOwnWritesAndEventsNeverGoBackInTime(t *testing.T) {
	follow(t, func(t *testing.T, s *server, f *Feed[*corev1.Secret]) {
		f.Wrote(version("10"))
		s.watch().Modify(version("9"))
		synctest.Wait()
		if held, _ := f.Get("", "a"); held.ResourceVersion != "10" {
			t.Errorf("an older event replaced a write: version %s", held.ResourceVersion)
		}
		s.watch().Delete(version("12"))
		synctest.Wait()
		f.Wrote(version("11"))
		if len(f.List()) != 0 || !f.HeldAny() {
			t.Errorf("a late answer brought back a deleted object, or the deletion is forgotten: %v", f.List())
		}
	})
}
