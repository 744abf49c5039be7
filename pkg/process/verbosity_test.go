package process

import (
	"flag"
	"testing"

	"k8s.io/klog/v2"
)

func TestNoFlagLogsAboveTrace(t *testing.T) {
	// client-go logs the bodies of responses from this level.
	const bodies = 8
	for _, args := range [][]string{{"-v=10"}, {"-vmodule=*=10"}, {"-vmodule=other=2,verbosity_test=8"}, {"-v=9", "-vmodule=verbosity*=2147483647,"}} {
		state, flags := klog.CaptureState(), flag.NewFlagSet("", flag.ContinueOnError)
		klog.InitFlags(flags)
		if err := flags.Parse(args); err != nil || !klog.V(bodies).Enabled() {
			t.Fatalf("%q does not raise the level: %v", args, err)
		}
		if err := LimitVerbosity(); err != nil || klog.V(7).Enabled() || !klog.V(6).Enabled() {
			t.Errorf("%q is not lowered to 6: %v", args, err)
		}
		state.Restore()
	}
}
