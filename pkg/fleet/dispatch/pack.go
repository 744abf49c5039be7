package dispatch

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"

	"clustersteward.io/operator/pkg/apis/fleet/agent/v1alpha1"
)

// A delivery is rewritten whole for an edit of one part, so it is kept small. One part may be larger than maxBytes.
const (
	maxWrappers = 100
	maxBytes    = 256 << 10
)

// load is what one delivery is to carry.
type load struct {
	parts []v1alpha1.Part
	bytes int
}

// add encodes an item and takes it, if there is room.
func (l *load) add(it item, limit int) (taken bool, err error) {
	size := 0
	if it.template != nil {
		raw, err := json.Marshal(it.template())
		if err != nil {
			return false, fmt.Errorf("encode %s: %w", it.Key, err)
		}
		it.Template, size = &runtime.RawExtension{Raw: raw}, len(raw)
	}
	if len(l.parts) >= limit || size > 0 && l.bytes > 0 && l.bytes+size > maxBytes {
		return false, nil
	}
	l.parts, l.bytes = append(l.parts, it.Part), l.bytes+size
	return true, nil
}

// fill takes items from the front for as long as there is room, and returns the rest.
func (l *load) fill(items []item, limit int) ([]item, error) {
	for len(items) > 0 {
		if taken, err := l.add(items[0], limit); !taken {
			return items, err
		}
		items = items[1:]
	}
	return nil, nil
}

// pack spreads items over deliveries of at most limit parts. had is what the existing ones carry. It returns the loads
// that differ, by their position in had; later positions are new deliveries. A part stays where it is while it fits.
func pack(had [][]v1alpha1.Part, items map[string]item, limit int) (map[int][]v1alpha1.Part, error) {
	rest, kept := maps.Clone(items), make([][]item, len(had))
	for i, parts := range had {
		for _, part := range parts {
			if it, wanted := rest[part.Key]; wanted {
				kept[i] = append(kept[i], it)
				delete(rest, part.Key)
			}
		}
	}
	homeless := slices.SortedFunc(maps.Values(rest), func(a, b item) int { return cmp.Compare(a.Key, b.Key) })

	changed := map[int][]v1alpha1.Part{}
	for i, parts := range had {
		same := len(parts) > 0 && slices.EqualFunc(kept[i], parts, func(a item, b v1alpha1.Part) bool { return reflect.DeepEqual(a.Part, b) })
		if same && (len(homeless) == 0 || len(parts) >= limit) {
			continue
		}
		var l load
		var evicted []item
		for _, it := range kept[i] {
			if taken, err := l.add(it, limit); err != nil {
				return nil, err
			} else if !taken {
				evicted = append(evicted, it)
			}
		}
		left, err := l.fill(homeless, limit)
		if err != nil {
			return nil, err
		}
		if !same || len(left) < len(homeless) || len(evicted) > 0 {
			changed[i] = l.parts
		}
		homeless = append(left, evicted...)
	}
	for i := len(had); len(homeless) > 0; i++ {
		var l load
		var err error
		if homeless, err = l.fill(homeless, limit); err != nil {
			return nil, err
		}
		changed[i] = l.parts
	}
	return changed, nil
}
