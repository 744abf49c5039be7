# For every release.
apiVersion: v1
kind: ConfigMap
metadata:
  name: common-overrides
  namespace: kyma-installer
  labels:
    installer: overrides
data:
  global.domainName: example.com
---
# For the release named edge.
apiVersion: v1
kind: ConfigMap
metadata:
  name: edge-overrides
  namespace: kyma-installer
  labels:
    installer: overrides
    component: edge
data:
  tracing.enabled: "false"
---
# For the valuesFrom entry in installation.yaml.
apiVersion: v1
kind: Secret
metadata:
  name: database-login
  namespace: kyma-installer
stringData:
  password: replace-this-password
