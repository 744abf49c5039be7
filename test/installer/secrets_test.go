package installer

import (
	"encoding/base32"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/test/framework/chartserver"
	"clustersteward.io/operator/test/framework/world"
)

// spellings has templates that give a secret away, each in a form that is not the secret itself.
var spellings = map[string]string{
	"urlquery": "{{ urlquery .Values.password }}",
	"base32":   "{{ b32enc .Values.password }}",
	"hex":      `{{ printf "%x" .Values.password }}`,
	"spaced":   `{{ splitList "" .Values.password | join " " }}`,
	"lookup":   `{{ (lookup "v1" "Secret" .Release.Namespace "other").data.token | b64dec | urlquery }}`,
}

func TestNothingMadeOfASecretIsShown(t *testing.T) {
	const old, next, token = "q@7/z#9&w=x", "k@3/j#5&v=y", "t@0/k#3&n=u"
	data := "plain: {{ .Values.plain }}"
	for name, template := range spellings {
		data += fmt.Sprintf(", %s: 'db://app:%s@db'", name, template)
	}
	s := parallel(t, echo("a").With(chartserver.Files{
		"templates/echo.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {" + data + "}}",
		"templates/name.yaml": `{apiVersion: v1, kind: Service, metadata: {name: s-{{ printf "%x" .Values.password }}},
  spec: {clusterIP: None, ports: [{port: 80, protocol: '{{ if .Values.refuse }}` + spellings["urlquery"] + `{{ else }}TCP{{ end }}'}]}}`,
		"templates/fail.yaml": `{{ if .Values.fail }}{{ fail (printf "cannot reach %s today" (urlquery .Values.password)) }}{{ end }}
{{ if and .Values.only (hasPrefix "q" .Values.password) }}{{ fail (b32enc .Values.password) }}{{ end }}`,
	}))
	secret := func(name, key, value string) string {
		return fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: %s, namespace: $NAMESPACE}, stringData: {%s: %q}}`, name, key, value)
	}
	with := func(values string) string {
		return `{remediation: {retries: 0}, components: [{name: a, values: {` + values + `},
  valuesFrom: [{kind: Secret, name: login, valuesKey: password, targetPath: password}]}]}`
	}
	s.apply(secret("login", "password", old) + "\n---\n" + secret("other", "token", token))
	var seen []string
	keep := func(installation *v1alpha1.Installation) {
		seen = append(seen, fmt.Sprintf("%+v", installation.Status))
	}

	seen = append(seen, s.plan(0, s.file(s.manifest(with("plain: small")))))
	keep(s.install(with("plain: small")))
	plan := s.plan(0, s.file(s.manifest(with("plain: large"))), s.file(secret("login", "password", next)))
	contains(t, "the plan", plan, "-  plain: small", "+  plain: large", "-  urlquery: db://app:***@db (before)", "+  hex: db://app:***@db (after)")
	seen = append(seen, plan)
	for values, message := range map[string]string{
		"plain: a, fail: true": "cannot reach *** today", "plain: a, only: true": "the chart refuses a value from a Secret", "plain: a, refuse: true": `Unsupported value: "***"`,
	} {
		plan := s.plan(1, s.file(s.manifest(with(values))))
		contains(t, "the plan", plan, message)
		seen = append(seen, plan)
		s.edit(with(values))
		keep(s.awaitProblem("UpgradeFailed", message))
	}

	// The name stays hidden when the chart and the Secret are gone.
	s.edit(with("plain: small"))
	s.awaitProblem("Installed")
	s.server.SetFault(chartserver.Unavailable)
	s.OC(t, "delete", "-n", s.namespace, "secret/login", fmt.Sprintf("service/s-%x", old))
	s.edit(`version: "2"`)
	keep(s.awaitCondition(v1alpha1.ConditionDrifted, "Drifted", "Service $NAMESPACE/s-*** (missing)"))

	// At this level client-go logs the address of each request, and with it the name of the object.
	logged := slices.DeleteFunc(strings.Split(sharedInstaller(t).Log(t), "\n"), func(line string) bool { return strings.Contains(line, "/services") })
	all := strings.Join(slices.Concat(seen, s.events(), logged), "\n")
	for _, secret := range []string{old, next, token} {
		for _, form := range []string{url.QueryEscape(secret), base32.StdEncoding.EncodeToString([]byte(secret)), fmt.Sprintf("%x", secret), strings.Join(strings.Split(secret, ""), " ")} {
			if i := strings.Index(all, form[2:10]); i >= 0 {
				t.Errorf("%s has leaked: %s", form, all[max(i-200, 0):i+8])
			}
		}
	}
}

func TestAPlanHidesWhatAnEarlierRevisionMadeOfASecret(t *testing.T) {
	chart := echo("a").With(chartserver.Files{
		"templates/echo.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {size: {{ .Values.size }}, url: '` + spellings["hex"] + `'}}`,
	})
	s := parallel(t, chart)
	s.helm("install", "a", onDisk(t, chart.Under("")), "--set", "size=small,password=by-hand")
	s.apply(`{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: $NAMESPACE}, stringData: {values.yaml: "password: rotated"}}`)
	contains(t, "the plan", s.plan(0, s.file(s.manifest(`components: [{name: a, values: {size: large}, valuesFrom: [{kind: Secret, name: login}]}]`))),
		"-  size: small\n-  url: '*** (before)'\n+  size: large\n+  url: '*** (after)'\n")
}

func TestASchemaIsNotFollowedOutOfItsChart(t *testing.T) {
	s := parallel(t)
	outside := chartserver.New(t)
	with := func(name, schema string) chartserver.Chart {
		return echo(name).With(chartserver.Files{"values.schema.json": schema})
	}
	remote := fmt.Sprintf(`{"$ref": %q}`, outside.Put("/schema.json", []byte(`{"const": "MARKER-schema"}`)))
	s.publish(
		with("inner", `{"$schema": "http://json-schema.org/draft-07/schema#", "properties": {"n": {"$ref": "#/definitions/n"}}, "definitions": {"n": {"maximum": 3}}}`),
		with("file", fmt.Sprintf(`{"$ref": "file://%s"}`, world.WriteFile(t, "schema.json", `{"const": "MARKER-schema"}`))),
		with("url", remote), with("meta", strings.Replace(remote, "$ref", "$schema", 1)),
		echo("sub").With(with("sub", remote).Under("charts/sub/")))
	s.create(`{remediation: {retries: 0}, components: [{name: inner, values: {"n": 4}},
  {name: file, dependsOn: []}, {name: url, dependsOn: []}, {name: meta, dependsOn: []}, {name: sub, dependsOn: []}]}`)
	status := s.awaitStalled().Status
	contains(t, "the error of a reference within the schema", status.Components[0].Message, "maximum")
	for _, component := range status.Components[1:] {
		contains(t, "the error of "+component.Release, component.Message, "only references within the schema are followed", "skipSchema: true")
	}
	equal(t, "the status has the content", strings.Contains(fmt.Sprint(status), "MARKER"), false)
	s.edit(`components: [{name: inner, values: {"n": 3}}, {name: url, skipSchema: true}]`)
	s.awaitState(v1alpha1.StateInstalled)
	equal(t, "the requests", outside.Requests(), 0)
}
