// Package docs embeds the pages of the manual that the binary also shows.
package docs

import _ "embed"

// Checks is checks.md, in which each check has a section headed "### NAME".
//
//go:embed checks.md
var Checks string

// Alerts is alerts.md, in which each alert has such a section.
//
//go:embed alerts.md
var Alerts string

// Reasons is reasons.md, in which each reason has a row with its check and its meaning.
//
//go:embed reasons.md
var Reasons string
