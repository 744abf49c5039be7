apiVersion: clusters.verrazzano.io/v1alpha1
kind: VerrazzanoManagedCluster
metadata:
  name: south
  namespace: verrazzano-mc
  labels: {tier: edge}
status:
  state: Inactive
  message: heartbeats have stopped; 'oc get fleetagent' on that cluster says why
  lastAgentConnectTime: "2026-12-01T10:00:00Z"
  features: [Bundles]
  deliveryNamespace: openshift-steward-cluster-south
  detector:
    pass: 17
    warn: 1
    fail: 1
    unknown: 0
    skipped: 2
    lastRoundTime: "2026-12-01T09:55:00Z"
    firstFailure: {check: CheckNodeDiskUUID, object: Node worker-1, message: disk.EnableUUID is off on VM /dc-a/vm/prod/worker-1}
