apiVersion: installer.kyma-project.io/v1alpha1
kind: Installation
metadata:
  name: platform
  namespace: kyma-installer
  labels: {action: install}
  finalizers: [finalizer.installer.kyma-project.io]
spec:
  version: 1.5.0
  url: https://downloads.example.test/platform-1.5.0.tar.gz
  digest: sha256:1111111111111111111111111111111111111111111111111111111111111111
  secretRef: {name: downloads}
  profile: production
  serviceAccountName: platform
  overrides: Ignore
  suspend: true
  interval: 10m0s
  timeout: 5m0s
  maxHistory: 5
  crds: CreateReplace
  deletionPolicy: Uninstall
  remediation: {retries: 0, retryInterval: 30s, failedInstall: Uninstall, failedUpgrade: Keep}
  drift:
    mode: Correct
    ignore: [{kind: Deployment, name: edge, paths: [/spec/replicas]}]
  cleanup:
  - apiVersion: databases.example.test/v1
    kind: Instance
    namespace: shop
    selector: {matchLabels: {tier: test}}
    field: {path: /spec/class, values: [sql]}
  components:
  - {name: essentials, namespace: platform}
  - name: gateway
    namespace: platform
    release: edge
    dependsOn: []
    timeout: 1m30s
    crds: Skip
    source:
      url: oci://registry.example.test/charts/gateway:2.1.0
      digest: sha256:2222222222222222222222222222222222222222222222222222222222222222
      secretRef: {name: registry}
      plainHTTP: true
    valuesFrom: [{kind: Secret, name: login, valuesKey: password, targetPath: auth.password, optional: true}]
    values: {replicas: 2, hosts: [shop.example.test]}
status:
  observedGeneration: 1
  action: install
  state: Error
  description: install component edge
  version: 1.4.0
  url: https://downloads.example.test/platform-1.4.0.tar.gz
  digest: sha256:3333333333333333333333333333333333333333333333333333333333333333
  releaseName: platform-1.4.0
  components:
  - {release: essentials, namespace: platform, state: Installed, revision: 2, chart: essentials-1.5.0, drift: ConfigMap platform/settings (missing)}
  - release: edge
    namespace: platform
    state: Failed
    revision: 1
    chart: gateway-2.0.0
    message: resource Deployment/platform/edge not ready
    attempts:
      inputs: f7f2e2604b4539b9f849004e610ff021e5e31373
      failures: 1
      lastFailureTime: "2026-12-01T10:00:00Z"
      reason: UpgradeFailed
      cause: "edge: resource Deployment/platform/edge not ready"
  errorLog: [{component: edge, log: resource Deployment/platform/edge not ready, occurrences: 1}]
  conditions:
  - type: Ready
    status: "False"
    reason: UpgradeFailed
    message: "edge: resource Deployment/platform/edge not ready"
    observedGeneration: 1
    lastTransitionTime: "2026-12-01T09:58:30Z"
    lastProbeTime: "2026-12-01T10:00:00Z"
---
apiVersion: installer.kyma-project.io/v1alpha1
kind: Installation
metadata: {name: monitoring, namespace: kyma-installer}
spec:
  releaseRef: {name: platform-1.4.0}
  components: [{name: monitoring}]
status:
  action: uninstall
  state: Error
  uninstall: {inputs: "1", failures: 2, lastFailureTime: "2026-12-01T10:00:00Z", reason: UninstallFailed, cause: "monitoring: still there 10m0s after deletion"}
