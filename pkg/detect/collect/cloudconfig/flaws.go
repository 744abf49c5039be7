package cloudconfig

import (
	"encoding/json"
	"strings"

	"sigs.k8s.io/yaml"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// login is how a section says where the cloud controller's login is. Steward has a login of its own, and keeps none of this.
type login struct{ hasUser, hasPassword, hasSecret bool }

// namesLogin reports whether the cloud controller would find a login for every vCenter.
func (d document) namesLogin() bool {
	enough := func(own, global login) bool {
		return own.hasSecret || global.hasSecret || (own.hasUser || global.hasUser) && (own.hasPassword || global.hasPassword)
	}
	for _, e := range d.vcenters {
		if !enough(e.login, d.global.login) {
			return false
		}
	}
	return len(d.vcenters) > 0 || enough(login{}, d.global.login)
}

// flaws returns what we can read past and the cloud controller cannot.
func (d document) flaws() (flaws []snapshot.ConfigFlaw) {
	if d.markedINI {
		flaws = append(flaws, snapshot.FlawByteOrderMark)
	}
	if d.quotedPort {
		flaws = append(flaws, snapshot.FlawQuotedPort)
	}
	if !d.namesLogin() {
		flaws = append(flaws, snapshot.FlawNoLogin)
	}
	return flaws
}

// hasQuotedPort reports whether a YAML file gives a port as text. The cloud controller takes only a number.
func hasQuotedPort(text string) bool {
	type section struct{ Port json.RawMessage }
	var file struct {
		Global  section
		VCenter map[string]section
	}
	_ = yaml.Unmarshal([]byte(text), &file) // The caller has decoded this text already.
	quoted := strings.HasPrefix(string(file.Global.Port), `"`)
	for _, entry := range file.VCenter {
		quoted = quoted || strings.HasPrefix(string(entry.Port), `"`)
	}
	return quoted
}
