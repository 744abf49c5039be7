package kit

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestADigestKeepsSortedValuesAndTellsOnlyOfRealChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, group, changes := &server{}, NewGroup(t.Context()), 0
		defer group.Close()
		d := NewDigest(s, CacheOptions[*corev1.Secret]{}, func(secret *corev1.Secret) (string, bool) {
			return secret.Name + string(secret.Type) + secret.Annotations[corev1.LastAppliedConfigAnnotation], secret.Type != "other"
		}, func() { changes++ })
		group.Start(d.Run)
		secret := func(name string, kind corev1.SecretType) *corev1.Secret {
			trimmedAway := map[string]string{corev1.LastAppliedConfigAnnotation: "{}"}
			return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name, ResourceVersion: "9", Annotations: trimmedAway}, Type: kind}
		}
		var lent, lentCopy []string
		for _, step := range []struct {
			name    string
			do      func()
			want    []string
			changes int
		}{
			{"the list", func() { time.Sleep(time.Minute) }, []string{"a"}, 1},
			{"a new object", func() { s.watch().Add(secret("c", "1")) }, []string{"a", "c1"}, 2},
			{"one that sorts before it", func() { s.watch().Add(secret("b", "1")) }, []string{"a", "b1", "c1"}, 3},
			{"a change that is not kept", func() { s.watch().Modify(secret("b", "1")) }, []string{"a", "b1", "c1"}, 3},
			{"a change", func() { s.watch().Modify(secret("b", "2")) }, []string{"a", "b2", "c1"}, 4},
			{"an object that is left out", func() { s.watch().Add(secret("d", "other")) }, []string{"a", "b2", "c1"}, 4},
			{"one that is left out from now on", func() { s.watch().Modify(secret("b", "other")) }, []string{"a", "c1"}, 5},
			{"a deletion", func() { s.watch().Delete(secret("a", "")) }, []string{"c1"}, 6},
			{"a new list after a broken watch", func() { s.watch().Stop(); time.Sleep(time.Minute) }, []string{"a"}, 7},
		} {
			step.do()
			synctest.Wait()
			if diff := cmp.Diff(lentCopy, lent); diff != "" {
				t.Errorf("%s changed an earlier list: %s", step.name, diff)
			}
			lent, lentCopy = d.List(), step.want
			if diff := cmp.Diff(step.want, lent); diff != "" || changes != step.changes || d.Err() != nil {
				t.Errorf("after %s there are %d changes and the error is %v: %s", step.name, changes, d.Err(), diff)
			}
		}
	})
}
