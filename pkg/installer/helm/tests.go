package helm

import (
	"fmt"
	"slices"

	releasev1 "helm.sh/helm/v4/pkg/release/v1"
)

// scheduleTests makes a chart's tests the last hooks of an install or upgrade. The revision then succeeds only if they do,
// so that a failure is undone like any other, and no crash can leave a revision deployed and untested.
func scheduleTests(record *releasev1.Release) {
	after := []releasev1.HookEvent{releasev1.HookPostInstall, releasev1.HookPostUpgrade}
	var tests []*releasev1.Hook
	lastHook, firstTest := 0, 0
	for _, hook := range record.Hooks {
		if !slices.ContainsFunc(hook.Events, func(event releasev1.HookEvent) bool { return event != releasev1.HookTest }) {
			tests, firstTest = append(tests, hook), min(firstTest, hook.Weight)
		} else {
			lastHook = max(lastHook, hook.Weight)
		}
	}
	for _, test := range tests {
		test.Events, test.Weight = append(test.Events, after...), test.Weight-firstTest+lastHook+1
	}
}

// blameTest names the test that an install or upgrade failed on, if it did.
func blameTest(record *releasev1.Release, cause error) error {
	for _, hook := range record.Hooks {
		if cause != nil && hook.LastRun.Phase == releasev1.HookPhaseFailed && slices.Contains(hook.Events, releasev1.HookTest) {
			return fmt.Errorf("the chart's test %s %s failed: %w", hook.Kind, hook.Name, cause)
		}
	}
	return cause
}
