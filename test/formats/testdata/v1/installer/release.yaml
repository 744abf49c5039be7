apiVersion: release.kyma-project.io/v1alpha1
kind: Release
metadata:
  name: platform-1.4.0
  namespace: kyma-installer
  finalizers: [finalizer.release.kyma-project.io]
spec:
  version: 1.4.0
  url: https://downloads.example.test/platform-1.4.0.tar.gz
  description: The autumn release
  notes: The gateway needs a login.
  digest: sha256:3333333333333333333333333333333333333333333333333333333333333333
  secretRef: {name: downloads}
  serviceAccountName: platform
status:
  installed: true
  usedBy: [monitoring, platform]
  observedGeneration: 1
  digest: sha256:3333333333333333333333333333333333333333333333333333333333333333
  conditions:
  - type: Ready
    status: "True"
    reason: Verified
    message: The package has the charts essentials, gateway, monitoring.
    observedGeneration: 1
    lastTransitionTime: "2026-12-01T09:00:00Z"
