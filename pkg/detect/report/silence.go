package report

import (
	"regexp"
	"strings"
	"time"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/finding"
	"clustersteward.io/operator/pkg/text"
)

// Silence marks the findings that a silence covers at that time. The same cause is then silenced in every check.
func Silence(results []check.Result, silences []v1alpha1.Silence, now time.Time) {
	reasons := map[finding.Cause]string{}
	for _, silence := range silences {
		if silence.Expires != nil && !now.Before(silence.Expires.Time) {
			continue
		}
		objects := pattern(silence.Object)
		for _, result := range results {
			if !strings.EqualFold(strings.TrimSpace(silence.Check), result.Check.Name) {
				continue
			}
			for _, f := range result.Findings {
				if objects.MatchString(f.Object.Name) {
					reasons[finding.KeyOf(f.Finding).Cause] = text.Line(silence.Reason, 256)
				}
			}
		}
	}
	for _, result := range results {
		for i, f := range result.Findings {
			result.Findings[i].Silenced = reasons[finding.KeyOf(f.Finding).Cause]
		}
	}
}

// pattern compiles a name in which * stands for any text, slashes included. The empty one matches all.
func pattern(glob string) *regexp.Regexp {
	if glob = strings.TrimSpace(glob); glob == "" {
		glob = "*"
	}
	return regexp.MustCompile("(?i)^" + strings.ReplaceAll(regexp.QuoteMeta(strings.ToValidUTF8(glob, "")), `\*`, ".*") + "$")
}
