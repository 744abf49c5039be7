package mirror

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/fleet/agentstatus"
	"clustersteward.io/operator/pkg/fleet/placed"
	"clustersteward.io/operator/pkg/text"
)

// usedByAnnotation, on the copy that carries a dependency, names the applications that use it.
const usedByAnnotation = placed.Prefix + "used-by"

// errMissing marks a dependency that the hub does not have.
var errMissing = errors.New("does not exist on the hub")

type verdict int

const (
	// unknown means that the hub could not be read, or is not done being read. Nothing is changed.
	unknown verdict = iota
	// wanted means that there should be a copy.
	wanted
	// blocked means that the object is placed here but cannot be had. An existing copy stays.
	blocked
	// withdrawn means that the hub no longer places the object here.
	withdrawn
	// emptied means that the hub was found to have nothing at all where the object was.
	emptied
)

// desiredCopy is what the hub says of one key.
type desiredCopy struct {
	verdict verdict
	// source gives the spec, labels and annotations of a wanted copy.
	source v1alpha1.Placed
	// origin is the hub's object that gets the report. A dependency has none.
	origin v1alpha1.Placed
	// why explains blocked.
	why error
	// decidedBy are the kinds whose lists lacked a withdrawn object.
	decidedBy []placed.Kind
}

// desired reads only the view's caches.
func (v *view) desired(key placed.Key) desiredCopy {
	if v.projects.Err() != nil {
		return desiredCopy{verdict: unknown}
	}
	if key.Kind == placed.Project {
		project, found := v.projects.Get(key.Namespace, key.Name)
		if !found || !v.placedHere(project) {
			return absent(v.projects.HeldAny(), placed.Project)
		}
		if refusal := placed.CheckProject(project, v.projects.Indexed); refusal != nil {
			return desiredCopy{verdict: blocked, origin: project, why: refusal}
		}
		return desiredCopy{verdict: wanted, source: project, origin: project}
	}

	if !v.ours(key.Namespace) {
		return absent(v.projects.HeldAny(), placed.Project)
	}
	watched := v.namespace(key.Namespace)
	if watched == nil || watched.wrappers[key.Kind].Err() != nil {
		return desiredCopy{verdict: unknown}
	}
	if wrapper, found := watched.wrappers[key.Kind].Get(key.Namespace, key.Name); found && v.placedHere(wrapper) {
		return desiredCopy{verdict: wanted, source: wrapper, origin: wrapper}
	}
	heldAny := false
	for _, f := range watched.wrappers {
		if f.Err() != nil {
			return desiredCopy{verdict: unknown}
		}
		heldAny = heldAny || f.HeldAny()
	}
	if users := watched.wrappers[placed.Application].Indexed(key.String()); len(users) > 0 {
		return v.dependency(key, watched, users)
	}
	return absent(heldAny, key.Kind, placed.Application)
}

func absent(heldAny bool, decidedBy ...placed.Kind) desiredCopy {
	if !heldAny {
		return desiredCopy{verdict: emptied}
	}
	return desiredCopy{verdict: withdrawn, decidedBy: slices.Compact(decidedBy)}
}

// dependency wraps a plain Secret or Component of the hub, so that it is delivered as any other child is.
func (v *view) dependency(key placed.Key, watched *namespaceView, users []v1alpha1.Placed) desiredCopy {
	placement := v1alpha1.Placement{Clusters: []v1alpha1.Cluster{{Name: v.Name}}}
	meta := func(object metav1.Object) v1alpha1.TemplateMeta {
		return v1alpha1.TemplateMeta{Annotations: placed.Inherit(object.GetAnnotations()),
			Labels: placed.Inherit(object.GetLabels(), map[string]string{"verrazzano.io/managed-cluster": v.Name})}
	}
	var source v1alpha1.Placed
	err := kit.ErrLoading
	if f := watched.secrets[key.Name]; key.Kind == placed.Secret && f != nil {
		err = f.Err()
		if secret, found := f.Get(key.Namespace, key.Name); found {
			template := v1alpha1.SecretTemplate{Metadata: meta(secret), Type: secret.Type, Immutable: secret.Immutable,
				Data: map[string][]byte{}, StringData: map[string]string{}}
			for name, value := range secret.Data {
				// A custom resource's schema does not take an empty string for base64.
				if len(value) == 0 {
					template.StringData[name] = ""
				} else {
					template.Data[name] = value
				}
			}
			source = &v1alpha1.MultiClusterSecret{Spec: v1alpha1.MultiClusterSecretSpec{Placement: placement, Template: template}}
		}
	}
	if f := watched.components; key.Kind == placed.Component && f != nil {
		err = f.Err()
		if component, found := f.Get(key.Namespace, key.Name); found {
			template := v1alpha1.ComponentTemplate{Metadata: meta(component)}
			spec, encodeErr := json.Marshal(component.Object["spec"])
			if cmp.Or(encodeErr, json.Unmarshal(spec, &template.Spec)) != nil {
				return desiredCopy{verdict: blocked, why: errors.New("does not have the spec of an OAM Component")}
			}
			source = &v1alpha1.MultiClusterComponent{Spec: v1alpha1.MultiClusterComponentSpec{Placement: placement, Template: template}}
		}
	}
	switch {
	case errors.Is(err, kit.ErrLoading):
		return desiredCopy{verdict: unknown}
	case apierrors.IsNotFound(err):
		return desiredCopy{verdict: blocked, why: fmt.Errorf("%w, which does not serve components.core.oam.dev", errMissing)}
	case err != nil:
		return desiredCopy{verdict: blocked, why: agentstatus.FromHub("cannot be read", err)}
	case source == nil:
		return desiredCopy{verdict: blocked, why: errMissing}
	}

	var names []string
	annotations := map[string]string{}
	for _, user := range users {
		names = append(names, user.GetName())
		if user.GetCreationTimestamp().After(source.GetCreationTimestamp().Time) {
			source.SetCreationTimestamp(user.GetCreationTimestamp())
		}
		if placed.Adopts(user) {
			annotations[v1alpha1.AdoptAnnotation] = "true"
		}
		if placed.Orphans(user) {
			annotations[v1alpha1.OrphanAnnotation] = "true"
		}
	}
	slices.Sort(names)
	annotations[usedByAnnotation] = text.List(names, 20)
	source.SetAnnotations(annotations)
	return desiredCopy{verdict: wanted, source: source}
}
