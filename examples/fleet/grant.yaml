# Apply on the hub and on every managed cluster. It lets the fleet module, and so whoever controls the hub, read and
# write Secrets and grant the role admin in any namespace. Treat it as you would cluster-admin.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: steward-fleet-grant
rules:
- apiGroups: [clusters.verrazzano.io]
  resources: [multiclustersecrets]
  verbs: [list, watch, patch, delete]
- apiGroups: [clusters.verrazzano.io]
  resources: [multiclustersecrets/status]
  verbs: [update]
# What carries Bundles, projects and wrappers to a cluster, with their Secrets. bundle-grant.yaml says which kinds a Bundle may hold.
- apiGroups: [fleet.clustersteward.io]
  resources: [bundledeliveries]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [fleet.clustersteward.io]
  resources: [bundledeliveries/status]
  verbs: [update]
- apiGroups: [fleet.clustersteward.io]
  resources: [bundles]
  verbs: [patch]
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
  resourceNames: [admin, view, verrazzano-project-admin, verrazzano-project-monitor]
  verbs: [bind]
# The address that heartbeats report.
- apiGroups: [networking.k8s.io]
  resources: [ingresses]
  resourceNames: [verrazzano-ingress]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: steward-fleet-grant
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: steward-fleet-grant
subjects:
- kind: ServiceAccount
  name: steward-fleet
  namespace: openshift-steward-fleet
---
# The roles that a project gives its administrators and monitors, beside admin and view. Label a ClusterRole to add to them.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: verrazzano-project-admin
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      verrazzano.io/aggregate-to-verrazzano-project-admin: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: verrazzano-project-monitor
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      verrazzano.io/aggregate-to-verrazzano-project-monitor: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: steward-fleet-project-admin
  labels:
    verrazzano.io/aggregate-to-verrazzano-project-admin: "true"
rules:
- apiGroups: [clusters.verrazzano.io]
  resources: [multiclusterapplicationconfigurations, multiclustercomponents, multiclusterconfigmaps, multiclustersecrets]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [core.oam.dev]
  resources: [components, applicationconfigurations]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: steward-fleet-project-monitor
  labels:
    verrazzano.io/aggregate-to-verrazzano-project-monitor: "true"
rules:
- apiGroups: [clusters.verrazzano.io]
  resources: [multiclusterapplicationconfigurations, multiclustercomponents, multiclusterconfigmaps]
  verbs: [get, list, watch]
- apiGroups: [core.oam.dev]
  resources: [components, applicationconfigurations]
  verbs: [get, list, watch]
