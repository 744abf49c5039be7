package operator

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	configv1 "github.com/openshift/api/config/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"clustersteward.io/operator/test/framework/world"
)

const awsStatus = "infrastructureName: c1, platform: AWS, platformStatus: {type: AWS, aws: {region: us-east-1}}"

// infraStory is one cluster and one operator, which its steps share.
type infraStory struct {
	infra
	story    *testing.T
	operator *world.Process
}

func TestInfraStatus(t *testing.T) {
	t.Parallel()
	c := &infraStory{infra: infra{newStewardCluster(t)}, story: t}
	c.operator = c.StartOperator(t, nil)
	step(t, "first fill is one write, and ten syncs and a restart make none", c.fillOnce)
	step(t, "an edit is followed and drift is undone, by one write each", c.followEdits)
	t.Run("a key dropped from the source stays", c.keepDroppedKey)
	t.Run("fields that are not ours are kept, even one that our types lack", c.keepOthersFields)
	t.Run("an immutable field is named, and the rest is written without it", c.nameImmutableField)
	t.Run("a rule on a block refuses only the field that it is about", c.refuseOneField)
	t.Run("a mistake in a new block does not make its default permanent", c.avoidPermanentDefault)
	t.Run("a field that the server drops is named, and not sent again", c.nameDroppedField)
	t.Run("another operator's fields are filled once, and then left to it", c.leaveOthersFields)
	t.Run("a field that keeps being changed back is given up, and the other writer is named", c.giveUpContestedField)
	t.Run("a bad source is named and nothing is written, until it is corrected", c.nameBadSource)
	t.Run("only Enforce on a Managed operator writes", c.obeyModes)
	t.Run("with nothing to write to it waits, and fills what appears", c.waitForTarget)
	t.Run("a write that loses a race is read again and retried", c.retryLostRace)
}

func (c *infraStory) fillOnce(t *testing.T) {
	c.reset(t, "")
	c.expectWrites(t, func() {
		c.setSource(t, "{"+awsStatus+`, controlPlaneTopology: ""}`)
		c.AwaitStewardCondition(t, inSync, "True", "AsExpected")
	}, 200)
	var want map[string]any
	world.Must(t, yaml.Unmarshal([]byte(`{infrastructureName: c1, platform: AWS,
			controlPlaneTopology: HighlyAvailable, infrastructureTopology: HighlyAvailable, cpuPartitioning: None,
			platformStatus: {type: AWS, aws: {region: us-east-1, ipFamily: IPv4, cloudLoadBalancerConfig: {dnsType: PlatformDefault}}}}`), &want))
	if diff := cmp.Diff(want, c.get(t).Object["status"]); diff != "" {
		t.Errorf("status (-want +got):\n%s", diff)
	}
	awaitEvent(t, c.Cluster, "InfrastructureStatusRepaired", "status.infrastructureName, status.platform, status.platformStatus.aws.region")
	awaitMetric(t, c.operator, "steward_infra_status_repairs_total", 1)

	c.expectWrites(t, func() {
		c.operator.Stop()
		c.operator = c.StartOperator(c.story, nil)
		c.PatchSteward(t, "spec: {infraStatus: {mode: Enforce}}")
		awaitSync(t, c.Cluster)
	})
}

func (c *infraStory) followEdits(t *testing.T) {
	c.expectWrites(t, func() {
		c.setSource(t, "{"+awsStatus+", apiServerURL: 'https://one.test'}")
		c.awaitField(t, "apiServerURL", "https://one.test")
		c.patchStatus(t, "{apiServerURL: 'https://drift.test'}")
		c.awaitField(t, "apiServerURL", "https://one.test")
	}, 200, 200)
	awaitEvent(t, c.Cluster, "InfrastructureStatusRepaired", "Set status.apiServerURL from")
	awaitMetric(t, c.operator, "steward_infra_status_repairs_total", 2)
}

func (c *infraStory) keepDroppedKey(t *testing.T) {
	c.setSource(t, "{infrastructureName: c2}")
	c.awaitField(t, "infrastructureName", "c2")
	c.awaitField(t, "apiServerURL", "https://one.test")
}

