apiVersion: v1
kind: ConfigMap
metadata:
  name: steward-operator-config
  namespace: openshift-steward-operator
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
data:
  config.yaml: |
    apiVersion: operator.openshift.io/v1alpha1
    kind: GenericOperatorConfig
---
# The cluster fills this with the CAs that it trusts.
apiVersion: v1
kind: ConfigMap
metadata:
  name: trusted-ca-bundle
  namespace: openshift-steward-operator
  labels:
    config.openshift.io/inject-trusted-cabundle: "true"
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    release.openshift.io/create-only: "true"
