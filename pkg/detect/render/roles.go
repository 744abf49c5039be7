package render

import (
	"io"
	"slices"

	"clustersteward.io/operator/pkg/detect/roles"
	"clustersteward.io/operator/pkg/text"
)

// WriteRoles writes a plan of roles and permissions for a terminal or a log.
func WriteRoles(w io.Writer, page Page, plan *roles.Plan) error {
	t := &terminal{Page: page}
	var servers []string
	for _, p := range plan.Permissions {
		if !slices.Contains(servers, p.VCenter) {
			servers = append(servers, p.VCenter)
		}
	}
	for _, server := range servers {
		t.line(t.paint(bold, "PERMISSIONS in "+text.Clean(server)))
		rows := [][]string{{"TYPE", "OBJECT", "ROLE", "PROPAGATE"}}
		for _, p := range plan.Permissions {
			if p.VCenter == server {
				rows = append(rows, permissionRow(p))
			}
		}
		t.table(rows)
		t.line("")
	}
	t.line(t.paint(bold, "ROLES"))
	for _, role := range plan.Roles {
		t.object(role.Name, "")
		for _, privilege := range role.Privileges {
			t.line("    " + privilege)
		}
	}
	t.closingNotes(plan.Notes)
	return t.flush(w)
}

func permissionRow(p roles.Permission) []string {
	kind, object, propagate := text.Label(p.Kind), p.Object, "no"
	switch p.Kind {
	case roles.KindRoot:
		kind = "Root folder"
	case roles.KindSwitch:
		kind, object = "Switch", "that of "+object+", if distributed"
	}
	if p.Propagate {
		propagate = "yes"
	}
	return []string{kind, object, p.Role, propagate}
}
