package budget

import (
	"testing"
	"testing/synctest"
)

func TestALargeChartWaitsForAnotherOnlyWhileThatWorks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := New()
		take := func(size int) *Share {
			share, err := b.Take(t.Context(), size)
			if err != nil {
				t.Error(err)
			}
			return share
		}
		first, secondRan := take(10*total), false
		go func() {
			defer take(free + 1).Release()
			secondRan = true
		}()
		synctest.Wait()
		take(free).Release()
		if secondRan {
			t.Error("two large charts were worked on at once")
		}
		err := first.Lend(t.Context(), func() error {
			synctest.Wait()
			return nil
		})
		if err != nil || !secondRan {
			t.Errorf("the second chart did not run during the first one's wait (%v)", err)
		}
		first.Release()
		take(total).Release()
	})
}
