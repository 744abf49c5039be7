# An agent's copy of a hub object.
apiVersion: clusters.verrazzano.io/v1alpha1
kind: VerrazzanoProject
metadata:
  name: shop
  namespace: verrazzano-mc
  labels:
    fleet.clustersteward.io/copy-for: east
    verrazzano-managed: "true"
  annotations:
    fleet.clustersteward.io/created-on-hub: "2026-03-02T09:59:59Z"
    fleet.clustersteward.io/hub: 6a8e2d44-1b0c-4c7d-8f3a-92e5b7c4d102
  finalizers: [project.verrazzano.io]
spec:
  placement:
    clusters:
    - name: east
  template:
    namespaces:
    - metadata: {name: shop}
    networkPolicies:
    - metadata: {name: deny, namespace: shop}
      spec: {policyTypes: [Ingress]}
    security:
      projectAdminSubjects:
      - {kind: Group, name: retail-admins}
status:
  state: Succeeded
  observedGeneration: 1
  appliedAs: east
  applied:
  - kind: Namespace
    name: shop
    uid: 0b1f6c1e-7c52-4f0e-9a55-3d1c2a9e8f01
    digest: 5d41f0c2a7be49d08c3e61aa
  clusters:
  - name: east
    state: Succeeded
    message: VerrazzanoProject created
    observedGeneration: 1
    lastUpdateTime: "2026-03-02T10:00:00Z"
  conditions:
  - type: DeployComplete
    status: "True"
    reason: Succeeded
    message: "stored on east"
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
  - type: DeployFailed
    status: "False"
    reason: Succeeded
    message: ""
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
  - type: Accepted
    status: "True"
    reason: Valid
    message: ""
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
  - type: Ready
    status: "True"
    reason: Succeeded
    message: "stored on east"
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
