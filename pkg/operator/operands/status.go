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
	// restarting has lost its pod to a drain or the like; down has gone without one for too long.
	restarting phase = "Restarting"
	down       phase = "ModuleDown"
	// blocked waits for the administrator; failed is retried.
	blocked phase = "ModuleBlocked"
	failed  phase = "SyncFailed"
)

const asExpected = "AsExpected"

// outcome is what one sync found of one module.
type outcome struct {
	module string
	phase  phase
	// detail says what is wrong and how to fix it, or what a rollout waits for.
	detail string
	// transient marks a failure that may pass with no one's help.
	transient bool
}

// settled reports whether the module cannot be running an older version.
func (o outcome) settled() bool {
	return slices.Contains([]phase{stopped, running, restarting, down}, o.phase)
}

func (o outcome) troubled() bool {
	return slices.Contains([]phase{stalled, down, blocked, failed}, o.phase)
}

func settled(outcomes []outcome) bool {
	return !slices.ContainsFunc(outcomes, func(o outcome) bool { return !o.settled() })
}

// conditions gives the ClusterOperator all four of its conditions. behind says that it does not report version yet.
// A module is optional, so its trouble never makes the operator unavailable.
func conditions(outcomes []outcome, version string, behind bool) []*applyoperatorv1.OperatorConditionApplyConfiguration {
	reason, problems := describe(outcomes, outcome.troubled)
	degraded := operatorclient.Condition("OperandsDegraded", problems != "", reason, problems)

	// With nothing to say these have no message, which leaves the ClusterOperator's to the detector.
	available := operatorclient.Condition("OperandsAvailable", true, asExpected, "")
	upgradeable := operatorclient.Condition("OperandsUpgradeable", true, asExpected, "")
	if reason, problems := describe(outcomes, func(o outcome) bool { return o.troubled() && !o.transient }); problems != "" {
		upgradeable = operatorclient.Condition("OperandsUpgradeable", false, reason,
			"An upgrade would wait for ever for a module to roll out. Fix it, or set its state to Disabled in Steward cluster. "+problems)
	}
	return []*applyoperatorv1.OperatorConditionApplyConfiguration{available, upgradeable, degraded, progressing(outcomes, version, behind)}
}

func progressing(outcomes []outcome, version string, behind bool) *applyoperatorv1.OperatorConditionApplyConfiguration {
	moves := func(o outcome) bool { return o.phase == rollingOut || o.phase == stalled || behind && !o.settled() }
	if moving := moduleNames(outcomes, moves); moving != "" {
		_, details := describe(outcomes, moves)
		return operatorclient.Condition("OperandsProgressing", true, string(rollingOut),
			strings.TrimSpace(fmt.Sprintf("Rolling out %s at version %s. %s", moving, version, details)))
	}
	message := "No module is being rolled out"
	if waiting := moduleNames(outcomes, func(o outcome) bool { return o.phase == restarting }); waiting != "" {
		message += ". Waiting for a new pod: " + waiting
	}
	return operatorclient.Condition("OperandsProgressing", false, asExpected, message)
}

func moduleNames(outcomes []outcome, matches func(outcome) bool) string {
	var names []string
	for _, o := range outcomes {
		if matches(o) {
			names = append(names, o.module)
		}
	}
	return strings.Join(names, ", ")
}

// describe joins the details of the outcomes that match. The reason is the phase of the first.
func describe(outcomes []outcome, matches func(outcome) bool) (reason, message string) {
	reason = asExpected
	var sentences []string
	for _, o := range outcomes {
		if matches(o) && o.detail != "" {
			if len(sentences) == 0 {
				reason = string(o.phase)
			}
			sentences = append(sentences, fmt.Sprintf("Module %s: %s.", o.module, o.detail))
		}
	}
	return reason, strings.Join(sentences, " ")
}
