# Enough for the fleet module to run and say what it lacks. examples/fleet/grant.yaml lets it deliver.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: steward-fleet
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
rules:
- apiGroups: [fleet.clustersteward.io]
  resources: [fleetagents]
  verbs: [get, list, watch, create]
- apiGroups: [fleet.clustersteward.io]
  resources: [bundles]
  verbs: [get, list, watch]
- apiGroups: [fleet.clustersteward.io]
  resources: [fleetagents/status, bundles/status]
  verbs: [update]
- apiGroups: [clusters.verrazzano.io]
  resources: [verrazzanomanagedclusters]
  verbs: [get, list, watch, patch]
- apiGroups: [clusters.verrazzano.io]
  resources: [verrazzanomanagedclusters/status]
  verbs: [update]
# MultiClusterSecrets hold secrets, so they are in the grant.
- apiGroups: [clusters.verrazzano.io]
  resources: [multiclusterapplicationconfigurations, multiclustercomponents, multiclusterconfigmaps, verrazzanoprojects]
  verbs: [list, watch, patch, delete]
- apiGroups: [clusters.verrazzano.io]
  resources: [multiclusterapplicationconfigurations/status, multiclustercomponents/status, multiclusterconfigmaps/status, verrazzanoprojects/status]
  verbs: [update]
# For the ClusterRole below. Only the grant lets the module write a binding.
- apiGroups: [rbac.authorization.k8s.io]
  resources: [clusterroles]
  resourceNames: [steward-fleet-registrar]
  verbs: [bind]
# The namespace of projects and Bundles.
- apiGroups: [""]
  resources: [namespaces]
  resourceNames: [verrazzano-mc]
  verbs: [get, create, patch]
# To tell a deleted object from a deleted CRD.
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  resourceNames:
  - bundledeliveries.fleet.clustersteward.io
  - bundles.fleet.clustersteward.io
  - multiclusterapplicationconfigurations.clusters.verrazzano.io
  - multiclustercomponents.clusters.verrazzano.io
  - multiclusterconfigmaps.clusters.verrazzano.io
  - multiclustersecrets.clusters.verrazzano.io
  - verrazzanoprojects.clusters.verrazzano.io
  verbs: [get]
# Each heartbeat sums the report up.
- apiGroups: [operator.clustersteward.io]
  resources: [problemreports]
  resourceNames: [cluster]
  verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: steward-fleet
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: steward-fleet
subjects:
- kind: ServiceAccount
  name: steward-fleet
  namespace: openshift-steward-fleet
---
# A hub binds itself to this in verrazzano-mc for the moment that it takes to narrow the Role of a cluster which an earlier
# release registered. The API server lets nobody write a Role without holding all of its rights.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: steward-fleet-registrar
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
rules:
- apiGroups: [""]
  resources: [serviceaccounts/token]
  verbs: [create]
- apiGroups: [clusters.verrazzano.io]
  resources: [verrazzanomanagedclusters/status]
  verbs: [patch]
