package helm

import (
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"helm.sh/helm/v4/pkg/release/common"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
)

func TestAHistoryReadsOnlyTheRevisionsThatCanHaveObjects(t *testing.T) {
	type summary struct {
		Good           int
		Unpruned, Read []int
	}
	// Each revision is its status, oldest first. "+" has an owner, and "!" is marked as pruned.
	for history, want := range map[string]summary{
		"superseded+ superseded+ deployed+":         {Good: 3, Read: []int{3}},
		"superseded+ deployed+ failed+":             {Good: 2, Read: []int{3, 2}},
		"superseded+ superseded+ pending-upgrade+":  {Good: 2, Read: []int{3, 2}},
		"failed+ failed+":                           {Read: []int{2, 1}},
		"superseded+ failed+ superseded+ deployed+": {Good: 4, Unpruned: []int{2}, Read: []int{4, 2, 1}},
		"superseded+ failed+! deployed+":            {Good: 3, Read: []int{3}},
		"failed failed deployed+":                   {Good: 3, Unpruned: []int{2, 1}, Read: []int{3, 2, 1}},
		// What failed long before the adoption is not ours to delete.
		"failed superseded deployed+": {Good: 3, Read: []int{3}},
	} {
		var stubs []*releasev1.Release
		for i, word := range strings.Fields(history) {
			stub := &releasev1.Release{Version: i + 1, Labels: map[string]string{}, Info: &releasev1.Info{Status: common.Status(strings.TrimRight(word, "+!"))}}
			if strings.Contains(word, "+") {
				stub.Labels[ownerLabel] = "owner"
			}
			if strings.Contains(word, "!") {
				stub.Labels[prunedLabel] = strconv.Itoa(stub.Version)
			}
			stubs = append([]*releasev1.Release{stub}, stubs...)
		}
		var got summary
		h, err := summarize(stubs, func(number int) (*Revision, error) {
			got.Read = append(got.Read, number)
			return newRevision(stubs[len(stubs)-number]), nil
		})
		if got.Unpruned = h.Unpruned; h.Good != nil {
			got.Good = h.Good.Number
		}
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", history, err, diff)
		}
	}
}
