package rollout

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
	"clustersteward.io/operator/pkg/fleet/bundle"
)

func manifest(apiVersion, kind, name, padding string) runtime.RawExtension {
	return runtime.RawExtension{Raw: fmt.Appendf(nil, `{"apiVersion":%q,"kind":%q,"metadata":{"name":%q,"namespace":"shop"},"padding":%q}`, apiVersion, kind, name, padding)}
}

func bundleOf(secret string, manifests ...runtime.RawExtension) *v1alpha1.Bundle {
	b := &v1alpha1.Bundle{Spec: v1alpha1.BundleSpec{Manifests: manifests}}
	if secret != "" {
		b.Spec.Secrets = []v1alpha1.BundleSecret{{Name: secret, TargetNamespace: "shop"}}
	}
	return b
}

func hubSecrets(password string) map[string]*corev1.Secret {
	return map[string]*corev1.Secret{
		"login":                         {ObjectMeta: metav1.ObjectMeta{UID: "1"}, Data: map[string][]byte{"password": []byte(password)}},
		"revision":                      {ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{revisionLabel: "other"}}},
		"token":                         {Type: corev1.SecretTypeServiceAccountToken},
		"verrazzano-cluster-west-agent": {},
	}
}

func TestNamespacesAndCRDsGoFirstAndSecretsBeforeTheirUsers(t *testing.T) {
	content, refusal := contentOf(bundleOf("login", manifest("v1", "Service", "z", ""), manifest("apps/v1", "Deployment", "a", ""),
		manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", "c", ""), manifest("v1", "Namespace", "n", "")), hubSecrets("one"))
	if refusal != nil {
		t.Fatal(refusal)
	}
	var kinds []string
	for _, raw := range content.Manifests {
		m, _ := bundle.Parse(raw.Raw)
		kinds = append(kinds, m.Kind)
	}
	if diff := cmp.Diff([]string{"Namespace", "CustomResourceDefinition", "Secret", "Service", "Deployment"}, kinds); diff != "" {
		t.Error(diff)
	}
}

func TestTheRevisionFollowsWhatIsSent(t *testing.T) {
	revision := func(change func(*v1alpha1.Bundle, map[string]*corev1.Secret)) string {
		b, secrets := bundleOf("login", manifest("v1", "Service", "a", "")), hubSecrets("one")
		change(b, secrets)
		content, _ := contentOf(b, secrets)
		return content.Revision
	}
	first := revision(func(*v1alpha1.Bundle, map[string]*corev1.Secret) {})
	for name, c := range map[string]struct {
		change  func(*v1alpha1.Bundle, map[string]*corev1.Secret)
		changes bool
	}{
		"a manifest": {func(b *v1alpha1.Bundle, _ map[string]*corev1.Secret) { b.Spec.Manifests = nil }, true},
		"a password": {func(_ *v1alpha1.Bundle, s map[string]*corev1.Secret) { s["login"] = hubSecrets("two")["login"] }, true},
		"the pace": {func(b *v1alpha1.Bundle, _ map[string]*corev1.Secret) {
			b.Spec.Rollout, b.Generation = &v1alpha1.Rollout{}, 2
		}, false},
		"a Secret's label": {func(_ *v1alpha1.Bundle, s map[string]*corev1.Secret) { s["login"].Labels = map[string]string{"a": "b"} }, false},
	} {
		if changed := revision(c.change) != first; changed != c.changes {
			t.Errorf("does a change of %s give a new revision? got %t", name, changed)
		}
	}
}

func TestContentThatIsRefused(t *testing.T) {
	filling := maxContent - len(manifest("v1", "ConfigMap", "a", "").Raw)
	for _, c := range []struct {
		bundle *v1alpha1.Bundle
		reason string
	}{
		{bundleOf("absent"), "MissingSecret"},
		{bundleOf("revision"), "ReservedSecret"},
		{bundleOf("token"), "ReservedSecret"},
		{bundleOf("verrazzano-cluster-west-agent"), "ReservedSecret"},
		{bundleOf("login", manifest("v1", "Secret", "login", "")), "Duplicate"},
		{bundleOf("", manifest("a.test/v1", "Widget", "a", ""), manifest("a.test/v2", "Widget", "a", "")), "Duplicate"},
		{bundleOf("", manifest("a.test/v1", "Widget", "a", ""), manifest("b.test/v1", "Widget", "a", "")), ""},
		{bundleOf("", manifest("v1", "Service", "", "")), "InvalidManifest"},
		{bundleOf("", manifest("v1", "ConfigMap", "a", strings.Repeat("x", filling))), ""},
		{bundleOf("", manifest("v1", "ConfigMap", "a", strings.Repeat("x", filling+1))), "TooLarge"},
	} {
		if _, refusal := contentOf(c.bundle, hubSecrets("one")); (refusal == nil) != (c.reason == "") || refusal != nil && refusal.Reason != c.reason {
			t.Errorf("want %q, got %+v", c.reason, refusal)
		}
	}
}
