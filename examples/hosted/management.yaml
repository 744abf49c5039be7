# Runs the operator in the management cluster, for the hosted cluster whose control plane is in namespace
# clusters-example. Replace that name, the image and the version. docs/install.md says how to make the Secret.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: steward-operator
  namespace: clusters-example
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: steward-operator
  namespace: clusters-example
rules:
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [steward-operator-lock]
  verbs: [get, update]
- apiGroups: [""]
  resources: [configmaps]
  verbs: [get, list, watch]
- apiGroups: [""]
  resources: [events]
  verbs: [create, patch, update]
- apiGroups: ["", apps]
  resources: [pods, replicasets]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: steward-operator
  namespace: clusters-example
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: steward-operator}
subjects:
- {kind: ServiceAccount, name: steward-operator, namespace: clusters-example}
---
# What serving metrics takes: the management cluster's TLS profile, and its word on who is asking.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: steward-hosted-operator
rules:
- apiGroups: [config.openshift.io]
  resources: [apiservers]
  resourceNames: [cluster]
  verbs: [get, list, watch]
- apiGroups: [authentication.k8s.io, authorization.k8s.io]
  resources: [tokenreviews, subjectaccessreviews]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: steward-operator-clusters-example
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: steward-hosted-operator}
subjects:
- {kind: ServiceAccount, name: steward-operator, namespace: clusters-example}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: steward-operator-clusters-example
  namespace: kube-system
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: extension-apiserver-authentication-reader}
subjects:
- {kind: ServiceAccount, name: steward-operator, namespace: clusters-example}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: steward-operator
  namespace: clusters-example
spec:
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: steward-operator}
  template:
    metadata:
      labels: {app: steward-operator}
    spec:
      serviceAccountName: steward-operator
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: operator
        image: registry.example.com/steward:v1
        args: [start, --target-kubeconfig=/etc/target/kubeconfig]
        # If the hosted cluster's release holds Steward, these two must equal that release's to the letter.
        env:
        - {name: OPERATOR_IMAGE, value: "registry.example.com/steward:v1"}
        - {name: OPERATOR_IMAGE_VERSION, value: v1}
        - {name: OPENSHIFT_ON_PANIC, value: crash}
        - name: POD_NAME
          valueFrom:
            fieldRef: {fieldPath: metadata.name}
        ports:
        - {name: https, containerPort: 8443}
        livenessProbe:
          httpGet: {scheme: HTTPS, port: 8443, path: /healthz}
          initialDelaySeconds: 60
          periodSeconds: 30
          timeoutSeconds: 10
        resources:
          requests: {cpu: 10m, memory: 100Mi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        - {name: target, mountPath: /etc/target, readOnly: true}
        - {name: serving-cert, mountPath: /var/run/secrets/serving-cert, readOnly: true}
        - {name: tmp, mountPath: /tmp}
      volumes:
      - name: target
        secret: {secretName: steward-target-kubeconfig}
      # The Service in monitoring.yaml brings this.
      - name: serving-cert
        secret: {secretName: steward-operator-serving-cert, optional: true}
      - name: tmp
        emptyDir: {}
