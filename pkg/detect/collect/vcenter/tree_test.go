package vcenter

import (
	"slices"
	"testing"
)

func TestNamesResolveAsGovcSpellsThem(t *testing.T) {
	tr := &tree{root: ref{Type: kindFolder, Value: "root"}, entities: map[ref]entity{}}
	add := func(parent ref, kind, name string) ref {
		r := ref{Type: kind, Value: parent.Value + "." + name}
		tr.entities[r] = entity{name: name, parent: parent}
		return r
	}
	team := add(tr.root, kindFolder, "team")
	add(team, kindDatacenter, "dc")
	add(team, kindDatacenter, "twin")
	add(add(tr.root, kindFolder, "other"), kindDatacenter, "twin")
	add(tr.root, kindDatacenter, "a%2fb 100%25")
	datastores := add(add(tr.root, kindDatacenter, "dc"), kindFolder, "datastore")
	add(add(datastores, "StoragePod", "pod"), kindDatastore, "ds")

	for wanted, want := range map[string][]string{
		"dc":           {"/dc"},
		" /dc/ ":       {"/dc"},
		"team/dc":      {"/team/dc"},
		"/team//dc":    {"/team/dc"},
		"twin":         {"/other/twin", "/team/twin"},
		"a/b 100%":     {"/a%2fb 100%25"},
		"a%2Fb 100%25": {"/a%2fb 100%25"},
		"/twin":        nil,
		"win":          nil,
		"DC":           nil,
	} {
		var got []string
		for _, found := range tr.datacenter(wanted).Found {
			got = append(got, found.Path)
		}
		if !slices.Equal(got, want) {
			t.Errorf("datacenter %q: got %q, want %q", wanted, got, want)
		}
	}
	for wanted, want := range map[string]bool{"ds": true, "pod/ds": true, "/dc/datastore/pod/ds": true, "/dc/datastore/ds": true, "/team/dc/datastore/ds": false} {
		if _, found := tr.datastore(wanted, tr.datacenter("dc").Found[0]).One(); found != want {
			t.Errorf("datastore %q: found is %t", wanted, found)
		}
	}
}

func TestALoopInTheInventoryEnds(t *testing.T) {
	loop := ref{Type: kindFolder, Value: "loop"}
	if depth := len((&tree{entities: map[ref]entity{loop: {name: "loop", parent: loop}}}).lineage(loop)); depth != maxDepth {
		t.Errorf("the walk took %d steps", depth)
	}
}
