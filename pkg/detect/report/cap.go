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
	// briefNames is how many nodes and claims each finding keeps, so that long lists push no finding out.
	briefNames = 3
)

// Cap returns the report cut down to what a ProblemReport can hold, saying how much is left out.
func Cap(report v1alpha1.Report) v1alpha1.Report {
	all := report.Findings
	kept, perCheck := make([]*v1alpha1.Finding, len(all)), map[string]int{}
	room, bytes := maxFindings, maxFindingsBytes
	for _, share := range []int{reserved, maxFindings} {
		for i, f := range all {
			if kept[i] != nil || perCheck[f.Check] >= share || room == 0 || bytes <= 0 {
				continue
			}
			f.Affects = brief(f.Affects)
			kept[i], room, bytes = &f, room-1, bytes-size(f)
			perCheck[f.Check]++
		}
	}
	report.Findings = []v1alpha1.Finding{}
	for i, f := range kept {
		if f == nil {
			report.OmittedFindings++
			continue
		}
		// What room is left goes to the whole lists of the worst findings.
		if more := size(all[i]) - size(*f); more <= bytes {
			f, bytes = &all[i], bytes-more
		}
		report.Findings = append(report.Findings, *f)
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

func size(f v1alpha1.Finding) int {
	// A finding always encodes.
	encoded, _ := json.Marshal(f)
	return len(encoded)
}

func brief(a *v1alpha1.Affects) *v1alpha1.Affects {
	if a == nil {
		return nil
	}
	nodes, claims := a.Nodes[:min(len(a.Nodes), briefNames)], a.Claims[:min(len(a.Claims), briefNames)]
	return &v1alpha1.Affects{Nodes: nodes, OmittedNodes: a.OmittedNodes + int32(len(a.Nodes)-len(nodes)),
		Claims: claims, OmittedClaims: a.OmittedClaims + int32(len(a.Claims)-len(claims))}
}
