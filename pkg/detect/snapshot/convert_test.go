package snapshot

import (
	"bytes"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestWhatAFileLeavesOutMeansWhatItsRevisionMeant(t *testing.T) {
	const bare = `{"formatVersion": 1, "revision": %d, "cluster": {"platform": "VSphere",
		"storageClasses": {"value": [{"name": "by-name", "datastore": "ds"}, {"name": "by-url", "datastoreURL": "ds:///a/"}]}},
		"vcenters": [{"vms": [{}], "datastores": [{}], "clusters": [{"rules": [{}]}]}]}`
	const listed = `{"formatVersion": 1, "revision": 2, "cluster": {"platform": "VSphere", "storageClasses": {"value": [{}]}},
		"vcenters": [{"userHasDomain": false, "unrecorded": ["userHasDomain"], "clusters": [{"rules": [{"mandatory": true}]}],
		"vms": [{"diskUUID": false, "ctkEnabled": false, "unrecorded": ["diskUUID"]}], "datastores": [{"accessible": false, "unrecorded": ["accessible"]}]}]}`
	type facts struct {
		UserHasDomain, DiskUUID, CTKEnabled, Accessible, Mandatory *bool
		Rejected                                                   []string
		Ignored                                                    []IgnoredKey
		ClassDatastores                                            map[string][]Ref
	}
	no := new(false)
	for name, tc := range map[string]struct {
		file string
		want facts
	}{
		"revision 1 left out what was false, and never knew of must rules": {fmt.Sprintf(bare, 0),
			facts{UserHasDomain: no, DiskUUID: no, CTKEnabled: no, Accessible: no, ClassDatastores: map[string][]Ref{"by-url": {}}}},
		"revision 2 left out what was empty": {fmt.Sprintf(bare, 2),
			facts{Mandatory: no, Rejected: []string{}, Ignored: []IgnoredKey{}, ClassDatastores: map[string][]Ref{"by-name": {}, "by-url": {}}}},
		"revision 2 listed what it did not know": {listed,
			facts{CTKEnabled: no, Mandatory: new(true), Rejected: []string{}, Ignored: []IgnoredKey{}}},
		"revision 3 leaves out only what is unknown": {fmt.Sprintf(bare, 3), facts{}},
	} {
		t.Run(name, func(t *testing.T) {
			data := []byte(tc.file)
			for _, when := range []string{"opened", "saved and opened again"} {
				s, err := Parse(data)
				if err != nil {
					t.Fatal(err)
				}
				v := s.VCenters[0]
				got := facts{v.UserHasDomain, v.VMs[0].DiskUUID, v.VMs[0].CTKEnabled, v.Datastores[0].Accessible, v.Clusters[0].Rules[0].Mandatory,
					s.Cluster.StorageClasses.Value[0].Rejected, s.Cluster.Config.Value.Ignored, v.ClassDatastores}
				if diff := cmp.Diff(tc.want, got); diff != "" {
					t.Errorf("%s (-want +got):\n%s", when, diff)
				}
				var saved bytes.Buffer
				if err := s.Write(&saved); err != nil {
					t.Fatal(err)
				}
				data = saved.Bytes()
			}
		})
	}
}

// A field that is added to a struct which released files already hold is missing from those files. Its zero value must
// then not be an answer, such as false, 0 or "none".
func TestANewFactCanBeAbsent(t *testing.T) {
	const list = "testdata/released-fields.txt"
	text, err := os.ReadFile(list)
	if err != nil {
		t.Fatal(err)
	}
	released := map[string][]string{}
	for line := range strings.Lines(string(text)) {
		if name, fields, ok := strings.Cut(line, ":"); ok && !strings.HasPrefix(line, "#") {
			released[name] = strings.Fields(fields)
		}
	}
	for _, owner := range structsUnder(reflect.TypeFor[Snapshot](), nil) {
		fields, isReleased := released[owner.Name()]
		for field := range owner.Fields() {
			if isReleased && !canBeAbsent(field) && !slices.Contains(fields, field.Name) {
				t.Errorf("an older file would give %s.%s its zero value as a fact. Make it a pointer or, if zero is right for every such file, add it to %s",
					owner.Name(), field.Name, list)
			}
		}
	}
}

func canBeAbsent(field reflect.StructField) bool {
	switch field.Type.Kind() {
	case reflect.Pointer, reflect.Map:
		return true
	case reflect.Slice:
		// With omitempty, an empty list would come back as nil.
		return strings.HasSuffix(field.Tag.Get("json"), ",omitzero")
	}
	return field.Type == reflect.TypeFor[time.Time]()
}

func structsUnder(t reflect.Type, found []reflect.Type) []reflect.Type {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer, kind == reflect.Slice, kind == reflect.Map:
		return structsUnder(t.Elem(), found)
	case kind == reflect.Struct && t != reflect.TypeFor[time.Time]() && !slices.Contains(found, t):
		found = append(found, t)
		for field := range t.Fields() {
			found = structsUnder(field.Type, found)
		}
	}
	return found
}
