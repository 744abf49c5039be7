# The role of examples/fleet/grant.yaml as the first release had it, without the rights for Bundles.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: steward-fleet-grant
rules:
- apiGroups: [clusters.verrazzano.io]
  resources: [multiclustersecrets]
  verbs: [list, watch, create, update, patch, delete]
- apiGroups: [clusters.verrazzano.io]
  resources: [multiclustersecrets/status]
  verbs: [update]
# Children, and the agent's own Secrets in verrazzano-system.
- apiGroups: [""]
  resources: [secrets, configmaps]
  verbs: [get, list, watch, create, patch, delete]
- apiGroups: [core.oam.dev]
  resources: [components, applicationconfigurations]
  verbs: [get, list, watch, create, patch, delete]
# Projects. A namespace is never deleted.
- apiGroups: [""]
  resources: [namespaces]
  verbs: [get, list, watch, create, patch]
- apiGroups: [networking.k8s.io]
  resources: [networkpolicies]
  verbs: [get, list, watch, create, patch, delete]
- apiGroups: [rbac.authorization.k8s.io]
  resources: [roles, rolebindings]
  verbs: [get, list, watch, create, patch, delete]
- apiGroups: [rbac.authorization.k8s.io]
  resources: [clusterroles]
  resourceNames: [admin, view, verrazzano-project-admin, verrazzano-project-monitor, verrazzano-managed-cluster]
  verbs: [bind]
# The address that heartbeats report.
- apiGroups: [networking.k8s.io]
  resources: [ingresses]
  resourceNames: [verrazzano-ingress]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: steward-fleet-grant}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: steward-fleet-grant}
subjects: [{kind: ServiceAccount, name: steward-fleet, namespace: openshift-steward-fleet}]
