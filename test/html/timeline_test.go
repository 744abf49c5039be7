package html

import (
	"bytes"
	"testing"
	"time"

	"clustersteward.io/operator/pkg/detect/render"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/detect/timeline"
	"clustersteward.io/operator/test/framework/world"
)

func TestTheTimelineHasALaneForEachHostAndNode(t *testing.T) {
	t.Parallel()
	const hostile = `<img src=x onerror="alert(1)">`
	start := time.Date(2030, 1, 1, 2, 0, 0, 0, time.UTC)
	history := timeline.Timeline{Since: start.Add(-time.Hour), Until: start.Add(time.Hour)}
	add := func(seconds int, kind snapshot.EventType, object timeline.Object, nodes ...string) {
		history.Events = append(history.Events, timeline.Entry{Time: start.Add(time.Duration(seconds) * time.Second), Type: kind, Object: object, Nodes: nodes, Message: hostile, User: hostile})
	}
	add(0, snapshot.EventHostLost, timeline.Object{Kind: "HostSystem", Name: hostile}, "worker-2", "worker-10")
	add(1, snapshot.EventNodeNotReady, timeline.Object{Kind: "Node", Name: "worker-2"}, "worker-2")
	add(2, snapshot.EventRestartedByHA, timeline.Object{Kind: "VirtualMachine", Name: "worker-2"}, "worker-2")
	add(300, snapshot.EventNodeReady, timeline.Object{Kind: "Node", Name: "worker-2"}, "worker-2")
	add(600, snapshot.EventRoleChanged, timeline.Object{Kind: "Role", Name: "openshift"})
	var out bytes.Buffer
	world.Must(t, render.WriteTimelineHTML(&out, render.Page{}, "", history))

	b := open(t, out.Bytes(), desktop)
	expect(b, "the lanes", `all('.lane:not(.axis)').map(l => [l.querySelector('b').innerText.trim(), ...[...l.querySelectorAll('a')].map(a => a.innerText)].join(' '))`,
		[]string{"Host " + hostile + " 1", "Node worker-2 1 2 3 4", "Node worker-10 1", "Other 5"})
	expect(b, "marks that something covers", `all('.lane a').filter(a => { const r = a.getBoundingClientRect(); return document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2) != a }).length`, 0)
	expect(b, "the node's shading ends where it became Ready", `(l => Math.abs(l.querySelector('u').getBoundingClientRect().right - (r => r.x + r.width / 2)(l.querySelector('a:last-child').getBoundingClientRect())) < 2)(all('.lane')[2])`, true)
	expectSound(b)
}
