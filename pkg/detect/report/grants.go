package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
)

// grants gathers what the account lacks into one entry for each object.
func grants(cluster string, results []check.Result) []v1alpha1.Grant {
	type key struct{ vcenter, path, id string }
	lacks := map[key]check.Lack{}
	for _, result := range results {
		for _, f := range result.Findings {
			if f.Lack != nil && f.Silenced == "" {
				k, lack := key{f.VCenter, f.Lack.Object.Path, f.Lack.Object.ID}, *f.Lack
				lack.Missing = sets.List(sets.New(lack.Missing...).Insert(lacks[k].Missing...))
				lacks[k] = lack
			}
		}
	}
	var all []v1alpha1.Grant
	for _, k := range slices.SortedFunc(maps.Keys(lacks), func(a, b key) int {
		return cmp.Or(strings.Compare(a.vcenter, b.vcenter), strings.Compare(a.path, b.path), strings.Compare(a.id, b.id))
	}) {
		lack := lacks[k]
		grant := v1alpha1.Grant{VCenter: k.vcenter, Object: v1alpha1.ObjectReference{Kind: text.Line(lack.Object.Kind, 64), Name: text.Line(k.path, 512)},
			Commands: commands(cluster, lack)}
		for _, privilege := range lack.Missing {
			grant.Privileges = append(grant.Privileges, text.Line(privilege, 128))
		}
		all = append(all, grant)
	}
	return all
}

// commands give the account a role that also holds all it has now, because a permission on an object replaces the
// one before. So there are none if that is not known.
func commands(cluster string, lack check.Lack) []string {
	if !lack.HeldKnown {
		return nil
	}
	role := text.Quote(text.Line("openshift-"+strings.TrimPrefix(cluster+"-", "-")+lack.Object.ID, 80))
	create := "govc role.create " + role
	for _, privilege := range sets.List(sets.New(lack.Held...).Insert(lack.Missing...)) {
		create += " " + text.Quote(text.Line(privilege, 128))
	}
	// govc takes a path as a pattern, and a reference as exactly one object.
	object := lack.Object.Path
	if strings.ContainsAny(object, `*?[\`) || text.Line(object, 512) != object || !strings.HasPrefix(object, "/") {
		object = text.Line(lack.Object.Kind+":"+lack.Object.ID, 512)
	}
	return []string{create, `govc permissions.set -principal "$PRINCIPAL" -role ` + role + " -propagate=true " + text.Quote(object)}
}
