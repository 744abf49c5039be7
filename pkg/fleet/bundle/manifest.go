package bundle

import (
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"

	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/inventory"
	"clustersteward.io/operator/pkg/fleet/placed"
)

// Manifest is one object of a Bundle.
type Manifest struct {
	inventory.Child
	Version string
}

// GroupKind returns the manifest's kind.
func (m Manifest) GroupKind() schema.GroupKind {
	return schema.GroupKind{Group: m.Group, Kind: m.Kind}
}

// Parse reads a manifest, and drops what only a server sets, so that the output of "oc get" will do.
// No error quotes a Secret's value.
func Parse(raw []byte) (Manifest, error) {
	var (
		head metav1.PartialObjectMetadata
		body map[string]any
	)
	if err := json.Unmarshal(raw, &head); err != nil {
		return Manifest{}, fmt.Errorf("it is not a Kubernetes object: %w", err)
	}
	version, err := schema.ParseGroupVersion(head.APIVersion)
	switch {
	case err != nil || version.Version == "" || head.Kind == "" || json.Unmarshal(raw, &body) != nil:
		return Manifest{}, errors.New("it needs an apiVersion and a kind")
	case head.Name == "" && body["items"] != nil:
		return Manifest{}, errors.New("it is a list; give each of its items as a manifest")
	case head.Name == "":
		return Manifest{}, fmt.Errorf("the %s needs a metadata.name", head.Kind)
	}
	for _, name := range []string{"apiVersion", "kind", "metadata", "status"} {
		delete(body, name)
	}
	m := Manifest{Version: version.Version, Child: inventory.Child{
		Ref:    inventory.Ref{Group: version.Group, Kind: head.Kind, Namespace: head.Namespace, Name: head.Name},
		Labels: placed.Inherit(head.Labels), Annotations: placed.Inherit(head.Annotations), Body: body,
	}}
	if m.GroupKind() == (schema.GroupKind{Kind: inventory.Secret}) {
		return m, moveStringData(m.Body)
	}
	return m, nil
}

// moveStringData does what the server would. An apply could otherwise neither remove such a key nor see it drift.
func moveStringData(secret crclient.Fields) error {
	data := map[string]any{}
	for _, field := range []string{"data", "stringData"} {
		values, isMap := secret[field].(map[string]any)
		if !isMap && secret[field] != nil {
			return fmt.Errorf("the Secret's %s must map keys to text", field)
		}
		for key, value := range values {
			text, isText := value.(string)
			if !isText {
				return fmt.Errorf("key %s of the Secret's %s is not text; put its value in quotes", key, field)
			}
			if data[key] = text; field == "stringData" {
				data[key] = []byte(text)
			}
		}
		delete(secret, field)
	}
	if len(data) > 0 {
		secret["data"] = data
	}
	return nil
}
