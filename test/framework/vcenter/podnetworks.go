package vcenter

import "clustersteward.io/operator/pkg/detect/collect"

// AddPodNetwork adds a NetworkAttachmentDefinition in "apps". It is in Objects, and Apply leaves it out.
func (s *Site) AddPodNetwork(name, config string) {
	definition := &collect.NetworkAttachmentDefinition{}
	definition.Namespace, definition.Name = inApps(name)
	definition.Spec.Config = config
	s.PodNetworks = append(s.PodNetworks, definition)
}
