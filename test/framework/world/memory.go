package world

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

const memorySamplePeriod = 20 * time.Millisecond

// WatchOwnMemory samples a process's RssAnon until it or the test ends. peakMiB gives the highest sample so far.
// That leaves out the mapped binary, of which the kernel keeps more or less from run to run. It needs Linux.
func WatchOwnMemory(t T, pid int) (peakMiB func() float64) {
	t.Helper()
	first, err := statusKiB(pid, "RssAnon")
	Must(t, err)
	var peak atomic.Int64
	peak.Store(first)
	var sampler wait.Group
	ctx, stop := context.WithCancel(t.Context())
	sampler.StartWithContext(ctx, func(ctx context.Context) {
		wait.UntilWithContext(ctx, func(context.Context) {
			if kib, err := statusKiB(pid, "RssAnon"); err != nil {
				stop()
			} else if kib > peak.Load() {
				peak.Store(kib)
			}
		}, memorySamplePeriod)
	})
	t.Cleanup(func() {
		stop()
		sampler.Wait()
	})
	return func() float64 { return float64(peak.Load()) / 1024 }
}

// WatchOwnMemory is the function of that name for this process. Call it right after Start.
func (p *Process) WatchOwnMemory(t T) (peakMiB func() float64) {
	t.Helper()
	return WatchOwnMemory(t, p.cmd.Process.Pid)
}

// PeakMemoryMiB returns the running process's highest resident set so far, the mapped binary included. It needs Linux.
func (p *Process) PeakMemoryMiB(t T) float64 {
	t.Helper()
	kib, err := statusKiB(p.cmd.Process.Pid, "VmHWM")
	Must(t, err)
	return float64(kib) / 1024
}

func statusKiB(pid int, field string) (kib int64, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, err
	}
	_, value, _ := strings.Cut(string(status), "\n"+field+":")
	if _, err := fmt.Sscan(value, &kib); err != nil {
		return 0, fmt.Errorf("read %s of process %d: %w", field, pid, err)
	}
	return kib, nil
}
