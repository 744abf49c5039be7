package plan

import (
	"fmt"
	"testing"
)

func TestBothFormsOfAnIDRangeAreRead(t *testing.T) {
	for id, want := range map[int64]bool{999: false, 1000: true, 1009: true, 1010: false, 2000: true, 2005: true, 2006: false} {
		if got := inRanges(id, "1000/10, 2000-2005"); got != want {
			t.Errorf("%d: got %t", id, got)
		}
	}
}

func FuzzInRanges(f *testing.F) {
	f.Add("1000/10,x-", uint32(7))
	f.Fuzz(func(t *testing.T, ranges string, id uint32) {
		if !inRanges(int64(id), fmt.Sprintf("%s,%d/1", ranges, id)) {
			t.Errorf("%q hides the range after it", ranges)
		}
	})
}
