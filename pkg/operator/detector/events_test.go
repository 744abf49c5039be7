package detector

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/finding"
)

// hostDown is about a host with one node and one claim. Every name of vSphere in it has "secret".
func hostDown(changes ...func(*v1alpha1.Finding)) []v1alpha1.Finding {
	f := v1alpha1.Finding{Check: "CheckHostState", Outcome: v1alpha1.Fail, Reason: "HostNotResponding", VCenter: "secret.example.test",
		Object: v1alpha1.ObjectReference{Kind: "HostSystem", Name: "/dc/secret"}, Message: "secret is down", Fix: "Mend secret.",
		Affects: &v1alpha1.Affects{Nodes: []string{"w1"}, Claims: []string{"shop/db"}}}
	for _, change := range changes {
		change(&f)
	}
	return []v1alpha1.Finding{f}
}

// listener hears an announcer.
type listener struct {
	announcer
	events  events.InMemoryRecorder
	objects []objectEvent
}

func listen(told []v1alpha1.Finding) *listener {
	l := &listener{events: events.NewInMemoryRecorder("test", clock.RealClock{})}
	l.recorder, l.onObject = l.events, func(event objectEvent) { l.objects = append(l.objects, event) }
	l.resume(v1alpha1.Report{Findings: told})
	return l
}

// leads returns each event's reason and the start of its message.
func (l *listener) leads() (all []string) {
	for _, event := range l.events.Events() {
		lead, _, _ := strings.Cut(event.Message, ":")
		all = append(all, event.Reason+" "+lead)
	}
	return all
}

func TestWhichChangesAreNews(t *testing.T) {
	warn := func(f *v1alpha1.Finding) { f.Outcome = v1alpha1.Warn }
	silenced := func(f *v1alpha1.Finding) { f.Silenced = "planned" }
	const both = "/dc/secret w1 shop/db"
	for name, c := range map[string]struct {
		before, after []v1alpha1.Finding
		want, objects string
	}{
		"it appears":             {nil, hostDown(), "ProblemFound Fail", both},
		"it clears":              {hostDown(), nil, "ProblemCleared No longer so", both},
		"it is reworded":         {hostDown(), hostDown(func(f *v1alpha1.Finding) { f.Message, f.Stale = "other", true }), "", ""},
		"its reason changes":     {hostDown(), hostDown(func(f *v1alpha1.Finding) { f.Reason = "HostDisconnected" }), "ProblemFound Fail", both},
		"it gets worse":          {hostDown(warn), hostDown(), "ProblemFound Fail, up from Warn", both},
		"it gets milder":         {hostDown(), hostDown(warn), "", ""},
		"it is silenced":         {hostDown(), hostDown(silenced), "", ""},
		"it appears silenced":    {nil, hostDown(silenced), "", ""},
		"it clears silenced":     {hostDown(silenced), nil, "", ""},
		"its silence ends":       {hostDown(silenced), hostDown(), "ProblemFound Fail, no longer silenced", both},
		"it hurts another claim": {hostDown(), hostDown(func(f *v1alpha1.Finding) { f.Affects.Claims = []string{"shop/db", "web/logs"} }), "", "web/logs"},
		"it could not be read":   {nil, hostDown(func(f *v1alpha1.Finding) { f.Outcome = v1alpha1.Unknown }), "ProblemFound Unknown", "/dc/secret"},
	} {
		l := listen(c.before)
		// The second sync finds nothing changed.
		for second := range int64(2) {
			l.announce(v1alpha1.Report{Findings: c.after}, false, time.Unix(second+1, 0))
		}
		var objects []string
		for _, event := range l.objects {
			objects = append(objects, event.on.Name)
			if event.on.Kind == kindClaim && (strings.Contains(event.message, "secret") || !strings.Contains(event.message, finding.Name(append(c.after, c.before...)[0]))) {
				t.Errorf("%s: a user reads %q", name, event.message)
			}
		}
		if diff := cmp.Diff([]string{c.want, c.objects}, []string{strings.Join(l.leads(), "; "), strings.Join(objects, " ")}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestFlappingIsDampedAndItsEndIsTold(t *testing.T) {
	l, now := listen(nil), time.Now()
	var heldUntil time.Time
	for i := range 100 {
		report := v1alpha1.Report{Findings: hostDown()[:1-i%2], Checks: []v1alpha1.CheckResult{{Name: "CheckHostState", Outcome: []v1alpha1.Outcome{v1alpha1.Fail, v1alpha1.Pass}[i%2]}}}
		now = now.Add(time.Second)
		heldUntil = l.announce(report, true, now)
	}
	counts := map[string]int{}
	for _, event := range l.events.Events() {
		counts[event.Reason]++
	}
	want := map[string]int{reasonFound: 3, reasonCleared: 2, reasonFlapping: 1, "FailedVSphereCheckHostState": 3, "SucceededVSphereCheckHostState": 2}
	if diff := cmp.Diff(want, counts); diff != "" || heldUntil.Sub(now) > flapWait {
		t.Fatalf("held for %s (-want +got):\n%s", heldUntil.Sub(now), diff)
	}
	if again := l.announce(v1alpha1.Report{}, false, heldUntil.Add(time.Millisecond)); !again.IsZero() || l.leads()[len(l.leads())-1] != "ProblemCleared No longer so" {
		t.Errorf("held until %s, after %q", again, l.leads())
	}
	if l.announce(v1alpha1.Report{}, false, now.Add(time.Hour)); len(l.damper) > 0 {
		t.Errorf("%d calm topics are remembered", len(l.damper))
	}
}

func onNodes(count int) (findings []v1alpha1.Finding) {
	for i := range count {
		findings = append(findings, hostDown(func(f *v1alpha1.Finding) {
			f.Object, f.Affects = v1alpha1.ObjectReference{Kind: kindNode, Name: fmt.Sprint("w", i)}, nil
		})...)
	}
	return findings
}

func TestAFloodIsCountedHereAndToldToEachObject(t *testing.T) {
	l := listen(nil)
	l.announce(v1alpha1.Report{Findings: onNodes(50)}, false, time.Now())
	if leads := l.leads(); len(leads) != maxEvents+1 || leads[maxEvents] != "ProblemFound And 40 more" || len(l.objects) != 50 {
		t.Errorf("%q, and %d events on objects", leads, len(l.objects))
	}
}
