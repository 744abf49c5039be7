package infrastatus

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
)

func TestWhichFieldsAreOursToWrite(t *testing.T) {
	const (
		region    = "{platformStatus: {aws: {region: new}}}"
		oldRegion = "status: {platformStatus: {aws: {region: old}}}"
		vips      = "{platformStatus: {vsphere: {ingressIP: a, ingressIPs: [a]}}}"
		oldVIPs   = "status: {platformStatus: {vsphere: {ingressIP: b, ingressIPs: [b]}}}"
		endpoints = "{platformStatus: {ibmcloud: {serviceEndpoints: [a]}}}"
	)
	for name, test := range map[string]struct {
		source, target string
		operators      []string
		want           string
	}{
		"an empty value matches an absent one": {source: "{a: '', b: [], c: x}", target: "status: {c: x}"},
		"an empty value clears a set one":      {source: "{a: ''}", target: "status: {a: x}", want: "status.a"},
		"an empty block asks only to exist":    {source: "{a: {}, b: {}}", target: "status: {a: {c: x}}", want: "status.b"},
		"a list is compared whole":             {source: "{a: [x]}", target: "status: {a: [x, z]}", want: "status.a"},

		"the region, with no config operator":    {source: region, target: oldRegion, want: "status.platformStatus.aws.region"},
		"the region, beside the config operator": {source: region, target: oldRegion, operators: []string{configOperator}},
		"an unset region, even beside it":        {source: region, target: "status: {}", operators: []string{configOperator}, want: "status.platformStatus.aws.region"},
		"platform is held back with type": {
			source: "{platform: AWS, platformStatus: {type: AWS}}", target: "status: {platform: None, platformStatus: {type: None}}", operators: []string{configOperator}},
		"VIPs, with no network operator":    {source: vips, target: oldVIPs, want: "status.platformStatus.vsphere.ingressIP, status.platformStatus.vsphere.ingressIPs"},
		"VIPs, beside the network operator": {source: vips, target: oldVIPs, operators: []string{networkOperator}},
		"VIPs that the spec sets":           {source: vips, target: oldVIPs + "\nspec: {platformSpec: {vsphere: {ingressIPs: [b]}}}"},
		"endpoints that the spec lacks": {
			source: endpoints, target: "status: {platformStatus: {ibmcloud: {serviceEndpoints: [b]}}}", want: "status.platformStatus.ibmcloud.serviceEndpoints"},
		"endpoints that the spec sets": {
			source: endpoints, target: "status: {platformStatus: {ibmcloud: {serviceEndpoints: [b]}}}\nspec: {platformSpec: {ibmcloud: {serviceEndpoints: [b]}}}"},
		"a topology that the spec lacks": {source: "{controlPlaneTopology: A}", target: "status: {controlPlaneTopology: B}", want: "status.controlPlaneTopology"},
		"a topology that the spec sets":  {source: "{controlPlaneTopology: A}", target: "status: {controlPlaneTopology: B}\nspec: {controlPlaneTopology: B}"},
	} {
		t.Run(name, func(t *testing.T) {
			fields, err := parse(header + "status: " + test.source)
			if err != nil {
				t.Fatal(err)
			}
			target := &unstructured.Unstructured{}
			if err := yaml.Unmarshal([]byte(test.target), &target.Object); err != nil {
				t.Fatal(err)
			}
			_, ours := split(differing(fields, target), func(f field) bool { return ownedElsewhere(f, target, test.operators) })
			if got := names(ours); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}
