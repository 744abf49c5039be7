# Lets Installations in the namespace team-a install into that namespace only.
# They set spec.overrides to Ignore, as this account may not read the labelled overrides.
apiVersion: v1
kind: Namespace
metadata:
  name: team-a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: installer
  namespace: team-a
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: installer
  namespace: team-a
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: admin
subjects:
- kind: ServiceAccount
  name: installer
  namespace: team-a
---
# The module may act as that account, and as no other.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: steward-installer-impersonate
  namespace: team-a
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
  namespace: team-a
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: steward-installer-impersonate
subjects:
- kind: ServiceAccount
  name: steward-installer
  namespace: openshift-steward-installer
