# Lets Installations in the namespace kyma-installer install anything.
# Whoever may write an Installation there gets the rights of this account.
# For an account that is confined to one namespace, see grant-namespace.yaml.
apiVersion: v1
kind: Namespace
metadata:
  name: kyma-installer
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: installer
  namespace: kyma-installer
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kyma-installer-installer
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cluster-admin
subjects:
- kind: ServiceAccount
  name: installer
  namespace: kyma-installer
---
# The module may act as that account, and as no other.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: steward-installer-impersonate
  namespace: kyma-installer
rules:
- apiGroups: [""]
  resources: [serviceaccounts]
  resourceNames: [installer]
  verbs: [impersonate]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: steward-installer-impersonate
  namespace: kyma-installer
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: steward-installer-impersonate
subjects:
- kind: ServiceAccount
  name: steward-installer
  namespace: openshift-steward-installer
