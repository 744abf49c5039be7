package formats

import (
	"strings"
	"testing"

	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

// openRevision plans against a stored Helm revision. If its inputs no longer gave its digest,
// an update of Steward would upgrade every release.
func openRevision(t *testing.T, c *world.Cluster, file string) {
	c.Namespaces(t, "addons-system")
	c.Apply(t, read(t, file))
	url := chartserver.New(t).Put("/database.tgz", chartserver.Files{
		"database/Chart.yaml": "apiVersion: v2\nname: database\nversion: 1.0.0\n",
		"database/templates/echo.yaml": `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  version: {{ .Chart.Version | quote }}
  values: {{ toJson .Values | quote }}
`}.Archive())
	plan := func(values string) string {
		result := world.Exec(t, world.Binary(t), nil, "installer", "plan", "--kubeconfig", c.Kubeconfig, "-f", world.WriteFile(t, "installation.yaml", `
apiVersion: installer.kyma-project.io/v1alpha1
kind: Installation
metadata: {name: addons, namespace: kyma-installer}
spec: {components: [{name: database, namespace: addons-system, source: {url: "`+url+`"}, values: `+values+`}]}`))
		return result.Stdout + result.Stderr
	}
	if got := plan(`{global: {domainName: example.com}, auth: {password: replace-this-password}}`); !strings.Contains(got, "1 to keep.") {
		t.Errorf("the same inputs give:\n%s", got)
	}
	if got := plan(`{}`); !strings.Contains(got, "1 to upgrade.") || strings.Contains(got, "replace-this") {
		t.Errorf("the stored password is not masked:\n%s", got)
	}
}
