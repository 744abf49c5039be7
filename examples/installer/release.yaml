# A catalogue entry, and an Installation that names it in place of a URL.
apiVersion: release.kyma-project.io/v1alpha1
kind: Release
metadata:
  name: addons-1.4.0
  namespace: kyma-installer
spec:
  version: "1.4.0"
  url: https://downloads.example.com/addons-1.4.0.tar.gz
  description: The autumn release
---
apiVersion: installer.kyma-project.io/v1alpha1
kind: Installation
metadata:
  name: monitoring
  namespace: kyma-installer
  labels:
    action: install
spec:
  releaseRef:
    name: addons-1.4.0
  deletionPolicy: Uninstall
  components:
  - name: monitoring
    namespace: addons-monitoring
