package infrastatus

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestOnlyAFieldThatKeepsBeingChangedBackIsConceded(t *testing.T) {
	for name, test := range map[string]struct {
		every       time.Duration
		sourceMoves bool
		writes      int
	}{
		"a rival that answers at once":         {every: time.Second, writes: 3},
		"a rival that looks every ten minutes": {every: 10 * time.Minute, writes: 3},
		"a slip now and then":                  {every: 30 * time.Minute, writes: 1000},
		"a source that keeps changing":         {every: time.Second, sourceMoves: true, writes: 1000},
	} {
		log, now, writes := repairLog{}, time.Unix(0, 0), 0
		source := []field{{path: []string{"status", "a"}, value: -1}}
		for round := range 1000 {
			if now = now.Add(test.every); test.sourceMoves {
				source[0].value = round
			}
			log.keep(source)
			log.concede(source, &unstructured.Unstructured{}, now)
			if !log.contested(source[0]) {
				log.wrote(source, now)
				writes++
			}
		}
		if writes != test.writes {
			t.Errorf("%s: %d writes, want %d", name, writes, test.writes)
		}
	}
}
