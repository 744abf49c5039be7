package installer

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

func (s *scene) runImport(args ...string) world.Result {
	s.t.Helper()
	return world.Exec(s.t, world.Binary(s.t), nil, append([]string{"installer", "import", "--kubeconfig", s.Kubeconfig, "-n", s.namespace}, args...)...)
}

// imported returns the output of an import as a user would fill it in, for the scene's Installation.
func (s *scene) imported(result world.Result, repository string) string {
	s.t.Helper()
	equal(s.t, "the exit code, with "+result.Stderr, result.ExitCode, 0)
	return s.file(strings.NewReplacer(
		"name: "+s.namespace+"\n", "name: "+s.name+"\n", "kyma-installer", s.namespace, `repository: ""`, fmt.Sprintf("repository: %q", repository),
	).Replace(result.Stdout))
}

func TestAnAdoptionDropsNoValueUnlessItIsTold(t *testing.T) {
	s := parallel(t, fragile("a"))
	s.helm("install", "a", onDisk(t, fragile("a").Under("")), "--set", "replicas=5,auth.password=open-sesame")
	const spec = `{remediation: {retries: 0}, components: [{name: a, values: {replicas: 2}}]}`
	contains(t, "the plan", s.plan(1, s.file(s.manifest(spec))), "would drop its values auth.password:")
	s.create(spec)
	s.awaitProblem("ValuesWouldBeLost", "would drop its values auth.password:", "dropValues: true")
	s.expectHistory("a", "1 deployed")

	// An adoption that was rolled back is still to come.
	s.edit(`components: [{name: a, dropValues: true, values: {broken: SMOKE}}]`)
	s.awaitStalled()
	s.edit(spec)
	s.awaitProblem("ValuesWouldBeLost", "auth.password")

	s.edit(`dropValues: true`)
	s.awaitValues("a", `{replicas: 2}`)
	s.awaitEvent("Upgraded")
}

func TestAnImportKeepsTheValuesInASecret(t *testing.T) {
	chart := echo("cache").With(chartserver.Files{"values.yaml": "{replicas: 3, user: 1001}"})
	s := parallel(t, chart)
	s.helm("install", "sessions", onDisk(t, chart.Under("")), "--set", "replicas=5,user=null,auth.password=open-sesame,auth.pin=4711")
	result := s.runImport()
	contains(t, "the warning", result.Stderr, "Secrets with the values of sessions")
	equal(t, "the password is printed", strings.Contains(result.Stdout, "open-sesame"), false)
	contains(t, "the plan without a source", s.plan(2, s.imported(result, "")), "set either url or repository")

	file := s.imported(result, s.server.Publish(chart, chartserver.Echo("cache", "2.0.0")))
	plan := s.plan(0, file)
	contains(t, "the plan", plan, "cache-1.0.0 to cache-1.0.0, no object changes")
	equal(t, "the plan warns", strings.Contains(plan, "Warning"), false)
	s.OC(t, "apply", "-f", file)
	component := s.awaitState(v1alpha1.StateInstalled).Spec.Components[0]
	equal(t, "the values in the Installation", component.Values == nil && component.ValuesYAML == "", true)
	s.awaitValues("sessions", `{replicas: 5, auth: {password: open-sesame, pin: 4711}}`)

	missing := s.runImport("typo")
	equal(t, "the exit code", missing.ExitCode, 2)
	contains(t, "the error", missing.Stderr, `has no release "typo"`)
}

// installAsFlux installs a release in the scene, and moves its record to the namespace of another.
func (s *scene) installAsFlux(storage *scene, name string, chart chartserver.Chart, args ...string) {
	s.t.Helper()
	s.helm(append([]string{"install", name, onDisk(s.t, chart.Under("")), "--server-side=false"}, args...)...)
	ctx, secrets := s.t.Context(), s.Kube.CoreV1().Secrets
	record, err := secrets(s.namespace).Get(ctx, "sh.helm.release.v1."+name+".v1", metav1.GetOptions{})
	world.Must(s.t, err)
	record.ObjectMeta = metav1.ObjectMeta{Name: record.Name, Labels: record.Labels}
	_, err = secrets(storage.namespace).Create(ctx, record, metav1.CreateOptions{})
	world.Must(s.t, errors.Join(err, secrets(s.namespace).Delete(ctx, record.Name, metav1.DeleteOptions{})))
}

func TestAReleaseWithItsRecordElsewhereIsAdoptedInPlace(t *testing.T) {
	flux := parallel(t, stateful("a"))
	shop := newScene(t, flux.Cluster, stateful("a"))
	shop.installAsFlux(flux, "a", stateful("a"), "--set", "password=open-sesame")
	claims := shop.claims()

	// Neither of the two namespaces alone makes a second copy.
	contains(t, "the plan", flux.plan(1, flux.file(flux.manifest(`components: [{name: a}]`))),
		"set namespace: "+shop.namespace+" and storageNamespace: "+flux.namespace)
	shop.create(`{remediation: {retries: 0}, components: [{name: a}]}`)
	shop.awaitProblem("InstallFailed", "set storageNamespace: "+flux.namespace)
	shop.edit(`components: [{name: a, release: thief, takeOwnership: true}]`)
	shop.awaitProblem("InstallFailed", "belongs to release $NAMESPACE/a")

	flux.OC(t, "apply", "-f", flux.imported(flux.runImport(), flux.server.Publish(stateful("a"))))
	flux.edit(`wait: None`)
	flux.awaitState(v1alpha1.StateInstalled)
	shop.awaitValues("a", `{name: data, password: open-sesame}`)
	shop.expectHistory("a")
	equal(t, "the claims", []any{shop.claims(), len(flux.claims()), len(flux.configMaps())}, []any{claims, 0, 0})

	flux.label(v1alpha1.ActionUninstall)
	flux.awaitState(v1alpha1.StateUninstalled)
	flux.expectHistory("a")
	equal(t, "the objects", shop.configMaps(), nil)
}

