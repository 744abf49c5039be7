apiVersion: fleet.clustersteward.io/v1alpha1
kind: Bundle
metadata:
  name: kiosk
  namespace: verrazzano-mc
  finalizers: [fleet.clustersteward.io/bundle]
spec:
  placement:
    clusters:
    - name: local
    clusterSelector:
      matchLabels: {tier: edge}
      matchExpressions:
      - {key: region, operator: NotIn, values: [north]}
  rollout: {maxConcurrent: 25%, maxFailures: 1}
  progressDeadlineSeconds: 300
  secrets:
  - {name: kiosk-login, targetNamespace: kiosk, targetName: login}
  manifests:
  - {apiVersion: v1, kind: Namespace, metadata: {name: kiosk}}
  - {apiVersion: example.test/v1, kind: Widget, metadata: {name: a, namespace: kiosk}, spec: {sizes: [1, 5000000000]}}
status:
  observedGeneration: 1
  revision: 0a1b2c3d4e5f
  rollout: Stopped
  summary: {clusters: 4, updated: 3, ready: 1, failed: 2, unreachable: 0}
  notReady:
  - {name: east, state: Failed, message: "Widget kiosk/a: it has failed"}
  - {name: south, state: Failed, message: "Widget kiosk/a: it has failed"}
  - {name: west, state: Waiting, message: it keeps what it has until its turn comes}
  conditions:
  - {type: Accepted, status: "True", reason: Valid, message: "", observedGeneration: 1, lastTransitionTime: "2026-12-01T10:00:00Z"}
  - {type: Ready, status: "False", reason: RolloutStopped, message: running on 1 of 4, observedGeneration: 1, lastTransitionTime: "2026-12-01T10:00:00Z"}
