package repoindex

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
)

// Choose returns the entry of exactly that version, or else the highest one in the range.
// An empty range is every version but pre-releases.
func Choose(entries []Entry, versions string) (Entry, error) {
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Version == versions }); i >= 0 {
		return entries[i], nil
	}
	constraint, err := semver.NewConstraint(cmp.Or(versions, "*"))
	if err != nil {
		return Entry{}, fmt.Errorf("version %q is neither a version nor a range, such as 1.4.2, ~1.4 or \">=1.0.0 <2.0.0\"", versions)
	}
	var chosen Entry
	var best, highest *semver.Version
	for _, entry := range entries {
		version, err := semver.NewVersion(entry.Version)
		if err != nil {
			continue
		}
		if highest == nil || version.GreaterThan(highest) {
			highest = version
		}
		if constraint.Check(version) && (best == nil || version.GreaterThan(best)) {
			chosen, best = entry, version
		}
	}
	switch {
	case highest == nil:
		return Entry{}, fmt.Errorf("none of its %d versions is a semantic version", len(entries))
	case best == nil:
		return Entry{}, fmt.Errorf("no version matches %q; the highest is %s", cmp.Or(versions, "*"), highest.Original())
	}
	return chosen, nil
}

// IsExact reports whether a text is one whole version, and not a range.
func IsExact(version string) bool {
	_, err := semver.StrictNewVersion(strings.TrimPrefix(version, "v"))
	return err == nil
}

// InRange reports whether Choose could return the version for the range.
func InRange(version, versions string) bool {
	_, err := Choose([]Entry{{Version: version}}, strings.TrimSpace(versions))
	return err == nil
}

// Lower reports whether both texts are versions, and the first is the lower.
func Lower(a, b string) bool {
	first, errA := semver.NewVersion(a)
	second, errB := semver.NewVersion(b)
	return errA == nil && errB == nil && first.LessThan(second)
}
