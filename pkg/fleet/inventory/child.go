package inventory

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"clustersteward.io/operator/pkg/apis/fleet/clusters/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/fleet/placed"
)

const (
	fieldManager = "steward-fleet"

	// ChildLabel selects what is watched for drift.
	ChildLabel = placed.Prefix + "child"
	// ownerAnnotation holds the key of the object that placed the child.
	ownerAnnotation = placed.Prefix + "owner"
	// claimAnnotation stands in for the record between making a child and storing its UID. See claim.
	claimAnnotation = placed.Prefix + "claim"
	// templateAnnotation holds a hash of what was last applied. The record alone would miss an edit that was applied,
	// not recorded, and then taken back.
	templateAnnotation = placed.Prefix + "template"
	// leftByAnnotation lets an owner take back a child that it once placed, and did not delete. See leftBy.
	leftByAnnotation = placed.Prefix + "left-by"
	// fieldsAnnotation and statusAnnotation exist only in the cache. See summarize.
	fieldsAnnotation = placed.Prefix + "fields"
	statusAnnotation = placed.Prefix + "has-status"
)

// The kinds that projects and wrappers make.
const (
	Namespace                = "Namespace"
	Secret                   = "Secret"
	ConfigMap                = "ConfigMap"
	RoleBinding              = "RoleBinding"
	NetworkPolicy            = "NetworkPolicy"
	Component                = "Component"
	ApplicationConfiguration = "ApplicationConfiguration"
)

func resourceOf(kind string) schema.GroupVersionResource {
	plural := strings.ToLower(kind) + "s"
	switch kind {
	case RoleBinding:
		return rbacv1.SchemeGroupVersion.WithResource(plural)
	case NetworkPolicy:
		return networkingv1.SchemeGroupVersion.WithResource("networkpolicies")
	case Component, ApplicationConfiguration:
		return placed.OAM(plural)
	default:
		return corev1.SchemeGroupVersion.WithResource(plural)
	}
}

// Ref identifies a child.
type Ref struct {
	// Group is set only for a Bundle's objects. Stored digests do not cover it.
	Group                 string `json:"-"`
	Kind, Namespace, Name string
}

// RefOf returns the child that a record is about.
func RefOf(record v1alpha1.AppliedObject) Ref {
	return Ref{record.Group, record.Kind, record.Namespace, record.Name}
}

// Record returns the record of a child that has not been made yet.
func (r Ref) Record() v1alpha1.AppliedObject {
	return v1alpha1.AppliedObject{Group: r.Group, Kind: r.Kind, Namespace: r.Namespace, Name: r.Name}
}

// IsNamespace reports whether the child is a Namespace.
func (r Ref) IsNamespace() bool { return r.Group == "" && r.Kind == Namespace }

func (r Ref) String() string {
	if r.Namespace == "" {
		return r.Kind + " " + r.Name
	}
	return r.Kind + " " + r.Namespace + "/" + r.Name
}

// OwnerOf returns the key of the project or wrapper that has made an object, if one has.
func OwnerOf(live metav1.Object) (placed.Key, bool) {
	return placed.ParseKey(live.GetAnnotations()[ownerAnnotation])
}

// Child is an object as it should be.
type Child struct {
	Ref
	Labels, Annotations map[string]string
	// Body holds the fields beside apiVersion, kind and metadata.
	Body crclient.Fields
	// SecondName, if set, is used when someone else has an object of the first name, which is then never adopted.
	SecondName string `json:"-"`
}

// manifest is the child's apply configuration. guard holds the metadata that makes the write conditional.
func (c Child) manifest(version schema.GroupVersion, owner placed.Key, claim string, guard crclient.Fields) ([]byte, error) {
	template, err := c.template(claim)
	if err != nil {
		return nil, err
	}
	labels, annotations := placed.Inherit(c.Labels), placed.Inherit(c.Annotations)
	labels[ChildLabel] = "true"
	annotations[ownerAnnotation], annotations[claimAnnotation], annotations[templateAnnotation] = owner.String(), claim, template
	guard["name"], guard["labels"], guard["annotations"] = c.Name, labels, annotations
	object := crclient.Fields{"apiVersion": version.String(), "kind": c.Kind, "metadata": guard}
	for name, value := range c.Body {
		object[name] = value
	}
	return json.Marshal(object)
}

// isAppliedTo reports whether the live object was last given this very child, by whichever owner.
func (c Child) isAppliedTo(live metav1.Object) bool {
	template, err := c.template(live.GetAnnotations()[claimAnnotation])
	return err == nil && template == live.GetAnnotations()[templateAnnotation]
}

func (c Child) template(claim string) (string, error) {
	data, err := json.Marshal([]any{c, claim})
	return sum(data), err
}

// digest sums up the child as it should be and the fields that we hold in the live one. The server takes a field
// from us when anyone else changes or removes it, so an unchanged digest proves that there is no drift, with no
// payload cached. The UID salts it, because the status that holds it is less guarded than a Secret.
func (c Child) digest(live metav1.Object) (string, error) {
	data, err := json.Marshal([]any{c, live.GetUID(), live.GetAnnotations()[templateAnnotation], live.GetAnnotations()[fieldsAnnotation]})
	return sum(data), err
}

// summarize replaces an object's managed fields by a hash of ours, and by whether they include a status.
func summarize(object *metav1.PartialObjectMetadata) *metav1.PartialObjectMetadata {
	var ours []byte
	for _, entry := range object.ManagedFields {
		switch {
		case entry.FieldsV1 == nil:
		case entry.Manager == fieldManager && entry.Operation == metav1.ManagedFieldsOperationApply:
			ours = entry.FieldsV1.GetRawBytes()
		case bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:status"`)):
			metav1.SetMetaDataAnnotation(&object.ObjectMeta, statusAnnotation, "true")
		}
	}
	metav1.SetMetaDataAnnotation(&object.ObjectMeta, fieldsAnnotation, sum(ours))
	return object
}

func sum(data []byte) string {
	hash := sha256.Sum256(data)
	return hex.EncodeToString(hash[:12])
}

// claim is what a new child is stamped with: its owner, and the recorded child that it replaces, if any. It holds
// only until the record moves on, so someone's later copy of the child's metadata does not pass for ours.
func claim(owner metav1.Object, recorded types.UID) string {
	return string(owner.GetUID()) + "/" + string(recorded)
}

// leftBy is what a child is stamped with when its owner leaves it. The UID keeps a later copy from passing for it.
func leftBy(owner placed.Key, live metav1.Object) string {
	return owner.String() + "/" + string(live.GetUID())
}

func owns(owner metav1.Object, recorded types.UID, live metav1.Object) bool {
	return live.GetUID() == recorded || live.GetAnnotations()[claimAnnotation] == claim(owner, recorded)
}
