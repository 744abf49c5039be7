# Lets the connection module keep Secrets in the namespaces of the two default ones, which must exist. To grant another:
#   oc -n NAMESPACE create rolebinding steward-connection-secrets --clusterrole=steward-connection-secrets \
#     --serviceaccount=openshift-steward-connection:steward-connection
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: steward-connection-secrets
rules:
- apiGroups: [""]
  resources: [secrets]
  # To keep the module from the other Secrets in these namespaces, list yours:
  # resourceNames: [cluster-client-certificates, ca-certificates]
  verbs: [get, watch, update]
# RBAC cannot limit create by name.
- apiGroups: [""]
  resources: [secrets]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: steward-connection-secrets
  namespace: kyma-integration
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: steward-connection-secrets
subjects:
- kind: ServiceAccount
  name: steward-connection
  namespace: openshift-steward-connection
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: steward-connection-secrets
  namespace: istio-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: steward-connection-secrets
subjects:
- kind: ServiceAccount
  name: steward-connection
  namespace: openshift-steward-connection
