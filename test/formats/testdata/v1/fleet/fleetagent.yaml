apiVersion: fleet.clustersteward.io/v1alpha1
kind: FleetAgent
metadata:
  name: cluster
spec:
  gracePeriodSeconds: 7200
  heartbeatSeconds: 30
  tokenRefreshSeconds: 3600
status:
  clusterName: east
  conditions:
  - type: Ready
    status: "True"
    reason: AsExpected
    message: ""
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
  - type: Degraded
    status: "False"
    reason: AsExpected
    message: ""
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
  - type: HubConnected
    status: "True"
    reason: AsExpected
    message: ""
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