func (c *infraStory) keepOthersFields(t *testing.T) {
	c.OC(t, "patch", "crd", infraCRD, "--type=json", "-p",
		`[{"op": "add", "path": "/spec/versions/0/schema/openAPIV3Schema/properties/status/properties/newerField", "value": {"type": "string"}}]`)
	c.reset(t, `{controlPlaneTopology: External, cpuPartitioning: AllNodes, newerField: kept,
			platformStatus: {type: AWS, aws: {serviceEndpoints: [{name: ec2, url: "https://ec2.test"}]}}}`)
	want := c.get(t).Object["status"].(map[string]any)
	want["apiServerURL"] = "https://two.test"
	c.setSource(t, "{apiServerURL: 'https://two.test'}")
	c.awaitField(t, "apiServerURL", "https://two.test")
	if diff := cmp.Diff(want, c.get(t).Object["status"]); diff != "" {
		t.Errorf("status (-want +got):\n%s", diff)
	}
}

func (c *infraStory) nameImmutableField(t *testing.T) {
	c.reset(t, "{"+awsStatus+"}")
	c.expectWrites(t, func() {
		c.setSource(t, "{apiServerURL: 'https://three.test', platformStatus: {aws: {region: eu-west-1, ipFamily: DualStackIPv4Primary}}}")
		expectContains(t, c.AwaitStewardCondition(t, infraDegraded, "True", "FieldsRefused").Message, "status.platformStatus.aws.ipFamily refused", "immutable")
	}, 422, 200)
	c.awaitField(t, "apiServerURL", "https://three.test")
	c.awaitField(t, "platformStatus.aws.region", "eu-west-1")
	awaitMetric(t, c.operator, "steward_infra_status_drifted_fields", 1)
	c.setSource(t, "{platformStatus: {aws: {ipFamily: IPv4}}}")
	c.AwaitStewardCondition(t, infraDegraded, "False", "AsExpected")
}

func (c *infraStory) refuseOneField(t *testing.T) {
	c.reset(t, "{platformStatus: {type: Azure, azure: {resourceGroupName: old}}}")
	c.setSource(t, "{cpuPartitioning: Some, platformStatus: {azure: {resourceGroupName: new, resourceTags: [{key: a, value: b}]}}}")
	message := c.AwaitStewardCondition(t, infraDegraded, "True", "FieldsRefused").Message
	expectContains(t, message, "status.cpuPartitioning refused", "status.platformStatus.azure.resourceTags refused")
	c.awaitField(t, "platformStatus.azure.resourceGroupName", "new")
}

func (c *infraStory) avoidPermanentDefault(t *testing.T) {
	c.reset(t, "")
	c.setSource(t, "{infrastructureName: c3, platformStatus: {type: AWS, aws: {region: us-east-1, ipFamily: DualStack}}}")
	expectContains(t, c.AwaitStewardCondition(t, infraDegraded, "True", "FieldsRefused").Message, "ipFamily refused", "all of status.platformStatus waits")
	c.awaitField(t, "infrastructureName", "c3")
	c.setSource(t, "{platformStatus: {type: AWS, aws: {region: us-east-1, ipFamily: DualStackIPv4Primary}}}")
	c.awaitField(t, "platformStatus.aws.ipFamily", "DualStackIPv4Primary")
}

func (c *infraStory) nameDroppedField(t *testing.T) {
	c.reset(t, "")
	c.expectWrites(t, func() {
		c.setSource(t, "{infrastructureName: c4, apiServerInternalURL: 'https://misspelt.test'}")
		expectContains(t, c.AwaitStewardCondition(t, infraDegraded, "True", "FieldsRefused").Message, "status.apiServerInternalURL not kept")
	}, 200)
}

func (c *infraStory) leaveOthersFields(t *testing.T) {
	c.reset(t, "")
	c.Apply(t, "{apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: network}, spec: {}}")
	c.setSource(t, "{platformStatus: {type: BareMetal, baremetal: {ingressIPs: [192.0.2.1]}}}")
	c.AwaitStewardCondition(t, inSync, "True", "AsExpected")
	c.expectWrites(t, func() {
		c.patchStatus(t, "{platformStatus: {baremetal: {ingressIPs: [192.0.2.2]}}}")
		world.Eventually(t, "the field is named", func() error {
			message := c.AwaitStewardCondition(t, inSync, "True", "AsExpected").Message
			return world.Expect(strings.Contains(message, "other operators keep: status.platformStatus.baremetal.ingressIPs"), "the message is %q", message)
		})
	})
	c.expectWrites(t, func() { c.OC(t, "delete", "clusteroperator", "network") }, 200)
}

