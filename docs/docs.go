// Package docs embeds the pages of the manual that the binary also shows.
package docs

import _ "embed"

// Checks is checks.md, in which each check has a section headed "### NAME".
//
//go:embed checks.md
var Checks string
