package postrender

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/kio"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/cluster"
)

func expect(t *testing.T, changes Changes, manifest, want string) {
	t.Helper()
	changed, _, err := changes.Apply(strings.NewReader(manifest))
	if err != nil {
		t.Fatal(err)
	}
	got, gotErr := cluster.Parse(changed.String())
	wanted, wantErr := cluster.Parse(want)
	if diff := cmp.Diff(wanted, got); diff != "" || gotErr != nil || wantErr != nil {
		t.Errorf("%v, %v (-want +got):\n%s", gotErr, wantErr, diff)
	}
}

func TestIDsGoFromPodsAndNothingElse(t *testing.T) {
	const pod = `{securityContext: {%s runAsNonRoot: true}, initContainers: [{securityContext: {%[1]s}}], containers: [{name: a, securityContext: null}]}`
	for name, shape := range map[string]string{
		"a pod":                   `{kind: Pod, spec: %s}`,
		"a CronJob":               `{kind: CronJob, spec: {jobTemplate: {spec: {template: {spec: %s}}}}}`,
		"a custom resource":       `{kind: Search, spec: {nodeSets: [{podTemplate: {spec: %s}}]}}`,
		"an item of a list":       `{apiVersion: v1, kind: List, items: [{kind: Pod, spec: %s}]}`,
		"a pod behind an alias":   `{kind: Job, spec: {template: {spec: &pod %s}, otherTemplate: {spec: *pod}}}`,
		"a pod beside a template": `{kind: Pod, template: text, spec: %s}`,
	} {
		t.Run(name, func(t *testing.T) {
			with := fmt.Sprintf(shape, fmt.Sprintf(pod, "runAsUser: 1, runAsGroup: 2, fsGroup: 1.00068e+09,"))
			expect(t, Changes{PodIDs: v1alpha1.PodIDsAssigned}, with, fmt.Sprintf(shape, fmt.Sprintf(pod, "")))
			if ids, err := FixedIDs(with); len(ids) < 6 || ids[2].ID != 1000680000 {
				t.Errorf("the fixed IDs are %v (%v)", ids, err)
			}
		})
	}
	const policy = `{kind: Policy, spec: {rules: [{pattern: {spec: {securityContext: {runAsUser: 1}}}}]}}`
	expect(t, Changes{PodIDs: v1alpha1.PodIDsAssigned}, policy, policy)
}

