package operands

import (
	"fmt"
	"slices"
	"strings"

	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"

	"clustersteward.io/operator/pkg/operator/operatorclient"
)

// phase is where a module stands. It is also the reason of the condition that it causes.
type phase string

const (
	stopped    phase = "Stopped"
	running    phase = "Running"
	rollingOut phase = "RollingOut"
	stalled    phase = "RolloutStalled"
	down       phase = "ModuleDown"
	// blocked waits for the administrator; failed is retried.
	blocked phase = "ModuleBlocked"
	failed  phase = "SyncFailed"
)

const asExpected = "AsExpected"

// outcome is what one sync found of one module. problem is empty unless the module is in trouble.
type outcome struct {
	module  string
	phase   phase
	problem string
}

// settled reports whether no module may still run an older version.
func settled(outcomes []outcome) bool {
	return !slices.ContainsFunc(outcomes, func(o outcome) bool { return o.phase != stopped && o.phase != running && o.phase != down })
}

// conditions gives the ClusterOperator all four of its conditions. A module is optional,
// so its trouble is Degraded and never makes the operator unavailable.
func conditions(outcomes []outcome, version string) []*applyoperatorv1.OperatorConditionApplyConfiguration {
	var moving, problems []string
	reason := asExpected
	for _, o := range outcomes {
		if o.phase == rollingOut || o.phase == stalled {
			moving = append(moving, o.module)
		}
		if o.problem != "" {
			if len(problems) == 0 {
				reason = string(o.phase)
			}
			problems = append(problems, fmt.Sprintf("Module %s: %s.", o.module, o.problem))
		}
	}
	progressing := operatorclient.Condition("OperandsProgressing", false, asExpected, "No module is being rolled out")
	if len(moving) > 0 {
		progressing = operatorclient.Condition("OperandsProgressing", true, string(rollingOut),
			fmt.Sprintf("Rolling out %s at version %s", strings.Join(moving, ", "), version))
	}
	return []*applyoperatorv1.OperatorConditionApplyConfiguration{
		// These have no message, which leaves the ClusterOperator's to the detector.
		operatorclient.Condition("OperandsAvailable", true, asExpected, ""),
		operatorclient.Condition("OperandsUpgradeable", true, asExpected, ""),
		operatorclient.Condition("OperandsDegraded", len(problems) > 0, reason, strings.Join(problems, " ")),
		progressing,
	}
}
