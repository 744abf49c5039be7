package roles

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"clustersteward.io/operator/internal/text"
)

var nouns = map[string]string{KindRoot: "root folder", KindDatacenter: "datacenter", KindCluster: "cluster", KindPool: "resource pool",
	KindDatastore: "datastore", KindNetwork: "port group", KindSwitch: "switch", KindFolder: "VM folder"}

// WriteTable writes the plan for a person.
func (p *Plan) WriteTable(w io.Writer) error {
	var page strings.Builder
	for _, v := range p.vcenters {
		fmt.Fprintf(&page, "PERMISSIONS in %s\n", text.Line(v.Server, 256))
		table := tabwriter.NewWriter(&page, 0, 0, 2, ' ', 0)
		_, _ = fmt.Fprintln(table, "  TYPE\tOBJECT\tROLE\tPROPAGATE")
		for _, o := range p.Permissions {
			object, propagate := text.Line(o.Object, 512), "no"
			if o.Kind == KindSwitch {
				object = "that of " + object + ", if distributed"
			}
			if o.Propagate {
				propagate = "yes"
			}
			if o.VCenter == v.Server {
				_, _ = fmt.Fprintf(table, "  %s\t%s\t%s\t%s\n", nouns[o.Kind], object, o.Role, propagate)
			}
		}
		_ = table.Flush()
		page.WriteString("\n")
	}
	page.WriteString("ROLES\n")
	for _, role := range p.Roles {
		fmt.Fprintf(&page, "  %s\n    %s\n", role.Name, strings.Join(role.Privileges, "\n    "))
	}
	for _, note := range p.Notes {
		fmt.Fprintf(&page, "\n%s\n", note)
	}
	_, err := io.WriteString(w, page.String())
	return err
}
