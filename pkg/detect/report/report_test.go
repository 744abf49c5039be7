package report

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

func found(checkName string, outcome v1alpha1.Outcome, vcenter, kind, name string) check.Finding {
	return check.Finding{Finding: v1alpha1.Finding{Check: checkName, Outcome: outcome, Reason: string(outcome), VCenter: vcenter, Object: v1alpha1.ObjectReference{Kind: kind, Name: name}}}
}

func result(name string, findings ...check.Finding) check.Result {
	return check.Result{Check: check.Check{Name: name}, Findings: findings}
}

func TestSilence(t *testing.T) {
	now := time.Now()
	for _, tc := range []struct {
		silence v1alpha1.Silence
		covers  bool
	}{
		{v1alpha1.Silence{Check: "A"}, true},
		{v1alpha1.Silence{Check: " b "}, true},
		{v1alpha1.Silence{Check: "C"}, false},
		{v1alpha1.Silence{Check: "A", Object: "*/DS (1)"}, true},
		{v1alpha1.Silence{Check: "A", Object: "ds (1)"}, false},
		{v1alpha1.Silence{Check: "A", Object: "/dc/datastore/ds .1."}, false},
		{v1alpha1.Silence{Check: "A", Expires: &metav1.Time{Time: now.Add(time.Second)}}, true},
		{v1alpha1.Silence{Check: "A", Expires: &metav1.Time{Time: now}}, false},
	} {
		var results []check.Result
		for _, name := range []string{"A", "B"} {
			results = append(results, result(name, found(name, v1alpha1.Fail, "vc1", "Datastore", "/dc/datastore/ds (1)")))
		}
		tc.silence.Reason = "planned"
		Silence(results, []v1alpha1.Silence{tc.silence}, now)
		report := Build(&snapshot.Snapshot{}, results)
		want := v1alpha1.Summary{Fail: 2}
		if tc.covers {
			want = v1alpha1.Summary{Pass: 2}
		}
		if len(report.Findings) != 1 || (report.Findings[0].Silenced == "planned") != tc.covers || report.Summary != want {
			t.Errorf("%+v gives %+v", tc.silence, report)
		}
	}
}

func longestAffects() *v1alpha1.Affects {
	return &v1alpha1.Affects{Nodes: slices.Repeat([]string{strings.Repeat("n", 253)}, 20), Claims: slices.Repeat([]string{strings.Repeat("c", 317)}, 50), OmittedClaims: 7}
}

func TestLongListsOfTheAffectedPushNoFindingOut(t *testing.T) {
	var findings []check.Finding
	for i := range maxFindings {
		f := found("A", v1alpha1.Fail, "vc1", "Datastore", fmt.Sprint(i))
		f.Affects = longestAffects()
		findings = append(findings, f)
	}
	capped := Cap(Build(&snapshot.Snapshot{}, []check.Result{result("A", findings...)}))
	encoded, err := json.Marshal(capped.Findings)
	if err != nil || len(encoded) > maxFindingsBytes+2*maxFindings || capped.OmittedFindings > 0 {
		t.Fatalf("%d bytes, %d omitted, %v", len(encoded), capped.OmittedFindings, err)
	}
	if first, last := capped.Findings[0].Affects, capped.Findings[maxFindings-1].Affects; len(first.Claims) != 50 || len(last.Claims) != 3 || last.OmittedClaims != 54 || last.OmittedNodes != 17 {
		t.Errorf("the first names %d claims, and the last %d, omitting %d", len(first.Claims), len(last.Claims), last.OmittedClaims)
	}
}

func TestAPendingVCenterKeepsItsFindingsAsTheyWere(t *testing.T) {
	s := &snapshot.Snapshot{VCenters: []snapshot.VCenter{{Server: "VC1", Problem: &snapshot.Problem{Reason: snapshot.ReasonPending}}, {Server: "vc2"}}}
	results := []check.Result{result("A")}
	Carry(s, results, []check.Finding{found("A", v1alpha1.Fail, "vc1", "Datastore", "a"), found("A", v1alpha1.Fail, "vc2", "Datastore", "b")})
	if got := Build(s, results); len(got.Findings) != 1 || got.Findings[0].Object.Name != "a" || got.Findings[0].Stale || got.Summary.Fail != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestCapFitsEtcdWhateverTheNames(t *testing.T) {
	var findings []check.Finding
	for i := range 300 {
		f := found("A", v1alpha1.Fail, "vc1", "Folder", fmt.Sprint(i, strings.Repeat("<", 500)))
		f.Message, f.Fix = strings.Repeat("<", 2048), strings.Repeat("&", 2048)
		f.Affects = longestAffects()
		f.LastChange = &v1alpha1.Change{User: strings.Repeat("<", 256), Message: strings.Repeat("<", 512)}
		f.Lack = &check.Lack{Object: snapshot.Ref{ID: fmt.Sprint(i), Path: "/" + f.Object.Name}, Missing: []string{"X"}, HeldKnown: true}
		for n := range i {
			f.Lack.Held = append(f.Lack.Held, fmt.Sprint("Some.Long.Privilege", n))
		}
		findings = append(findings, f)
	}
	capped := Cap(Build(&snapshot.Snapshot{}, []check.Result{result("A", findings...)}))
	encoded, err := json.Marshal(capped)
	if err != nil || len(encoded) > 1<<20+1<<18 {
		t.Errorf("%d bytes, %v", len(encoded), err)
	}
	if len(capped.Findings)+int(capped.OmittedFindings) != 300 || len(capped.MissingPrivileges) != maxGrants || capped.OmittedMissingPrivileges != 250 {
		t.Errorf("%d findings and %d omitted, %d grants and %d omitted", len(capped.Findings), capped.OmittedFindings, len(capped.MissingPrivileges), capped.OmittedMissingPrivileges)
	}
	for _, grant := range capped.MissingPrivileges {
		if len(grant.Commands) > 0 && len(grant.Commands[0]) > maxCommand {
			t.Errorf("a command has %d bytes", len(grant.Commands[0]))
		}
	}
}
