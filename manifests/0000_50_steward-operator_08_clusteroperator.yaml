apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: steward
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec: {}
status:
  versions:
  - name: operator
    version: 0.0.1-snapshot
  - name: operator-image
    version: placeholder.invalid/steward-operator:latest
  relatedObjects:
  - {group: operator.clustersteward.io, resource: stewards, name: cluster}
  - {group: operator.clustersteward.io, resource: problemreports, name: ""}
  - {group: operator.clustersteward.io, resource: problems, name: ""}
  - {group: "", resource: namespaces, name: openshift-steward-operator}
  - {group: "", resource: namespaces, name: openshift-steward-installer}
  - {group: "", resource: namespaces, name: openshift-steward-connection}
  - {group: "", resource: namespaces, name: openshift-steward-fleet}
