package check

import (
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/govc"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// fix is what to do, and who can. Commands in it stand in backticks, and work when they are pasted into a POSIX shell.
type fix struct {
	actor v1alpha1.Actor
	text  string
}

func inVSphere(text string) fix { return fix{v1alpha1.VSphereAdministrator, text} }
func inCluster(text string) fix { return fix{v1alpha1.ClusterAdministrator, text} }

// line is a command line whose words are quoted.
type line []string

func shell(words ...string) line {
	quoted := make(line, len(words))
	for i, word := range words {
		quoted[i] = text.Quote(word)
	}
	return quoted
}

// on adds arguments, after "--" if one of them could be taken for a flag.
func (l line) on(arguments ...string) line {
	if slices.ContainsFunc(arguments, func(a string) bool { return strings.HasPrefix(a, "-") }) {
		l = append(slices.Clone(l), "--")
	}
	return slices.Concat(l, shell(arguments...))
}

// or runs another command if this one fails.
func (l line) or(other line) line { return slices.Concat(l, line{"||"}, other) }

// then runs another command if this one succeeds.
func (l line) then(other line) line { return slices.Concat(l, line{"&&"}, other) }

func (l line) String() string { return "`" + strings.Join(l, " ") + "`" }

func command(words ...string) string { return shell(words...).String() }

// govc begins a command that acts in or on an object. It names the vCenter if the cluster has several, and the
// datacenter if the vCenter has several.
func (r *recorder) govc(v *site.VCenter, at snapshot.Ref, verb string, flags ...string) line {
	return r.govcFor(v, verb, append(govc.Datacenter(v.VCenter, at), flags...)...)
}

// govcFor begins a command that takes no datacenter.
func (r *recorder) govcFor(v *site.VCenter, verb string, flags ...string) line {
	return shell(slices.Concat([]string{"govc", verb}, govc.Server(r.Snapshot, v.VCenter), flags)...)
}

func (r *recorder) govcVM(vm *site.VM, verb string, flags ...string) line {
	return r.govc(vm.VCenter, vm.Ref, verb, append([]string{"-vm", pattern(vm.Ref)}, flags...)...)
}

func (r *recorder) powerOn(vm *site.VM) line {
	return r.govc(vm.VCenter, vm.Ref, "vm.power", "-on", pattern(vm.Ref))
}

func within(object, ancestor snapshot.Ref) bool {
	return object.Path == ancestor.Path || strings.HasPrefix(object.Path, ancestor.Path+"/")
}

func pattern(object snapshot.Ref) string { return govc.Object(object) }

// ocOn spells an oc command for an object whose name is namespace/name.
func ocOn(verb, resource, name string) string {
	namespace, name, _ := strings.Cut(name, "/")
	return command("oc", verb, resource, "-n", namespace, name)
}
