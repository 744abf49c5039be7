package check

import (
	"clustersteward.io/operator/pkg/detect/roles"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

var defaultDatastoreCheck = Check{
	Name:      "CheckDefaultDatastore",
	Title:     "Default datastore",
	Group:     GroupPrivileges,
	Summary:   "Each failure domain's datastore exists, and the account may use it.",
	Details:   "Membership of a datastore cluster, and the length of its name, do not matter.",
	Matters:   "Node disks and default volumes are made there.",
	Fix:       "Correct the name (`govc find / -type s`), or run the `govc` commands in the report's list of missing privileges.",
	Preflight: true,
	Reasons:   []Reason{datastoreField.notFound, datastoreField.ambiguous},
	run:       checkDefaultDatastore,
}

func checkDefaultDatastore(in *reader, r *recorder) {
	if in.hasDomains() {
		for _, fd := range in.domains(required) {
			domainDatastorePrivileges(in, r, fd)
		}
	}
}

func domainDatastorePrivileges(in *reader, r *recorder, fd *site.Domain) {
	if datastore, ok := domainDatastore(in, r, fd, required); ok {
		mayDo(r, fd.VCenter, datastore, roles.Datastore.Needed)
	}
}

// domainDatastore allows for a [Workspace] that names no datastore.
func domainDatastore(in *reader, r *recorder, fd *site.Domain, n need) (snapshot.Ref, bool) {
	if fd.Domain.Datastore == "" {
		r.note(text.Sentence(fd.String()) + " names no datastore")
		return snapshot.Ref{}, false
	}
	return in.resolve(fd, datastoreField, fd.Datastore, n)
}
