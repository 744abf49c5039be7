apiVersion: operator.clustersteward.io/v1alpha1
kind: ProblemReport
metadata:
  name: cluster
status:
  lastRoundTime: "2026-01-01T00:00:00Z"
  summary: {pass: 1, warn: 0, fail: 1, unknown: 0, skipped: 0}
  checks:
  - name: CheckNodeDiskUUID
    outcome: Fail
    silenced: 1
  - name: ClusterInfo
    outcome: Pass
    message: vc1.example.test is vCenter 8.0.3
  findings:
  - check: CheckNodeDiskUUID
    outcome: Fail
    reason: DiskUUIDOff
    vcenter: vc1.example.test
    object: {kind: Node, name: worker-1}
    message: disk.EnableUUID is off on VM /dc-a/vm/prod/worker-1
    fix: Drain the node, power the VM off and set disk.EnableUUID=TRUE.
    actor: VSphereAdministrator
    stale: true
  - check: CheckNodeDiskUUID
    outcome: Fail
    object: {kind: Node, name: worker-2}
    message: disk.EnableUUID is off on VM /dc-a/vm/prod/worker-2
    fix: Drain the node, power the VM off and set disk.EnableUUID=TRUE.
    silenced: It mounts no volumes.
  omittedFindings: 3
  missingPrivileges:
  - vcenter: vc1.example.test
    object: {kind: Datastore, name: /dc-a/datastore/ds-1}
    privileges: [Datastore.Browse]
    commands: [govc role.update -a steward Datastore.Browse]
  omittedMissingPrivileges: 2
