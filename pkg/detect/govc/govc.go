// Package govc spells govc commands, as words that are not yet quoted for a shell.
package govc

import (
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

var patternMarks = strings.NewReplacer(`\`, `\\`, "[", `\[`, "*", `\*`, "?", `\?`)

// Escape spells a path for govc, which takes it as a pattern.
func Escape(path string) string { return patternMarks.Replace(path) }

// Object spells an object. One that the account cannot see has only an ID.
func Object(object snapshot.Ref) string {
	if !strings.HasPrefix(object.Path, "/") {
		return object.Kind + ":" + object.ID
	}
	return Escape(object.Path)
}

// Server returns the flag that names a vCenter, if the snapshot has several.
func Server(s *snapshot.Snapshot, v *snapshot.VCenter) []string {
	if len(s.VCenters) < 2 {
		return nil
	}
	return serverFlag(v)
}

// Datacenter returns the flag that names an object's datacenter, if its vCenter has several.
func Datacenter(v *snapshot.VCenter, object snapshot.Ref) []string {
	i := slices.IndexFunc(v.Datacenters, func(d snapshot.Ref) bool { return strings.HasPrefix(object.Path+"/", d.Path+"/") })
	if i < 0 || len(v.Datacenters) < 2 {
		return nil
	}
	return []string{"-dc", Object(v.Datacenters[i])}
}
