package installer

import (
	"fmt"
	"testing"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
)

func TestAnInstallationWaitsForAnotherAndACycleIsRefused(t *testing.T) {
	base := parallel(t, workload("base"))
	app := newScene(t, base.Cluster, echo("app"))
	spec := `{interval: 24h, remediation: {retryInterval: 24h}, dependsOn: [{name: addons, namespace: ` + base.namespace + `}], components: [{name: app}]}`
	contains(t, "the plan", app.plan(0, app.file(app.manifest(spec))), "while it waits for Installation "+base.namespace+"/addons, which does not exist")
	app.create(spec)
	app.awaitProblem("DependencyNotReady", base.namespace+"/addons")
	base.create(`components: [{name: base}]`)
	base.awaitDeployment("base", "app:1")
	app.expectHistory("app")
	base.rollOut("base", "app:1")
	app.awaitProblem("Installed")

	// An outage there holds changes here, and leaves what is installed alone.
	base.setReady("base", 0)
	base.awaitProblem("Unhealthy")
	app.edit(`version: "2"`)
	app.awaitProblem("Installed")
	app.edit(`components: [{name: app, values: {x: 1}}]`)
	app.awaitProblem("DependencyNotReady")
	app.expectHistory("app", "1 deployed")
	base.setReady("base", 1)
	app.awaitValues("app", `{x: 1}`)

	cycle := `{dependsOn: [{name: addons, namespace: ` + app.namespace + `}], components: [{name: base}]}`
	members := fmt.Sprintf("%s/addons -> %s/addons -> %[1]s/addons", base.namespace, app.namespace)
	contains(t, "the plan", base.plan(1, base.file(base.manifest(cycle))), members)
	base.edit(cycle)
	base.awaitProblem("InvalidSpec", members)
}

func TestAnUnlistedReleaseIsShownAndOnRequestRemoved(t *testing.T) {
	s := parallel(t, echo("a"), stateful("old"), echo("moved"))
	s.install(`{wait: None, deleteKinds: [PersistentVolumeClaim], components: [{name: a}, {name: old, deleteKinds: []}, {name: moved}]}`)
	s.named("heir").create(`{suspend: true, components: [{name: moved}]}`)
	s.named("heir").awaitCondition(v1alpha1.ConditionSuspended, "Suspended")
	s.edit(`components: [{name: a}]`)
	want := []v1alpha1.UnlistedRelease{{Release: "old", Namespace: s.namespace, Chart: "old-1.0.0"}}
	equal(t, "the unlisted releases", s.awaitState(v1alpha1.StateInstalled).Status.Unlisted, want)

	// An Installation that is made again, as from a backup, finds them too.
	s.delete()
	equal(t, "the unlisted releases", s.install(`{deleteKinds: [PersistentVolumeClaim], components: [{name: a}]}`).Status.Unlisted, want)
	s.label(v1alpha1.ActionUninstall)
	equal(t, "the unlisted releases", s.awaitState(v1alpha1.StateUninstalled).Status.Unlisted, want)

	contains(t, "the plan", s.plan(0, s.file(s.manifest(`{unlisted: Uninstall, components: [{name: a}]}`))), "1 to install, 1 to uninstall.")
	s.edit(`unlisted: Uninstall`)
	s.label(v1alpha1.ActionInstall)
	equal(t, "the unlisted releases", s.awaitState(v1alpha1.StateInstalled).Status.Unlisted, nil)
	equal(t, "the objects", []any{s.configMaps(), len(s.claims())}, []any{[]string{"a", "moved"}, 1})
	s.awaitEvent("Release $NAMESPACE/old: uninstalled. Left in the cluster: PersistentVolumeClaim $NAMESPACE/data")
}
