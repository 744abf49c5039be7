package process

import (
	"os"
	"runtime/debug"
)

// CollectSooner sets GOGC to 20, unless the variable is set. It suits a process whose heap is small and mostly idle:
// there it costs little time, and lowers the peak of a burst of work.
func CollectSooner() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(20)
	}
}
