# The connection module's rights on its own kinds and in its own namespace.
# Rights on the Secrets that hold certificates come from the administrator: see examples/connection/grant.yaml.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: steward-connection
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
rules:
- apiGroups: [applicationconnector.kyma-project.io]
  resources: [certificaterequests]
  verbs: [get, list, watch, delete]
- apiGroups: [applicationconnector.kyma-project.io]
  resources: [centralconnections]
  verbs: [get, list, watch, create, update, patch]
- apiGroups: [applicationconnector.kyma-project.io]
  resources: [certificaterequests/status, centralconnections/status]
  verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: steward-connection
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: steward-connection
subjects:
- kind: ServiceAccount
  name: steward-connection
  namespace: openshift-steward-connection
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: steward-connection
  namespace: openshift-steward-connection
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
rules:
# One-time URLs, and keys that await their certificate.
- apiGroups: [""]
  resources: [secrets]
  verbs: [get, watch, create, update, delete]
# The CAs that services are verified against.
- apiGroups: [""]
  resources: [configmaps]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: steward-connection
  namespace: openshift-steward-connection
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: steward-connection
subjects:
- kind: ServiceAccount
  name: steward-connection
  namespace: openshift-steward-connection
