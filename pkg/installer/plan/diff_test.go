package plan

import (
	"fmt"
	"testing"

	"clustersteward.io/operator/pkg/installer/redact"
)

func TestEmptyAnnotationsAreNoChange(t *testing.T) {
	const object = "{kind: Service, metadata: {name: a, %s}}"
	for annotations, changed := range map[string]bool{"annotations: null": false, "annotations: {}": false, "annotations: {a: b}": true} {
		got, err := diff(fmt.Sprintf(object, annotations), fmt.Sprintf(object, ""), "shop", redact.New(), nil)
		if err != nil || (got != "") != changed {
			t.Errorf("%s gives %q: %v", annotations, got, err)
		}
	}
}
