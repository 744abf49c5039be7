package check

import (
	"strings"

	"clustersteward.io/operator/pkg/detect/fix"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// field is a part of a failure domain or a machine set that names an object in vCenter.
type field struct {
	noun                          string
	notFound, ambiguous, notNamed Reason
}

func newField(word, noun string) field {
	return field{
		noun:      noun,
		notFound:  Reason{Name: word + "NotFound", Doc: "No " + noun + " that the account can see answers to a name.", Explains: WhatItsCheckGuards},
		ambiguous: Reason{Name: word + "Ambiguous", Doc: "Several objects answer to the name of a " + noun + ".", Explains: WhatItsCheckGuards},
		notNamed: Reason{Name: word + "NotNamed", Doc: "A machine set names no " + noun + ", which works only where there is exactly one.",
			Explains: BlocksCloning},
	}
}

// lostBy says which renames and removals can make the field find nothing.
func (f field) lostBy(of func(*snapshot.Site) []snapshot.Target, kinds ...string) field {
	f.notFound.CausedBy = Trigger{Event: snapshot.EventRenamed, Of: of, Kinds: kinds}
	return f
}

var (
	datacenterField = newField("Datacenter", "datacenter")
	clusterField    = newField("Cluster", "compute cluster")
	folderField     = newField("Folder", "folder")
	poolField       = newField("ResourcePool", "resource pool")
	templateField   = newField("Template", "template")
	datastoreField  = newField("Datastore", "datastore").
			lostBy(func(s *snapshot.Site) []snapshot.Target { return []snapshot.Target{s.Datastore} }, kindDatastore)
	networkField = newField("Network", "port group").
			lostBy(func(s *snapshot.Site) []snapshot.Target { return s.Networks }, "Network", "DistributedVirtualPortgroup", "OpaqueNetwork")
)

// setting is a place where the cluster is configured, with the command that opens it, if one does.
type setting struct {
	name string
	edit fix.Command
}

// change returns a step whose text ends with the place.
func (s setting) change(text string) fix.Step { return fix.Run(text+" in "+s.name, s.edit) }

func infrastructure(c *snapshot.Cluster) setting {
	if c.Preflight {
		return setting{name: "the install-config"}
	}
	return setting{"Infrastructure", fix.OC("edit", "infrastructure", "cluster")}
}

func cloudConfig(c *snapshot.Cluster) setting {
	if c.Preflight || !strings.Contains(c.Config.Value.Source, "/") {
		return setting{name: "the install-config"}
	}
	return setting{"the cloud config", fix.OCOn("edit", "configmap", c.Config.Value.Source)}
}

// placeOf says where a failure domain is edited.
func placeOf(c *snapshot.Cluster, fd *site.Domain) setting {
	if fd.Domain.Name == "" {
		return cloudConfig(c)
	}
	return infrastructure(c)
}
