// Command gen-docs writes what is derived from the checks' declarations: their pages, and the selectors of their alerts.
// It also compiles the page of alerts into "operator explain". Run it from the repository's root.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"clustersteward.io/operator/pkg/detect/check"
)

func main() {
	for source, target := range map[string]string{
		"checks.md":            "docs/checks.md",
		"reasons.md":           "docs/reasons.md",
		"detector-alerts.yaml": "manifests/0000_90_steward-operator_01_detector-alerts.yaml",
	} {
		if err := expand(filepath.Join("hack/templates", source), target); err != nil {
			log.Fatal(err)
		}
	}
	if err := compileAlerts("docs/alerts.md", "pkg/cmd/explain/zz_generated.alerts.go"); err != nil {
		log.Fatal(err)
	}
}

// expand uses delimiters of its own, since alerts hold Prometheus' templates.
func expand(source, target string) error {
	t, err := template.New(filepath.Base(source)).Delims("[[", "]]").Funcs(template.FuncMap{
		"groups": check.Groups, "checksIn": checksIn, "reasonNamed": check.ReasonNamed, "reasonsOf": reasonsOf, "checksOf": checksOf,
		"preflightIn": preflightIn, "notes": notes,
	}).ParseFiles(source)
	if err != nil {
		return err
	}
	var out bytes.Buffer
	if err := t.Execute(&out, `Generated from `+source+` and pkg/detect/check by "make update". DO NOT EDIT.`); err != nil {
		return err
	}
	return os.WriteFile(target, out.Bytes(), 0o644)
}

func checksIn(group check.Group) []check.Check {
	return slices.DeleteFunc(check.All(), func(c check.Check) bool { return c.Group != group })
}

func preflightIn(group check.Group) string {
	var names []string
	for _, c := range checksIn(group) {
		if c.Preflight {
			names = append(names, c.Name)
		}
	}
	return strings.Join(names, ", ")
}

// notes words what else a reason declares that a user can see.
func notes(reason check.Reason) (said string) {
	var causes []string
	for _, cause := range reason.FoldsInto {
		causes = append(causes, "`"+cause.Name+"`")
	}
	if len(causes) > 0 {
		said += " It is left out where " + strings.Join(causes, " or ") + " explains it."
	}
	if reason.Alert != "" {
		said += fmt.Sprintf(" Its alert is [%s](alerts.md#%s).", reason.Alert, strings.ToLower(string(reason.Alert)))
	}
	return said
}

// reasonsOf returns a regular expression for the reasons that have one of the alerts.
func reasonsOf(alerts ...check.Alert) (string, error) {
	return selector(check.Reasons(), alerts, func(r check.Reason) (string, check.Alert) { return r.Name, r.Alert })
}

func checksOf(alerts ...check.Alert) (string, error) {
	return selector(check.All(), alerts, func(c check.Check) (string, check.Alert) { return c.Name, c.Alert })
}

func selector[T any](declared []T, alerts []check.Alert, read func(T) (string, check.Alert)) (string, error) {
	var names []string
	for _, wanted := range alerts {
		before := len(names)
		for _, d := range declared {
			if name, alert := read(d); alert == wanted {
				names = append(names, name)
			}
		}
		if len(names) == before {
			return "", fmt.Errorf("nothing declares the alert %s", wanted)
		}
	}
	return strings.Join(names, "|"), nil
}

var link = regexp.MustCompile(`\[([^\]]+)\]\([^)]+\)`)

// compileAlerts turns each section headed "### NAME" into plain text.
func compileAlerts(source, target string) error {
	page, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	code := fmt.Appendf(nil, "// Code generated from %s by \"make update\". DO NOT EDIT.\n\n", source)
	code = append(code, "package explain\n\nfunc alerts() []topic {\nreturn []topic{\n"...)
	for _, section := range strings.Split(string(page), "\n### ")[1:] {
		section, _, _ = strings.Cut(section, "\n## ")
		name, body, _ := strings.Cut(section, "\n")
		code = fmt.Appendf(code, "{%q, %q},\n", name, link.ReplaceAllString(strings.ReplaceAll(strings.TrimSpace(body), "**", ""), "$1"))
	}
	if code, err = format.Source(append(code, "}\n}\n"...)); err != nil {
		return err
	}
	return os.WriteFile(target, code, 0o644)
}