const (
	web = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, labels: {tier: front}}, spec: {template: {spec: {containers: [{name: a, image: one}, {name: b}]}}}}`
	db  = `{apiVersion: v1, kind: Service, metadata: {name: web-db, namespace: data}, spec: {answer: "no", id: 1000680001}}`
)

func TestPatches(t *testing.T) {
	type target = v1alpha1.PatchTarget
	const image = `spec: {template: {spec: {containers: [{name: a, image: two}]}}}`
	newImage := strings.Replace(web, "one", "two", 1)
	for name, c := range map[string]struct {
		target *target
		patch  string
		want   []string
	}{
		"containers merge by name":           {&target{Kind: "Deployment"}, image, []string{newImage, db}},
		"a name must match as a whole":       {&target{Name: "web"}, image, []string{newImage, db}},
		"no namespace is the component's":    {&target{Namespace: "shop"}, image, []string{newImage, db}},
		"labels select":                      {&target{LabelSelector: "tier in (front)"}, image, []string{newImage, db}},
		"a placeholder renames nothing":      {&target{Group: "apps"}, "kind: Any\nmetadata: {name: any, namespace: x}\n" + image, []string{newImage, db}},
		"saved on Windows":                   {&target{Kind: "Deployment"}, "\ufeff# why\r\n" + image + "\r\n", []string{newImage, db}},
		"each document names its own object": {nil, "---\nkind: Deployment\nmetadata: {name: web}\n" + image + "\n--- # unused\n{kind: Service, metadata: {name: web-db}, $patch: delete}", []string{newImage}},
		"operations leave other values as they are": {
			&target{Kind: "Service"}, "- {op: add, path: /spec/on, value: 'yes'}", []string{web, strings.Replace(db, "answer", `"on": "yes", answer`, 1)},
		},
		"a merge keeps a text a text": {
			&target{Kind: "Service"}, "spec: {answer: 'yes', id: 2000680001}", []string{web, strings.NewReplacer(`"no"`, `"yes"`, "10006", "20006").Replace(db)},
		},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, Changes{Namespace: "shop", Patches: []v1alpha1.Patch{{Target: c.target, Patch: c.patch}}}, web+"\n---\n"+db, strings.Join(c.want, "\n---\n"))
		})
	}
}

// Helm reads YAML 1.1 and lets the last of two equal keys win. Kustomize's parser does neither.
func TestAChangedObjectStillMeansWhatItDidToHelm(t *testing.T) {
	const sloppy = `{apiVersion: v1, kind: Pod, metadata: {name: p, labels: {a: b, a: c, day: 2024-01-02}}, spec: {hostPID: no, mode: 0644, %s}}`
	const sound = `{apiVersion: v1, kind: Pod, metadata: {name: p, labels: {a: c, day: "2024-01-02"}}, spec: {hostPID: false, mode: 420, %s}}`
	for _, patch := range []string{"[{op: add, path: /spec/added, value: 1}]", "spec: {added: 1}"} {
		changes := Changes{Patches: []v1alpha1.Patch{{Target: &v1alpha1.PatchTarget{LabelSelector: "a=c"}, Patch: patch}}}
		expect(t, changes, fmt.Sprintf(sloppy, ""), fmt.Sprintf(sound, "added: 1"))
		expect(t, changes, strings.Replace(fmt.Sprintf(sloppy, ""), "a: b,", "", 1), fmt.Sprintf(sound, "added: 1"))
	}
	expect(t, Changes{PodIDs: v1alpha1.PodIDsAssigned},
		fmt.Sprintf(sloppy, "securityContext: {}, securityContext: {runAsUser: 1, runAsUser: 2}"), fmt.Sprintf(sound, "securityContext: {}"))
}

func TestAFoldedTextArrivesAsTheChartHasIt(t *testing.T) {
	// Helm does this before and after a post-renderer.
	reprint := func(manifest string) string {
		objects, err := kio.ParseAll(manifest)
		if err == nil {
			manifest, err = kio.StringAll(objects)
		}
		if err != nil {
			t.Fatal(err)
		}
		return manifest
	}
	all := &v1alpha1.PatchTarget{}
	for _, lines := range []string{
		">|one|two", ">-|run \\|  --flag|done|  again", "> # why|one||two||  three|||  four", ">+|one|  two|three||", ">2|  indented|one||  two", ">||one|\ttwo",
	} {
		text := strings.ReplaceAll(lines, "|", "\n    ")
		manifest := "apiVersion: v1\nkind: Job\nspec:\n  text: " + text + "\n  args:\n  - " + text + "\n  last: x\n"
		for _, patches := range [][]v1alpha1.Patch{nil, {{Target: all, Patch: "spec: {last: x}"}}, {{Target: all, Patch: "[{op: add, path: /spec/last, value: x}]"}}} {
			changed, _, err := Changes{Patches: patches}.Apply(strings.NewReader(reprint(manifest)))
			if err != nil {
				t.Fatal(err)
			}
			got, _ := cluster.Parse(reprint(changed.String()))
			want, err := cluster.Parse(manifest)
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%q with %v: %v (-want +got):\n%s", lines, patches, err, diff)
			}
		}
	}
}

func TestABadPatchIsRefusedWithItsCause(t *testing.T) {
	LimitCopies()
	all := &v1alpha1.PatchTarget{}
	for want, patch := range map[string]v1alpha1.Patch{
		"is empty":                      {Patch: "# later"},
		"neither a strategic":           {Patch: "replicas=2", Target: all},
		"needs a target, or else":       {Patch: "spec: {}"},
		"to make a list":                {Patch: "{op: remove, path: /spec}", Target: all},
		"starts with /":                 {Patch: "[{op: remove, path: spec.replicas}]", Target: all},
		"each op must be":               {Patch: "[{op: delete, path: /spec}]", Target: all},
		"needs a value":                 {Patch: "[{op: add, path: /spec}]", Target: all},
		"exceeding the limit":           {Patch: strings.Repeat("- {op: copy, from: /spec, path: /spec/a}\n- {op: copy, from: /spec, path: /spec/b}\n", 50), Target: all},
		"indented with a tab":           {Patch: "spec:\n\treplicas: 2", Target: all},
		"target.labelSelector":          {Patch: "spec: {}", Target: &v1alpha1.PatchTarget{LabelSelector: "a b"}},
		"patches[0] on Deployment web":  {Patch: "[{op: remove, path: /spec/absent}]", Target: all},
		"which the chart does not have": {Patch: "{kind: Deployment, metadata: {name: other}}"},
	} {
		if _, _, err := (Changes{Patches: []v1alpha1.Patch{patch}}).Apply(strings.NewReader(web)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", patch.Patch, err, want)
		}
	}
}

func FuzzApply(f *testing.F) {
	LimitCopies()
	f.Add("{kind: Pod, spec: &loop {template: *loop}}", "spec: {}", true)
	f.Add(web, "spec: {replicas: 2}", true)
	f.Add(db, "[{op: move, from: /spec/id, path: /spec/other}]", true)
	f.Add(web, "{kind: Deployment, metadata: {name: web}, $patch: delete}", false)
	f.Fuzz(func(t *testing.T, manifest, text string, targeted bool) {
		patch := v1alpha1.Patch{Patch: text}
		if targeted {
			patch.Target = &v1alpha1.PatchTarget{}
		}
		_, _, _ = Changes{Patches: []v1alpha1.Patch{patch}}.Apply(strings.NewReader(manifest))
		changed, _, err := Changes{PodIDs: v1alpha1.PodIDsAssigned}.Apply(strings.NewReader(manifest))
		if err != nil {
			return
		}
		if ids, _ := FixedIDs(changed.String()); len(ids) > 0 {
			t.Errorf("%v are left in:\n%s", ids, changed)
		}
	})
}
