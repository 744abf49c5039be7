apiVersion: operator.clustersteward.io/v1alpha1
kind: ProblemReport
metadata:
  name: cluster
status:
  lastRoundTime: "2026-01-01T00:00:00Z"
  clusterLastKnown: "2025-12-31T02:00:00Z"
  notes: [The login came from the environment.]
  summary: {pass: 0, warn: 0, fail: 0, unknown: 2, skipped: 0}
  checks:
  - {name: CheckStorageClasses, outcome: Unknown}
  - name: CheckDatastoreMounts
    outcome: Unknown
    message: "Could not look: datastore datastore-1 was not read. The cause is listed under CheckStorageClasses"
    incomplete: true
    listedUnder: [CheckStorageClasses]
  findings:
  - check: CheckStorageClasses
    outcome: Unknown
    reason: NoPermission
    vcenter: vc1.example.test
    object: {kind: VCenter, name: vc1.example.test}
    source: the storage policies
    message: "Could not read the storage policies: the account may not without StorageProfile.View"
    fix: Grant the account StorageProfile.View on the vCenter root folder.
    privileges: [StorageProfile.View]
    since: "2025-12-30T12:00:00Z"
