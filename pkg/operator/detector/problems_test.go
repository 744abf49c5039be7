package detector

import (
	"crypto/rand"
	"fmt"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

func TestPlanProblems(t *testing.T) {
	edited := func(change func(*v1alpha1.Problem)) []*v1alpha1.Problem {
		stored := problemsOf(onNodes(1))
		change(stored[0])
		return stored
	}
	flood := onNodes(maxProblems + 2)
	for name, c := range map[string]struct {
		findings []v1alpha1.Finding
		stored   []*v1alpha1.Problem
		want     []string
	}{
		"nothing changed":         {onNodes(2), problemsOf(onNodes(2)), nil},
		"one comes, one goes":     {onNodes(2)[1:], problemsOf(onNodes(1)), []string{"create w1", "delete w0"}},
		"it is reworded":          {onNodes(1), edited(func(p *v1alpha1.Problem) { p.Status.Message = "older" }), []string{"update w0"}},
		"its labels were removed": {onNodes(1), edited(func(p *v1alpha1.Problem) { p.Labels = nil }), []string{"update w0"}},
		"a label was added":       {onNodes(1), edited(func(p *v1alpha1.Problem) { p.Labels["ticket"] = "7" }), nil},
		"it is someone else's":    {nil, edited(func(p *v1alpha1.Problem) { p.Labels = nil }), nil},
		"it is being deleted":     {nil, edited(func(p *v1alpha1.Problem) { p.DeletionTimestamp = new(metav1.Now()) }), nil},
		"two have one name":       {append(onNodes(1), onNodes(1)...), nil, []string{"create w0"}},
		"there are too many":      {flood, problemsOf(flood[:maxProblems-1]), []string{"create w999"}},
		"a worse one makes room":  {flood, problemsOf(flood[1:]), []string{"delete w1000"}},
	} {
		var got []string
		for _, step := range planProblems(problemsOf(c.findings), c.stored) {
			got = append(got, fmt.Sprint(step.verb, " ", step.problem.Status.Object.Name))
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestOmittedFindingsFitAConfigMap(t *testing.T) {
	noisy := onNodes(1500)
	for i := range noisy {
		for range 50 {
			noisy[i].Message += rand.Text()
		}
	}
	for want, findings := range map[bool][]v1alpha1.Finding{true: onNodes(20_000), false: noisy} {
		packed, err := pack(findings)
		if err != nil {
			t.Fatal(err)
		}
		kept, err := unpack(packed)
		if err != nil || len(packed) > corev1.MaxSecretSize || len(kept) == 0 || (len(kept) == len(findings)) != want || !reflect.DeepEqual(kept[0], findings[0]) {
			t.Errorf("%d of %d findings in %d bytes: %v", len(kept), len(findings), len(packed), err)
		}
	}
}
