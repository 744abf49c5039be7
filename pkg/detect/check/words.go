package check

import (
	"fmt"

	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// maxListed is how many names one message gives.
const maxListed = 10

func list(names []string) string { return text.List(names, maxListed) }

func count(n int, noun string) string { return text.Count(n, noun) }

// describe names an object as the vSphere Client does.
func describe(object snapshot.Ref) string {
	if object.Path == "/" {
		return "the vCenter root folder"
	}
	return text.Noun(object.Kind) + " " + object.Path
}

// absence ends a sentence about a name that finds nothing, or only an object of another type than wanted.
func absence(others []snapshot.Ref, wanted string) string {
	if len(others) == 0 {
		return "does not exist, or the account cannot see it"
	}
	return fmt.Sprintf("is the %s, and not a %s", describe(others[0]), wanted)
}

func paths(objects []snapshot.Ref) []string {
	all := make([]string, len(objects))
	for i, object := range objects {
		all[i] = object.Path
	}
	return all
}

func hostPaths(hosts []*site.Host) []string {
	all := make([]string, len(hosts))
	for i, h := range hosts {
		all[i] = h.Path
	}
	return all
}

func size(bytes int64) string { return text.Bytes(bytes) }
