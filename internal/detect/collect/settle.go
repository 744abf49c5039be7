package collect

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// Volumes and attachments come and go while vCenter is being read. They are listed again afterwards, and only one that
// was the same all along is compared with what vCenter said.

// settle returns the cluster's side of a snapshot, given the cluster as it was when each vCenter was asked.
func settle(ctx context.Context, in Input, asked []*snapshot.Cluster) snapshot.Cluster {
	cluster := in.Cluster
	volumes := []snapshot.Section[[]snapshot.Volume]{cluster.Volumes}
	attachments := []*snapshot.Section[[]snapshot.Attachment]{cluster.Attachments}
	for _, earlier := range asked {
		volumes, attachments = append(volumes, earlier.Volumes), append(attachments, earlier.Attachments)
	}
	if in.volumesNow != nil {
		if now := in.volumesNow(ctx); now.Problem == nil {
			volumes = append(volumes, now)
		}
	}
	if cluster.Volumes.Problem == nil {
		cluster.Volumes.Value = settledVolumes(volumes)
	}
	if cluster.Attachments == nil || cluster.Attachments.Problem != nil {
		return cluster
	}
	if in.attachmentsNow != nil {
		now := in.attachmentsNow(ctx)
		attachments = append(attachments, &now)
	}
	cluster.Attachments = &snapshot.Section[[]snapshot.Attachment]{Value: settledAttachments(attachments)}
	return cluster
}

// settledVolumes lists a volume that came or went, so that its disk is no orphan, but not as bound, so that its disk is not missed.
func settledVolumes(lists []snapshot.Section[[]snapshot.Volume]) []snapshot.Volume {
	var values [][]snapshot.Volume
	for _, list := range lists {
		values = append(values, list.Value)
	}
	return merge(values, func(v snapshot.Volume) string { return v.Name },
		func(a, b snapshot.Volume) bool { return a.Handle == b.Handle && a.Path == b.Path && a.Claim == b.Claim },
		func(v *snapshot.Volume, unchanged bool) {
			if !unchanged {
				v.Claim = ""
			}
		})
}

// settledAttachments settles none if one of the lists could not be read.
func settledAttachments(lists []*snapshot.Section[[]snapshot.Attachment]) []snapshot.Attachment {
	values := make([][]snapshot.Attachment, len(lists))
	for i, list := range lists {
		if list != nil {
			values[i] = list.Value
		}
	}
	// The driver words its error anew each time that it tries.
	state := func(a snapshot.Attachment) snapshot.Attachment {
		a.AttachError, a.DetachError, a.Settled = "", "", false
		return a
	}
	return merge(values, func(a snapshot.Attachment) string { return a.Name },
		func(a, b snapshot.Attachment) bool { return reflect.DeepEqual(state(a), state(b)) },
		func(a *snapshot.Attachment, unchanged bool) { a.Settled = unchanged })
}

// merge returns each item that is in any list, as the first that has it gives it, and marks whether it is the same in all.
func merge[T any](lists [][]T, name func(T) string, same func(a, b T) bool, mark func(item *T, unchanged bool)) []T {
	type seen struct {
		item  T
		times int
	}
	all := make(map[string]*seen, len(lists[0]))
	for _, list := range lists {
		for _, item := range list {
			if first := all[name(item)]; first == nil {
				all[name(item)] = &seen{item: item, times: 1}
			} else if same(first.item, item) {
				first.times++
			}
		}
	}
	merged := slices.Grow([]T(nil), len(all))
	for _, key := range slices.Sorted(maps.Keys(all)) {
		mark(&all[key].item, all[key].times == len(lists))
		merged = append(merged, all[key].item)
	}
	return merged
}
