package helm

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
)

// schemaAddress is where Helm places a chart's schema, and so what a relative reference is resolved against.
const schemaAddress = "file:///values.schema.json"

// checkSchemas refuses a schema that refers to a file or URL. Helm would read that from the installer's own disk and network.
func (t Target) checkSchemas(chart *chartv2.Chart) error {
	if t.SkipSchema || checkSchemas(chart) == nil {
		return nil
	}
	// Helm does not read the schema of a subchart that the values turn off.
	enabled, err := t.enabledChart()
	if err != nil {
		return err
	}
	return checkSchemas(enabled)
}

func checkSchemas(chart *chartv2.Chart) error {
	if chart.Schema != nil {
		if err := compileAlone(chart.Schema); err != nil {
			return fmt.Errorf("values.schema.json of chart %s: %w; skipSchema: true installs without it", chart.Name(), err)
		}
	}
	for _, subchart := range chart.Dependencies() {
		if err := checkSchemas(subchart); err != nil {
			return err
		}
	}
	return nil
}

func compileAlone(text []byte) error {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return err
	}
	compiler, loader := jsonschema.NewCompiler(), &refusingLoader{}
	compiler.UseLoader(loader)
	if err := compiler.AddResource(schemaAddress, document); err != nil {
		return err
	}
	if _, err = compiler.Compile(schemaAddress); loader.refused != "" {
		return fmt.Errorf("it refers to %s, and only references within the schema are followed", loader.refused)
	}
	return err
}

type refusingLoader struct{ refused string }

func (l *refusingLoader) Load(address string) (any, error) {
	// Helm reads nothing for a URN, and lets any value pass.
	if strings.HasPrefix(address, "urn:") {
		return true, nil
	}
	l.refused = address
	return nil, errors.ErrUnsupported
}
