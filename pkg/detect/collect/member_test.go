package collect

import (
	"testing"
	"time"

	"clustersteward.io/operator/pkg/detect/collect/vcenter"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// Such an answer lacks the VM of a new node, which would be reported as not found.
func TestALateAnswerToAnEarlierQuestionIsNotShown(t *testing.T) {
	of := func(nodes ...snapshot.Node) vcenter.Query {
		return vcenter.Query{Cluster: &snapshot.Cluster{Nodes: snapshot.Section[[]snapshot.Node]{Value: nodes}}}
	}
	for name, test := range map[string]struct {
		query   vcenter.Query
		pending bool
	}{
		"the nodes are the same": {of(), false},
		"a node has come":        {of(snapshot.Node{Name: "new", ProviderID: "vsphere://42"}), true},
	} {
		announced := false
		m := newMember(target{}, vcenter.Options{Changed: func() { announced = true }})
		slow := &reading{done: make(chan struct{})}
		m.running = slow
		m.answer(of())
		m.start(t.Context(), test.query, time.Minute)
		m.finish(slow, answer{query: of()})
		if problem := m.answer(test.query).vcenter.Problem; (problem != nil) != test.pending || !announced {
			t.Errorf("%s: the problem is %+v, and another read is called for: %t", name, problem, announced)
		}
	}
}
