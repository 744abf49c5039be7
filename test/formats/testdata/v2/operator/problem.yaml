apiVersion: operator.clustersteward.io/v1alpha1
kind: Problem
metadata:
  name: vm-powered-off-worker-1-5c1e9a70
  labels:
    app.kubernetes.io/managed-by: steward-operator
    operator.clustersteward.io/actor: VSphereAdministrator
    operator.clustersteward.io/check: CheckNodeState
    operator.clustersteward.io/outcome: Fail
    operator.clustersteward.io/silenced: "false"
status:
  check: CheckNodeState
  outcome: Fail
  reason: VMPoweredOff
  vcenter: vc1.example.test
  object: {kind: Node, name: worker-1}
  message: VM /dc-a/vm/prod/worker-1 is powered off
  fix: Power it on.
  actor: VSphereAdministrator
  since: "2026-01-01T00:00:00Z"
  affects: {nodes: [worker-1], claims: [shop/db], omittedClaims: 2}
  lastChange: {time: "2025-12-31T23:59:58Z", user: backup@vsphere.local, message: Powered off}