func (c *infraStory) giveUpContestedField(t *testing.T) {
	c.reset(t, "{infrastructureName: theirs}")
	changeBack := func() {
		c.OC(t, "patch", "infrastructure", "cluster", "--subresource=status", "--type=merge", "--field-manager=hosted-config", "-p", `{"status": {"infrastructureName": "theirs"}}`)
	}
	c.expectWrites(t, func() {
		c.setSource(t, "{infrastructureName: ours, apiServerURL: 'https://ours.test'}")
		for range 3 {
			c.awaitField(t, "infrastructureName", "ours")
			changeBack()
		}
		expectContains(t, c.AwaitStewardCondition(t, inSync, "False", "FieldsContested").Message, `field manager "hosted-config" keeps changing back status.infrastructureName.`)
		c.patchStatus(t, "{apiServerURL: 'https://drift.test'}")
		c.awaitField(t, "apiServerURL", "https://ours.test")
	}, 200, 200, 200, 200)
	c.awaitField(t, "infrastructureName", "theirs")
	c.AwaitStewardCondition(t, infraDegraded, "False", "AsExpected")
	awaitEvent(t, c.Cluster, "InfrastructureStatusContested", "hosted-config")
	awaitMetric(t, c.operator, "steward_infra_status_drifted_fields", 1)
	c.setSource(t, "{infrastructureName: agreed}")
	c.awaitField(t, "infrastructureName", "agreed")
}

func (c *infraStory) nameBadSource(t *testing.T) {
	c.reset(t, "{infrastructureName: old}")
	c.expectWrites(t, func() {
		c.PatchSteward(t, "spec: {infraStatus: {sourceConfigMap: named}}")
		expectContains(t, c.AwaitStewardCondition(t, infraDegraded, "True", "SourceMissing").Message, "openshift-steward-operator/named")
		for want, data := range map[string]map[string]string{
			`no key "data"`:  {"manifest": infraHeader},
			"cannot be read": {"data": "status: {"},
			`"Ingress"`:      {"data": "{apiVersion: config.openshift.io/v1, kind: Ingress, status: {infrastructureName: new}}"},
			"has no status":  {"data": infraHeader},
		} {
			c.setSourceData(t, "named", data)
			world.Eventually(t, "the fault is named", func() error {
				message := c.AwaitStewardCondition(t, infraDegraded, "True", "SourceInvalid").Message
				return world.Expect(strings.Contains(message, want), "%q lacks %q", message, want)
			})
		}
		awaitSync(t, c.Cluster) // The other controllers run.
	})
	c.setSourceData(t, "named", map[string]string{"data": infraHeader + "status: {infrastructureName: new}"})
	c.awaitField(t, "infrastructureName", "new")
	c.AwaitStewardCondition(t, infraDegraded, "False", "AsExpected")
	c.PatchSteward(t, "spec: {infraStatus: {sourceConfigMap: null}}")
}

func (c *infraStory) obeyModes(t *testing.T) {
	c.reset(t, "{infrastructureName: old}")
	c.expectWrites(t, func() {
		c.PatchSteward(t, "spec: {infraStatus: {mode: Disabled}}")
		c.AwaitStewardCondition(t, inSync, "Unknown", "Disabled")
		c.setSource(t, "{infrastructureName: new, platform: None}")
		c.PatchSteward(t, "spec: {infraStatus: {mode: Observe}}")
		expectContains(t, c.AwaitStewardCondition(t, inSync, "False", "Drifted").Message, "status.infrastructureName, status.platform")
		c.AwaitStewardCondition(t, infraDegraded, "False", "AsExpected")
		awaitMetric(t, c.operator, "steward_infra_status_drifted_fields", 2)
		c.PatchSteward(t, "spec: {managementState: Removed, infraStatus: {mode: Enforce}}")
		c.AwaitStewardCondition(t, inSync, "Unknown", "Disabled")
		c.PatchSteward(t, "spec: {managementState: Unmanaged}")
	})
	c.PatchSteward(t, "spec: {managementState: Managed}")
	c.awaitField(t, "infrastructureName", "new")
}

