package connection_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/test/framework/connector"
	"clustersteward.io/operator/test/framework/world"
)

// waitsUnspent is the case in which a Secret is set up so that the module must not write it.
func waitsUnspent(edit func(*corev1.Secret), reason, words string) func(*link) {
	return func(l *link) {
		l.put(l.settings.ClientSecret, nil, edit)
		version := l.secret(l.settings.ClientSecret).ResourceVersion
		l.ask(l.newURL())
		l.awaitRequest(yes, reason, words)
		l.expectCalls(connector.CSRInfo, 0)
		l.expect(l.secret(l.settings.ClientSecret).ResourceVersion == version, "the Secret changed")
	}
}

func secretCases(t *testing.T, s *cluster) {
	const clash = v1alpha1.ReasonSecretClash
	s.eachLink(t, map[string]func(*link){
		"a blanked or deleted CA Secret is rebuilt without a call": func(l *link) {
			l.adopt()
			l.put(l.settings.CASecret, map[string][]byte{"cacert": nil})
			l.awaitCAs(l.service.CAs())
			l.remove(l.settings.CASecret)
			l.awaitCAs(l.service.CAs())
			l.expectLayout()
			l.awaitEvent("SecretRepaired")
			l.expect(l.service.Calls() == 1, "the service had %d calls", l.service.Calls())
		},
		"the stored chain is presented, whatever the CA Secret holds": func(l *link) {
			foreign := l.cluster.service(l.t, connector.Options{}).CAs()
			l.put(l.settings.CASecret, map[string][]byte{"cacert": foreign}, func(s *corev1.Secret) { s.Immutable = ptr.To(true) })
			l.put(l.settings.ClientSecret, l.kymaSecret())
			l.connect()
			l.await(synced, no, v1alpha1.ReasonStorageFailed, "immutable")
			l.await(connected, yes, v1alpha1.ReasonReachable)
		},
		"others' metadata, keys and CAs are kept, through a CA rotation too": func(l *link) {
			foreign := append([]byte("# the old root\r\n"), bytes.TrimSpace(l.cluster.service(l.t, connector.Options{}).CAs())...)
			refs := []v1alpha1.SecretReference{l.settings.ClientSecret, l.settings.CASecret}
			for _, ref := range refs {
				l.put(ref, map[string][]byte{"note": []byte("theirs")}, func(s *corev1.Secret) {
					s.Labels, s.Annotations = map[string]string{"a": "b"}, map[string]string{"c": "d"}
					s.OwnerReferences = []metav1.OwnerReference{{APIVersion: "v1", Kind: "ConfigMap", Name: "theirs", UID: "1"}}
				})
			}
			l.put(l.settings.CASecret, map[string][]byte{"cacert": foreign})
			l.enrol()
			first := l.service.CAs()
			l.must(l.service.RotateCA())
			l.renew()
			l.awaitCAs(slices.Concat(foreign, []byte("\n"), first, l.service.CAs()))
			for _, ref := range refs {
				got := l.secret(ref)
				l.expect(got.Labels["a"] == "b" && got.Annotations["c"] == "d" && len(got.OwnerReferences) == 1 && string(got.Data["note"]) == "theirs", "%s is %+v", ref, got.ObjectMeta)
			}
		},
		"two connections share a CA Secret": func(l *link) {
			second := l.link(l.t, connector.Options{})
			second.settings.CASecret = l.settings.CASecret
			l.adopt()
			second.adopt()
			l.awaitCAs(slices.Concat(l.service.CAs(), second.service.CAs()))
		},
		"a client Secret has one owner": func(l *link) {
			leaf := l.adopt()
			request, connection, ca := l.linkTo(l.t, l.service), l.linkTo(l.t, l.service), l.linkTo(l.t, l.service)
			request.settings.ClientSecret, connection.settings.ClientSecret, ca.settings.CASecret = l.settings.ClientSecret, l.settings.ClientSecret, l.settings.ClientSecret
			request.ask(l.newURL())
			request.awaitRequest(yes, clash, "CentralConnection "+l.name)
			ca.ask(l.newURL())
			ca.awaitRequest(yes, clash, "spec.caSecret")
			connection.settings.DeletionPolicy = v1alpha1.DeletionPolicyRevoke
			connection.connect()
			connection.await(ready, no, clash, "CentralConnection "+l.name)
			connection.delete()
			world.Eventually(l.t, "the rival is deleted", connection.gone)
			l.expect(l.leaf().Equal(leaf) && l.service.Calls() == 1, "a rival changed the certificate or called the service")

			request.settings.ClientSecret.Name = request.name
			request.patchRequest(fmt.Sprintf(`{"spec":{"clientSecret":{"name":%q}}}`, request.name))
			request.enrolled()
		},
		"of two requests for one Secret, one keeps its token": func(l *link) {
			second := l.link(l.t, connector.Options{})
			second.settings.ClientSecret = l.settings.ClientSecret
			l.service.Drop()
			l.ask(l.newURL())
			l.awaitRequest(yes, v1alpha1.ReasonUnreachable)
			second.ask(second.newURL())
			second.awaitRequest(yes, clash, "CertificateRequest "+l.name)
			l.service.Restore()
			l.enrolled()
			second.awaitRequest(yes, clash, "CentralConnection "+l.name)
			second.expectCalls(connector.CSRInfo, 0)
		},
		"something else's key is not overwritten": waitsUnspent(func(s *corev1.Secret) { s.Data["tls.key"] = []byte("theirs") }, clash, `"tls.key"`),
		"a Secret of another type is not used":    waitsUnspent(func(s *corev1.Secret) { s.Type = "example.test/other" }, clash, "example.test/other"),
		"an immutable Secret costs no token":      waitsUnspent(func(s *corev1.Secret) { s.Immutable = ptr.To(true) }, v1alpha1.ReasonStorageFailed, "immutable"),

		"a namespace needs a grant, which may be limited by name": func(l *link) {
			l.Namespaces(l.t, l.name)
			l.settings.CASecret.Namespace = l.name
			l.ask(l.newURL())
			l.awaitRequest(yes, v1alpha1.ReasonAccessDenied, "may not get Secret "+l.settings.CASecret.String(), "grant.yaml")
			l.expectCalls(connector.CSRInfo, 0)
			grant := func(rules string) {
				l.Apply(l.t, fmt.Sprintf(`
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: grant, namespace: %[1]s}
rules: [{apiGroups: [""], resources: [secrets], resourceNames: [%[1]s], verbs: [get, watch, update]}, %[2]s]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: grant, namespace: %[1]s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: grant}
subjects: [{kind: ServiceAccount, name: %[3]s, namespace: %[4]s}]
`, l.name, rules, account, namespace))
			}
			grant("")
			l.awaitRequest(yes, v1alpha1.ReasonAccessDenied, "may not create Secret")
			l.expectCalls(connector.CSRInfo, 0)
			grant(`{apiGroups: [""], resources: [secrets], verbs: [create]}`)
			l.enrolled()
			l.remove(l.settings.CASecret)
			l.awaitCAs(l.service.CAs())
		},
		"a damaged client Secret is mended from its other copy, and a lost one needs a token": func(l *link) {
			leaf := l.adopt()
			for _, key := range []string{"key", "crt", "crtChain", "tls.key", "tls.crt", "ca.crt"} {
				l.put(l.settings.ClientSecret, map[string][]byte{key: nil})
				world.Eventually(l.t, key+" is back", func() error { return world.Expect(len(l.secret(l.settings.ClientSecret).Data[key]) > 0, "it is not") })
				l.expectLayout()
			}
			l.expect(l.leaf().Equal(leaf), "the certificate changed")
			l.put(l.settings.ClientSecret, map[string][]byte{"key": nil, "tls.key": nil})
			l.await(ready, no, v1alpha1.ReasonSecretInvalid, "new token")
			l.remove(l.settings.ClientSecret)
			l.await(ready, no, v1alpha1.ReasonSecretMissing, "new token")
			l.enrol()
		},
		"stages in the first release's form are resumed": resumesFromStoredStages,
		"a replaced certificate is noticed": func(l *link) {
			old := l.adopt()
			l.must(l.service.RotateCA())
			l.put(l.settings.ClientSecret, l.kymaSecret())
			world.Eventually(l.t, "the status follows", l.renewedFrom(old))
			l.expectCalls(connector.Renew, 0)
		},
	})
}
