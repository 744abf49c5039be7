package vcenter

import (
	"path"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// There are two ways to resolve a name. findExactly is govmomi's finder, which the Machine API uses and whose refusals
// are findings. find also takes the looser spellings that installers and the cloud provider accept.

// findExactly resolves an ID, a name anywhere below the folder at the path base, or a path from there or from the root.
func (t *tree) findExactly(wanted, base string, kinds ...string) snapshot.Target {
	target := snapshot.Target{Wanted: wanted}
	all := t.where(func(r ref) bool {
		return mayAnswer(wanted, r, t.entities[r].name) && answersExactly(t.ref(r), wanted, base)
	})
	for _, found := range all {
		if slices.Contains(kinds, found.Kind) {
			target.Found = append(target.Found, found)
		}
	}
	if len(target.Found) == 0 {
		target.Others = all
	}
	return target
}

// mayAnswer spares working out the path of every object.
func mayAnswer(wanted string, r ref, name string) bool {
	return strings.HasSuffix(wanted, r.Value) || strings.HasSuffix(path.Clean(wanted), name) || matches(path.Base(wanted), name)
}

func answersExactly(object snapshot.Ref, wanted, base string) bool {
	switch {
	case wanted == object.ID || wanted == object.Kind+":"+object.ID:
		return true
	case !strings.Contains(wanted, "/"):
		return strings.HasPrefix(object.Path+"/", strings.TrimSuffix(base, "/")+"/") && matches(wanted, path.Base(object.Path))
	case path.IsAbs(wanted):
		return object.Path == path.Clean(wanted) || matches(path.Clean(wanted), object.Path)
	}
	rest, below := strings.CutPrefix(object.Path, strings.TrimSuffix(base, "/")+"/")
	// The finder also takes any tail of the path of an object that lies directly in the folder.
	tail := !strings.Contains(rest, "/") && strings.HasSuffix(object.Path, "/"+path.Clean(wanted))
	return below && (tail || rest == path.Clean(wanted) || matches(path.Clean(wanted), rest))
}

func matches(pattern, name string) bool {
	ok, _ := path.Match(pattern, name)
	return ok
}

// find resolves a name, a path from the root, or the tail of a path, in the datacenter if one is given.
func (t *tree) find(wanted string, datacenter snapshot.Ref, kinds ...string) snapshot.Target {
	if wanted == "" {
		return snapshot.Target{}
	}
	spelt := canonical(wanted)
	inside := func(r ref) bool { return datacenter.ID == "" || t.within(r, datacenter) }
	named := t.where(func(r ref) bool {
		return strings.HasSuffix(spelt, canonical(t.entities[r].name)) && inside(r) && answersTo(t.path(r), spelt)
	})
	found := slices.DeleteFunc(slices.Clone(named), func(r snapshot.Ref) bool { return !slices.Contains(kinds, r.Kind) })
	// A name that is also a whole path means that one: datacenter "dc" is /dc before it is /team/dc.
	if i := slices.IndexFunc(found, func(r snapshot.Ref) bool { return canonical(r.Path) == "/"+spelt }); i >= 0 {
		found = found[i : i+1]
	}
	if len(found) == 0 {
		found = slices.DeleteFunc(t.findExactly(wanted, datacenter.Path, kinds...).Found, func(r snapshot.Ref) bool { return !inside(refOf(r)) })
	}
	if len(found) == 0 {
		return snapshot.Target{Wanted: wanted, Others: named}
	}
	return snapshot.Target{Wanted: wanted, Found: found}
}

func answersTo(path, spelt string) bool {
	if strings.HasPrefix(spelt, "/") {
		return canonical(path) == spelt
	}
	return strings.HasSuffix(canonical(path), "/"+spelt)
}

var unescaper = strings.NewReplacer("%2f", "/", "%2F", "/", "%5c", `\`, "%5C", `\`, "%25", "%")

// canonical gives one spelling to a path, whether its slashes are escaped, doubled or trailing, or it begins with a dot.
func canonical(spelt string) string {
	if spelt = strings.TrimSpace(spelt); spelt == "" {
		return ""
	}
	return strings.TrimSuffix(path.Clean(unescaper.Replace(spelt)), "/")
}

func (t *tree) datacenter(wanted string) snapshot.Target {
	return t.find(wanted, snapshot.Ref{}, kindDatacenter)
}

// datastore also accepts a path that leaves out a folder or datastore cluster, as installers write it:
// a datastore's name is unique in its datacenter.
func (t *tree) datastore(wanted string, datacenter snapshot.Ref) snapshot.Target {
	target := t.find(wanted, datacenter, kindDatastore)
	if len(target.Found)+len(target.Others) == 0 && path.Dir(canonical(wanted)) == canonical(datacenter.Path)+"/datastore" {
		target = t.find(path.Base(wanted), datacenter, kindDatastore)
		target.Wanted = wanted
	}
	return target
}

// rootPools takes the path of a cluster for its root pool, as the finder does.
func (t *tree) rootPools(target snapshot.Target) snapshot.Target {
	if !strings.Contains(target.Wanted, "/") || len(target.Others) == 0 {
		return target
	}
	pools := t.where(func(r ref) bool {
		parent := t.entities[r].parent
		return r.Type == kindPool && isKind(kindCluster, kindStandalone)(parent) && slices.Contains(target.Others, t.ref(parent))
	})
	if len(pools) == 0 {
		return target
	}
	return snapshot.Target{Wanted: target.Wanted, Found: pools}
}

// template resolves a template's name, path or instance UUID, within a datacenter if one is given.
func (t *tree) template(templates []foundVM, wanted, datacenter string) snapshot.Target {
	target, spelt := snapshot.Target{Wanted: wanted}, canonical(wanted)
	if wanted == "" {
		return target
	}
	in, one := t.datacenter(datacenter).One()
	if datacenter == "" {
		// The Machine API takes the only one.
		in, one = snapshot.Target{Found: t.where(isKind(kindDatacenter))}.One()
	}
	for _, vm := range templates {
		found, anywhere := t.vmRef(vm.object), datacenter == "" || strings.HasPrefix(spelt, "/")
		if vm.listed.instanceUUID == wanted || answersTo(found.Path, spelt) && (anywhere || t.within(vm.parent, in)) ||
			one && answersExactly(found, wanted, in.Path+"/vm") {
			target.Found = append(target.Found, found)
		}
	}
	// The installer writes /DATACENTER/vm/NAME for a template that it puts in the cluster's folder.
	if len(target.Found) == 0 && one && path.Dir(spelt) == canonical(in.Path)+"/vm" {
		target.Found = t.template(templates, path.Base(wanted), datacenter).Found
	}
	if sortByPath(target.Found); len(target.Found) == 0 {
		target.Others = t.find(wanted, in).Others
	}
	return target
}