func (c *infraStory) waitForTarget(t *testing.T) {
	c.remove(t)
	subresources := func(value string) {
		c.OC(t, "patch", "crd", infraCRD, "--type=json", "-p", `[{"op": "add", "path": "/spec/versions/0/subresources", "value": `+value+`}]`)
	}
	subresources("{}")
	world.Eventually(t, "discovery has no status subresource", func() error {
		return world.Expect(!strings.Contains(c.OC(t, "get", "--raw", "/apis/config.openshift.io/v1"), infraStatus), "it has")
	})
	expectNoWrites(t, c.Cluster, func() {
		c.Apply(t, infraHeader+"metadata: {name: other}\nspec: {}")
		c.setSource(t, "{infrastructureName: late}")
		c.AwaitStewardCondition(t, inSync, "Unknown", "NoInfrastructure")
		c.Apply(t, infraHeader+"metadata: {name: cluster}\nspec: {}")
		c.AwaitStewardCondition(t, inSync, "False", "NoStatusSubresource")
		c.AwaitStewardCondition(t, infraDegraded, "False", "AsExpected")
	}, infraStatus, "infrastructures")
	subresources(`{"status": {}}`)
	c.awaitField(t, "infrastructureName", "late")
}

func (c *infraStory) retryLostRace(t *testing.T) {
	c.operator.Stop()
	// The proxy holds the operator's first patch while another writer gets in.
	held, release := make(chan struct{}), make(chan struct{})
	hold := sync.OnceFunc(func() {
		close(held)
		select {
		case <-release:
		case <-t.Context().Done():
		}
	})
	c.StartOperator(t, nil, "--target-kubeconfig", c.proxied(t, func(r *http.Request) {
		if r.Method == http.MethodPatch && strings.Contains(r.URL.Path, "/infrastructures/") {
			hold()
		}
	}))
	c.expectWrites(t, func() {
		c.setSource(t, "{infrastructureName: raced}")
		world.Eventually(t, "the patch is held", func() error {
			select {
			case <-held:
				return nil
			default:
				return errors.New("none has come")
			}
		})
		c.patchStatus(t, "{apiServerURL: 'https://first.test'}")
		close(release)
	}, 409, 200)
	c.awaitField(t, "infrastructureName", "raced")
	c.awaitField(t, "apiServerURL", "https://first.test")
}

// BenchmarkInfraStatus times an edit of the source, and a drift of the target, until the status is right again.
func BenchmarkInfraStatus(b *testing.B) {
	const rounds = 50
	c := infra{newStewardCluster(b)}
	c.SetInfrastructure(b, configv1.InfrastructureSpec{}, configv1.InfrastructureStatus{})
	ownMiB := c.StartOperator(b, nil).WatchOwnMemory(b)
	c.setSource(b, "{infrastructureName: start}")
	c.awaitField(b, "infrastructureName", "start")
	changes, err := c.client().Watch(b.Context(), metav1.ListOptions{ResourceVersion: c.get(b).GetResourceVersion()})
	world.Must(b, err)
	timeUntil := func(name string, act func()) time.Duration {
		start := time.Now()
		act()
		for event := range changes.ResultChan() {
			if got, _, _ := unstructured.NestedString(event.Object.(*unstructured.Unstructured).Object, "status", "infrastructureName"); got == name {
				return time.Since(start)
			}
		}
		b.Fatal("the watch ended")
		return 0
	}
	var edits, drifts []time.Duration
	for i := range b.N * rounds {
		name := fmt.Sprintf("name-%d", i)
		edits = append(edits, timeUntil(name, func() { c.setSource(b, "{infrastructureName: "+name+"}") }))
		drifts = append(drifts, timeUntil(name, func() { c.patchStatus(b, "{infrastructureName: drifted}") }))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(slices.Max(edits).Milliseconds()), "worst-edit-ms")
	b.ReportMetric(float64(slices.Max(drifts).Milliseconds()), "worst-drift-ms")
	b.ReportMetric(ownMiB(), "own-MiB")
}
