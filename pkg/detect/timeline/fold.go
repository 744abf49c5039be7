package timeline

import (
	"fmt"
	"slices"
	"time"

	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

const (
	// FoldTime is how soon an event must follow its like to count as a repeat.
	FoldTime = 10 * time.Minute
	// maxTurns is how often two kinds of event may alternate before they are folded too.
	maxTurns = 2
)

// likeness is equal for events that say the same of one object.
type likeness struct {
	object        Object
	kind          snapshot.EventType
	user, subject string
}

// pair makes one entry of a host's loss of storage or network and its recovery.
func pair(entries []Entry) []Entry {
	losses := map[snapshot.EventType]snapshot.EventType{
		snapshot.EventStorageRestored: snapshot.EventStorageLost, snapshot.EventNetworkRestored: snapshot.EventNetworkLost}
	paired, open := make([]Entry, 0, len(entries)), map[likeness][]int{}
	for _, e := range entries {
		key := likeness{object: e.Object.Identity(), kind: e.Type, subject: e.Event.Subject}
		switch e.Type {
		case snapshot.EventStorageLost, snapshot.EventNetworkLost:
			open[key] = append(open[key], len(paired))
		case snapshot.EventStorageRestored, snapshot.EventNetworkRestored:
			key.kind = losses[e.Type]
			for _, i := range open[key] {
				paired[i].Until = e.Time
				paired[i].Message += " for " + text.Duration(e.Time.Sub(paired[i].Time))
			}
			if len(open[key]) > 0 {
				delete(open, key)
				continue
			}
		}
		paired = append(paired, e)
	}
	return paired
}

// fold makes one entry of a run of like events. It has the first one's time and the last one's message.
// Off, on and off again stay three entries, since their order is the story, but not when that goes on.
func fold(entries []Entry) []Entry {
	type run struct{ index, turns int }
	folded, runs, last := make([]Entry, 0, len(entries)), map[likeness]run{}, map[Object]int{}
	for _, e := range entries {
		key := likeness{e.Object.Identity(), e.Type, e.User, fmt.Sprint(e.Event.Cause, e.Event.Subject, e.Event.Settings, e.Event.Privileges)}
		r, known := runs[key]
		if !known || e.Time.Sub(folded[r.index].End()) > FoldTime {
			r = run{}
		} else if last[key.object] == r.index || r.turns >= maxTurns {
			folded[r.index].absorb(e)
			continue
		}
		runs[key], last[key.object] = run{len(folded), r.turns + 1}, len(folded)
		folded = append(folded, e)
	}
	return folded
}

func (e *Entry) absorb(next Entry) {
	e.Count, e.Message = max(e.Count, 1)+max(next.Count, 1), next.Message
	if next.End().After(e.End()) {
		e.Until = next.End()
	}
	if !slices.Equal(e.Nodes, next.Nodes) {
		e.Nodes = slices.Compact(slices.Sorted(slices.Values(slices.Concat(e.Nodes, next.Nodes))))
	}
}
