# The installer's own rights. It installs and reads values only as an account that it was allowed to
# impersonate: see examples/installer/grant.yaml.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: steward-installer
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
rules:
# It patches an object to remove the action label, and to set and remove finalizers.
- apiGroups: [installer.kyma-project.io]
  resources: [installations]
  verbs: [get, list, watch, patch]
- apiGroups: [installer.kyma-project.io]
  resources: [installations/status]
  verbs: [update]
- apiGroups: [release.kyma-project.io]
  resources: [releases]
  verbs: [get, list, watch, patch]
- apiGroups: [release.kyma-project.io]
  resources: [releases/status]
  verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: steward-installer
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: steward-installer
subjects:
- kind: ServiceAccount
  name: steward-installer
  namespace: openshift-steward-installer
