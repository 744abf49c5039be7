package operator

import (
	"testing"

	"clustersteward.io/operator/test/framework/world"
)

// These stop before any cluster is needed.
func TestBadStartNamesItsCause(t *testing.T) {
	const header = "apiVersion: operator.openshift.io/v1alpha1\nkind: GenericOperatorConfig\n"
	config := func(text string) []string { return []string{"--config", world.WriteFile(t, "config.yaml", text)} }
	for name, test := range map[string]struct {
		args []string
		want string
	}{
		"a misspelt field":           {config(header + "servingInfo: {bindAdress: x}"), `unknown field "servingInfo.bindAdress"`},
		"a duration in seconds":      {config(header + "leaderElection: {leaseDuration: 137}"), "leaderElection.leaseDuration"},
		"an unknown cipher":          {config(header + "servingInfo: {cipherSuites: [RC2]}"), "servingInfo.cipherSuites[0]"},
		"no certificate":             {config(header + "servingInfo: {certFile: absent.crt, keyFile: absent.key}"), "servingInfo.certFile and keyFile: open absent.crt"},
		"no config file":             {[]string{"--config", "absent.yaml"}, "absent.yaml: no such file"},
		"a port alone":               {[]string{"--listen", ":8443"}, "--listen"},
		"no pod, no kubeconfig":      {nil, "give --kubeconfig"},
		"an empty target":            {[]string{"--target-kubeconfig="}, "--target-kubeconfig is empty"},
		"a target with no host":      {[]string{"--target-kubeconfig", world.WriteFile(t, "empty", "")}, "names no cluster"},
		"a target that is not there": {[]string{"--target-kubeconfig", "absent"}, "--target-kubeconfig absent"},
	} {
		t.Run(name, func(t *testing.T) {
			result := world.Exec(t, world.Binary(t), []string{"KUBERNETES_SERVICE_HOST="}, append([]string{"start"}, test.args...)...)
			if result.ExitCode != 2 {
				t.Errorf("it exited with %d", result.ExitCode)
			}
			expectContains(t, result.Stderr, test.want)
		})
	}
}
