package impact

import (
	"path"
	"strings"

	"clustersteward.io/operator/pkg/detect/site"
)

// judgeVSAN keeps a vSAN datastore from being taken to outlive the hosts that hold its data.
func (q *question) judgeVSAN(v *site.VCenter) {
	for _, d := range v.Datastores {
		if !strings.EqualFold(d.Type, "vsan") || len(d.Nodes)+len(d.Volumes) == 0 {
			continue
		}
		var asked, away, left int
		for _, h := range v.Hosts {
			switch {
			case !d.MountedOn(h):
			case q.hosts[h]:
				asked++
			case h.Usable():
				left++
			default:
				away++
			}
		}
		// The default policy bears the loss of one host. That of all is judged like the loss of any datastore's hosts.
		switch gone := asked + away; {
		case asked == 0, gone < 2, left == 0:
		case left < gone:
			q.add(Unsafe, "VSANLost", "vSAN datastore %s keeps its data on its hosts, and only %d of %d would be left", path.Base(d.Path), left, left+gone)
		default:
			q.add(Unknown, "VSANNotJudged", "vSAN datastore %s would be without %d of its %d hosts, and whether its policies bear that was not read",
				path.Base(d.Path), gone, left+gone)
		}
	}
}
