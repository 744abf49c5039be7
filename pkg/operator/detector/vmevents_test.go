package detector

import (
	"math/rand/v2"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/detect/timeline"
)

// Whenever the plan is made, and however much of it is carried out, each event is in the end counted once.
func TestEveryEventIsToldOnce(t *testing.T) {
	start := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		var entries []timeline.Entry
		told, stored, want := map[nodeTopic]*corev1.Event{}, map[string]*corev1.Event{}, map[nodeTopic]int32{}
		carryOut := func(part func(int) int) {
			// The offset of vCenter's clock is measured anew in each round.
			jitter, seen := time.Duration(random.IntN(3)-1)*time.Second, append([]timeline.Entry{}, entries...)
			for i := range seen {
				seen[i].Time = seen[i].Time.Add(jitter)
			}
			plan := planTellings(seen, told, start.Add(-time.Hour))
			for _, write := range plan[:part(len(plan))] {
				told[write.nodeTopic], stored[write.event.Name] = write.event, write.event
				write.event.InvolvedObject.Name = write.node
			}
		}
		at := start
		for key := range int32(30) {
			at = at.Add([]time.Duration{0, time.Second, time.Minute, 11 * time.Minute}[random.IntN(4)])
			e := timeline.Entry{Time: at.Add(-time.Duration(random.IntN(60)) * time.Second), Event: snapshot.Event{Key: key + 1},
				Type: []snapshot.EventType{snapshot.EventMigrated, snapshot.EventHostLost}[random.IntN(2)], Nodes: []string{"a", "b"}[random.IntN(2):]}
			for _, node := range e.Nodes {
				want[nodeTopic{node, e.Type}]++
			}
			if entries = append(entries, e); random.IntN(3) == 0 {
				carryOut(func(n int) int { return random.IntN(n + 1) })
			}
		}
		carryOut(func(n int) int { return n })
		for _, event := range stored {
			want[nodeTopic{event.InvolvedObject.Name, snapshot.EventType(event.Labels[vmEventLabel])}] -= event.Count
		}
		for topic, missing := range want {
			if missing != 0 {
				t.Fatalf("seed %d: %v was told %d times too few", seed, topic, missing)
			}
		}
		if plan := planTellings(entries, told, start.Add(-time.Hour)); len(plan) > 0 {
			t.Fatalf("seed %d: a second plan has %d writes", seed, len(plan))
		}
	}
}
