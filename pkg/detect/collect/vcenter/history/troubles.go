package history

import (
	"cmp"
	"slices"
	"time"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	// maxTroubles is how many failed tasks, and how many errors and warnings, a snapshot holds of one vCenter.
	maxTroubles = 2000
	// maxSought is how far one question about them, or about what ended them, is followed.
	maxSought = 5000
)

// gather returns the troubles that were known before this reading, if any, with those that it found.
func (r *reading) gather(earlier *snapshot.Troubles, found []snapshot.Trouble, cutAt time.Time) *snapshot.Troubles {
	all := &snapshot.Troubles{Since: r.windowStart.UTC().Truncate(time.Second)}
	if earlier != nil {
		if all.List = slices.Clone(earlier.List); earlier.Since.After(all.Since) {
			all.Since, all.Cut = earlier.Since, earlier.Cut
		}
	}
	type identity struct {
		event int32
		task  string
	}
	known := map[identity]bool{}
	for _, t := range all.List {
		known[identity{t.Key, t.Task}] = true
	}
	all.List = append(all.List, slices.DeleteFunc(found, func(t snapshot.Trouble) bool { return known[identity{t.Key, t.Task}] })...)
	all.List = slices.DeleteFunc(all.List, func(t snapshot.Trouble) bool { return t.Time.Before(r.windowStart) })
	slices.SortFunc(all.List, func(a, b snapshot.Trouble) int {
		return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.Key, b.Key), cmp.Compare(a.Task, b.Task))
	})
	if over := len(all.List) - maxTroubles; over > 0 {
		all.List = slices.Clone(all.List[over:])
		r.cut(all, r.scope.theirTime(all.List[0].Time))
	}
	r.cut(all, cutAt)
	return all
}

// cut records that nothing is known from before a time of vCenter's, unless that is zero.
func (r *reading) cut(troubles *snapshot.Troubles, at time.Time) {
	if !at.IsZero() && r.scope.ourTime(at).After(troubles.Since) {
		troubles.Since, troubles.Cut = r.scope.ourTime(at), true
	}
}

// endsSince returns from when to look for the ends of the troubles that may have one, and false if there is none to look for.
// Ends from before this reading have been seen already.
func (r *reading) endsSince(troubles *snapshot.Troubles, mayEnd func(snapshot.Trouble) bool) (time.Time, bool) {
	i := slices.IndexFunc(troubles.List, func(t snapshot.Trouble) bool { return t.Ended.IsZero() && mayEnd(t) })
	if i < 0 {
		return time.Time{}, false
	}
	return slices.MaxFunc([]time.Time{troubles.List[i].Time, r.Since}, time.Time.Compare), true
}

// end gives a trouble the first of the times that is not before it, unless it has ended sooner.
func end(t *snapshot.Trouble, times []time.Time) {
	for _, at := range times {
		if !at.Before(t.Time) && (t.Ended.IsZero() || at.Before(t.Ended)) {
			t.Ended = at
		}
	}
}
