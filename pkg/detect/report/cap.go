package report

import (
	"encoding/json"
	"slices"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

// The ProblemReport's limits.
const (
	maxFindings      = 200
	maxFindingsBytes = 512 << 10
	maxGrants        = 50
	maxPrivileges    = 64
	maxCommand       = 4096
	// reserved is how many findings each check may list before any lists more, so that a flood hides no other check.
	reserved = 3
)

// Cap returns the report cut down to what a ProblemReport can hold, saying how much is left out.
func Cap(report v1alpha1.Report) v1alpha1.Report {
	all := report.Findings
	kept, perCheck := make([]bool, len(all)), map[string]int{}
	room, bytes := maxFindings, maxFindingsBytes
	for _, share := range []int{reserved, maxFindings} {
		for i, f := range all {
			if kept[i] || perCheck[f.Check] >= share || room == 0 || bytes <= 0 {
				continue
			}
			// A struct of strings always encodes.
			encoded, _ := json.Marshal(f)
			kept[i], room, bytes = true, room-1, bytes-len(encoded)
			perCheck[f.Check]++
		}
	}
	report.Findings = []v1alpha1.Finding{}
	for i, f := range all {
		if kept[i] {
			report.Findings = append(report.Findings, f)
		} else {
			report.OmittedFindings++
		}
	}

	grants := report.MissingPrivileges
	report.MissingPrivileges = nil
	for i, grant := range grants {
		if i >= maxGrants {
			report.OmittedMissingPrivileges++
			continue
		}
		if slices.ContainsFunc(grant.Commands, func(command string) bool { return len(command) > maxCommand }) {
			grant.Commands = nil
		}
		grant.Privileges = grant.Privileges[:min(len(grant.Privileges), maxPrivileges)]
		report.MissingPrivileges = append(report.MissingPrivileges, grant)
	}
	return report
}
