package bundle

import (
	"encoding/json"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"
)

func TestEveryClusterHasANamespaceOfItsOwn(t *testing.T) {
	long := strings.Repeat("a", 62)
	seen := map[string]string{}
	for _, cluster := range []string{"east", "a.b", "a-b", long + "x", long + "y", long[:37], long[:38], strings.TrimPrefix(Namespace("a.b"), "openshift-steward-clusters-")} {
		namespace := Namespace(cluster)
		if problems := validation.IsDNS1123Label(namespace); len(problems) > 0 || seen[namespace] != "" {
			t.Errorf("%s gets %s: problems %v, shared with %q", cluster, namespace, problems, seen[namespace])
		}
		seen[namespace] = cluster
	}
}

func TestParse(t *testing.T) {
	const secret = "apiVersion: v1, kind: Secret, metadata: {name: a}, "
	for _, c := range []struct{ name, manifest, want, wantErr string }{
		{name: "the output of oc get loses what the server set",
			manifest: `{apiVersion: apps/v1, kind: Deployment, spec: {replicas: 9007199254740993}, status: {replicas: 1}, metadata: {name: a, namespace: b, uid: u,
				resourceVersion: "7", creationTimestamp: null, annotations: {kubectl.kubernetes.io/last-applied-configuration: x, fleet.clustersteward.io/owner: x, note: kept}}}`,
			want: `{"Kind":"Deployment","Namespace":"b","Name":"a","Labels":{},"Annotations":{"note":"kept"},"Body":{"spec":{"replicas":9007199254740993}},"Version":"v1"}`},
		{name: "stringData wins over data", manifest: "{" + secret + "data: {one: b25l, two: b25l}, stringData: {two: two}}",
			want: `{"Kind":"Secret","Namespace":"","Name":"a","Labels":{},"Annotations":{},"Body":{"data":{"one":"b25l","two":"dHdv"}},"Version":"v1"}`},
		{name: "a password that YAML took for a number", manifest: "{" + secret + "stringData: {pin: 1234}}",
			wantErr: "key pin of the Secret's stringData is not text; put its value in quotes"},
		{name: "a list", manifest: "{apiVersion: v1, kind: List, items: []}", wantErr: "it is a list; give each of its items as a manifest"},
		{name: "a generated name", manifest: "{apiVersion: batch/v1, kind: Job, metadata: {generateName: a-}}", wantErr: "the Job needs a metadata.name"},
		{name: "no version", manifest: "{apiVersion: apps/, kind: Deployment, metadata: {name: a}}", wantErr: "it needs an apiVersion and a kind"},
	} {
		raw, err := yaml.YAMLToJSON([]byte(c.manifest))
		if err != nil {
			t.Fatal(err)
		}
		manifest, err := Parse(raw)
		if got, _ := json.Marshal(manifest); err == nil && string(got) != c.want || err != nil && err.Error() != c.wantErr {
			t.Errorf("%s: got %s and the error %v", c.name, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(`{"apiVersion":"v1","kind":"Secret","metadata":{"name":"a","labels":{"b":"c"}},"stringData":{"d":"e"},"data":null}`))
	f.Add([]byte(`{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"a"},"spec":{"replicas":1},"status":{}}`))
	f.Fuzz(func(t *testing.T, raw []byte) {
		manifest, err := Parse(raw)
		if err != nil {
			return
		}
		if _, err := json.Marshal(manifest); err != nil || manifest.Name == "" || manifest.Kind == "" || manifest.Version == "" || manifest.Body["metadata"] != nil {
			t.Errorf("it gave %+v, which encodes with the error %v", manifest, err)
		}
	})
}