func TestFluxIsImportedInPlaceAndWhatIsLostIsNamed(t *testing.T) {
	flux := parallel(t)
	shop := newScene(t, flux.Cluster)
	for kind, plural := range map[string]string{"HelmRelease": "helmreleases.helm", "HelmRepository": "helmrepositories.source", "OCIRepository": "ocirepositories.source"} {
		resource, group, _ := strings.Cut(plural, ".")
		flux.apply(fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %s.toolkit.fluxcd.io},
  spec: {group: %s.toolkit.fluxcd.io, scope: Namespaced, names: {kind: %s, plural: %s}, versions: [{name: %s, served: true, storage: true,
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`, plural, group, kind, resource, map[string]string{"helm": "v2", "source": "v1"}[group]))
	}
	db := shop.namespace + "-db"
	shop.installAsFlux(flux, db, stateful("postgres"), "--set", "auth.password=open-sesame,size=large,port=5432")
	flux.helm("install", "web", onDisk(t, echo("web").Under("")))
	flux.server.Push(echo("web"), "1.0.0")
	world.Eventually(t, "Flux's objects are stored", func() error {
		return flux.TryApply(t, flux.expand(fmt.Sprintf(`
{apiVersion: v1, kind: ConfigMap, metadata: {name: sizes, namespace: $NAMESPACE}, data: {values.yaml: "size: large", port: "5432"}}
---
{apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: charts, namespace: $NAMESPACE}, spec: {url: %q, interval: 1h, provider: generic, passCredentials: true}}
---
{apiVersion: source.toolkit.fluxcd.io/v1, kind: OCIRepository, metadata: {name: web, namespace: $NAMESPACE},
 spec: {url: "oci://%s/charts/web", insecure: true, ref: {semver: 1.x}, verify: {provider: cosign}}}
---
{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: db, namespace: $NAMESPACE}, spec: {suspend: true, interval: 10m, targetNamespace: %s,
 chart: {spec: {chart: postgres, version: "1.x", sourceRef: {kind: HelmRepository, name: charts}}}, values: {auth: {password: open-sesame}},
 valuesFrom: [{kind: ConfigMap, name: sizes}, {kind: ConfigMap, name: sizes, valuesKey: port, targetPath: port}], upgrade: {disableWait: true, force: true}}}
---
{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: web, namespace: $NAMESPACE}, spec: {interval: 5m, chartRef: {kind: OCIRepository, name: web},
 dependsOn: [{name: db}, {name: ingress, namespace: elsewhere}], driftDetection: {mode: enabled},
 postRenderers: [{kustomize: {images: [{name: a}], patches: [{target: {kind: ConfigMap}, patch: "data: {patched: by-flux}"}]}}]}}
---
{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: remote, namespace: $NAMESPACE}, spec: {kubeConfig: {secretRef: {name: far}}}}`,
			flux.server.Publish(stateful("postgres")), flux.server.Host(), shop.namespace)))
	})
	uids := func() []any { return []any{shop.claims(), shop.configMap(db).UID, flux.configMap("web").UID} }
	before := uids()

	result := flux.runImport("--flux")
	var lost []string
	for line := range strings.Lines(result.Stderr) {
		if field, _, found := strings.Cut(strings.TrimPrefix(line, "Warning: "), " is not carried over"); found {
			lost = append(lost, strings.Replace(field, flux.namespace+"/", "", 1))
		}
	}
	equal(t, "what is lost", lost, []string{
		"HelmRelease db: spec.upgrade.force", "HelmRelease remote: spec.kubeConfig", "HelmRelease web: spec.dependsOn[1]", "HelmRelease web: spec.driftDetection.mode",
		"HelmRelease web: spec.postRenderers[0].kustomize.images", "HelmRepository charts: spec.passCredentials", "OCIRepository web: spec.verify",
	})
	contains(t, "the warnings", result.Stderr, "/web is not suspended", "would change the values port.")
	equal(t, "the password is printed", strings.Contains(result.Stdout+result.Stderr, "open-sesame"), false)

	result.Stdout = regexp.MustCompile(`( +)targetPath: port\n`).ReplaceAllString(result.Stdout, "${0}${1}targetType: YAML\n")
	file := flux.imported(result, "")
	contains(t, "the plan", flux.plan(0, file), "postgres-1.0.0 to postgres-1.0.0, no object changes", "2 to upgrade.")
	flux.OC(t, "apply", "-f", file)
	equal(t, "what web waits for", flux.awaitState(v1alpha1.StateInstalled).Spec.Components[1].DependsOn, []string{db})
	equal(t, "the UIDs", uids(), before)
	equal(t, "the patched field", flux.configMap("web").Data["patched"], "by-flux")
	contains(t, "the values", shop.configMap(db).Data["values"], `{"auth":{"password":"open-sesame"},"name":"data","port":5432,"size":"large"}`)
	contains(t, "the error", flux.runImport("--flux", "typo").Stderr, `has no HelmRelease "typo"`)
}
