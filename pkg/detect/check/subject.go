package check

import (
	"fmt"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// KindVCenter is the kind of a finding's object when that is a whole vCenter.
const KindVCenter = "VCenter"

const (
	kindCluster    = "ClusterComputeResource"
	kindDatacenter = "Datacenter"
	kindDatastore  = "Datastore"
	kindDomain     = "FailureDomain"
	kindClass      = "StorageClass"
	kindVolume     = "PersistentVolume"
	kindClaim      = "PersistentVolumeClaim"
)

// subject is what a finding is about.
type subject struct {
	server, kind, name string
	// source tells apart the services of a vCenter that could not be read.
	source string
	nodes  []string
	// aspect tells apart what a check may have to say of one object for one reason. The finding says each once.
	aspect string
}

func (s subject) about(names ...string) subject {
	s.aspect = fmt.Sprintf("%s%q", s.aspect, names)
	return s
}

func (s subject) affecting(nodes ...string) subject {
	s.nodes = nodes
	return s
}

func ofVCenter(v *site.VCenter) subject {
	return subject{server: v.Server, kind: KindVCenter, name: v.Server}
}

func ofObject(v *site.VCenter, object snapshot.Ref) subject {
	return subject{server: v.Server, kind: object.Kind, name: object.Path}
}

func ofHost(h *site.Host) subject {
	return ofObject(h.VCenter, h.Ref).affecting(site.Names(h.Nodes)...)
}

func ofNode(n *site.Node) subject {
	s := subject{kind: "Node", name: n.Name, nodes: []string{n.Name}}
	if n.VCenter != nil {
		s.server = n.VCenter.Server
	}
	return s
}

func ofDomain(model *site.Model, fd *site.Domain) subject {
	if fd.Domain.Name == "" {
		return subject{server: fd.VCenter.Server, kind: "ConfigMap", name: model.Cluster.Config.Value.Source}
	}
	return subject{server: fd.VCenter.Server, kind: kindDomain, name: fd.Domain.Name}
}

func nodesOn(hosts []*site.Host) []string {
	var names []string
	for _, h := range hosts {
		names = append(names, site.Names(h.Nodes)...)
	}
	return names
}
