package infrastatus

import (
	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"

	"clustersteward.io/operator/pkg/operator/operatorclient"
)

const (
	reasonAsExpected      = "AsExpected"
	reasonDrifted         = "Drifted"
	reasonDisabled        = "Disabled"
	reasonNoSource        = "NoSource"
	reasonNoTarget        = "NoInfrastructure"
	reasonNoSubresource   = "NoStatusSubresource"
	reasonSourceMissing   = "SourceMissing"
	reasonSourceInvalid   = "SourceInvalid"
	reasonFieldsRefused   = "FieldsRefused"
	reasonFieldsContested = "FieldsContested"
	reasonSyncFailed      = "SyncFailed"
)

// state is what one sync found. drifted counts the fields that still differ and are ours to write.
type state struct {
	reason, message string
	drifted         int
}

func inSync(theirs []field) state {
	message := "Infrastructure's status matches the source"
	if len(theirs) > 0 {
		message += ", but for what other operators keep: " + names(theirs)
	}
	return state{reason: reasonAsExpected, message: message}
}

// conditions returns InfraStatusDegraded, which reaches the ClusterOperator, and InfraStatusInSync, which stays on the Steward.
func (s state) conditions() []*applyoperatorv1.OperatorConditionApplyConfiguration {
	degraded := operatorclient.Condition("InfraStatusDegraded", false, reasonAsExpected, "")
	switch s.reason {
	case reasonSourceMissing, reasonSourceInvalid, reasonFieldsRefused, reasonSyncFailed:
		degraded = operatorclient.Condition("InfraStatusDegraded", true, s.reason, s.message)
	}
	matches := operatorclient.Condition("InfraStatusInSync", s.reason == reasonAsExpected, s.reason, s.message)
	if s.reason != reasonAsExpected && s.drifted == 0 {
		matches.WithStatus(operatorv1.ConditionUnknown)
	}
	return []*applyoperatorv1.OperatorConditionApplyConfiguration{degraded, matches}
}
