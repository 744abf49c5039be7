package cloudconfig

import (
	"cmp"
	"fmt"
	"strings"

	"gopkg.in/gcfg.v1"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

type iniEntry struct {
	Server      string
	Port        string
	Datacenters string
	Insecure    bool   `gcfg:"insecure-flag"`
	CAFile      string `gcfg:"ca-file"`
	Thumbprint  string
}

func (e *iniEntry) entry(key string) entry {
	return entry{
		server:      cmp.Or(e.Server, key),
		port:        e.Port,
		datacenters: strings.Split(e.Datacenters, ","),
		trust:       Trust{Insecure: e.Insecure, CAFile: e.CAFile, Thumbprint: e.Thumbprint},
	}
}

func decodeINI(text string) (document, error) {
	var file struct {
		Global        iniEntry
		VirtualCenter map[string]*iniEntry
		Labels        struct{ Region, Zone string }
		Workspace     struct {
			Server, Datacenter, Folder string
			Datastore                  string `gcfg:"default-datastore"`
			ResourcePool               string `gcfg:"resourcepool-path"`
		}
	}
	// gcfg warns of unknown sections and keys, which real files are full of.
	if err := gcfg.FatalOnly(gcfg.ReadStringInto(&file, text)); err != nil {
		return document{}, fmt.Errorf("it is not valid INI: %w", err)
	}
	doc := document{global: file.Global.entry(""), vcenters: map[string]entry{}, region: file.Labels.Region, zone: file.Labels.Zone}
	for key, e := range file.VirtualCenter {
		doc.vcenters[key] = e.entry(key)
	}
	if w := file.Workspace; w.Datacenter != "" {
		doc.workspace = &snapshot.FailureDomain{
			Server:       strings.TrimSpace(w.Server),
			Datacenter:   strings.TrimSpace(w.Datacenter),
			Datastore:    strings.TrimSpace(w.Datastore),
			Folder:       strings.TrimSpace(w.Folder),
			ResourcePool: strings.TrimSpace(w.ResourcePool),
		}
	}
	return doc, nil
}
