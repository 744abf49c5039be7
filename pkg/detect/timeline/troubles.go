package timeline

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// withTroubles returns a vCenter's events with its failed tasks, and with the errors and warnings that are not among them already.
func withTroubles(h snapshot.History) []snapshot.Event {
	events, worded := slices.Clone(h.Events), sets.New[int32]()
	for _, e := range h.Events {
		worded.Insert(e.Key)
	}
	add := func(kind snapshot.EventType, t snapshot.Trouble, detail string) {
		object := cmp.Or(t.Object, snapshot.Named{Kind: "VCenter"})
		events = append(events, snapshot.Event{Key: t.Key, Time: t.Time, Type: kind, Object: object, User: t.User, Subject: t.Type, Detail: detail})
	}
	for _, t := range ptr.Deref(h.Tasks, snapshot.Troubles{}).List {
		add(snapshot.EventTaskFailed, t, t.Text)
	}
	for _, t := range ptr.Deref(h.Warnings, snapshot.Troubles{}).List {
		if !worded.Has(t.Key) {
			add(snapshot.EventWarning, t, cmp.Or(t.Text, t.Type))
		}
	}
	return events
}
