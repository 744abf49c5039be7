apiVersion: operator.clustersteward.io/v1alpha1
kind: Steward
metadata:
  name: cluster
  annotations:
    operator.clustersteward.io/run-checks: "1"
spec:
  managementState: Managed
  logLevel: Debug
  operatorLogLevel: Normal
  detector:
    interval: 30m0s
    timeout: 1m30s
    escalation: BlockUpgrades
    alerts: Disabled
    compatibility: Enabled
    thresholds:
      datastoreFreePercent: 0
      datastoreProvisionedPercent: 150
    silences:
    - check: CheckNodeSnapshots
      object: worker-*
      reason: The backup tool takes them.
      expires: "2030-01-01T00:00:00Z"
  infraStatus:
    mode: Observe
    sourceConfigMap: infrastructure
  installer:
    state: Enabled
  connection:
    state: Disabled
  fleet:
    state: Disabled
status:
  observedGeneration: 1
  readyReplicas: 0
  conditions:
  - type: OperandsProgressing
    status: "True"
    reason: RollingOut
    message: Rolling out installer at version 1.0.0
    lastTransitionTime: "2026-01-01T00:00:00Z"
  generations:
  - group: apps
    resource: deployments
    namespace: openshift-steward-installer
    name: steward-installer
    lastGeneration: 1
