// Package bindata embeds what the operator applies: one Deployment template, and each module's CRDs.
package bindata

import "embed"

// Files holds deployment.yaml and <module>/crds/*.yaml.
//
//go:embed *
var Files embed.FS
