# Has the management cluster's monitoring for user-defined projects scrape the operator. Replace clusters-example.
# docs/install.md says how to add the detector's alerts.
apiVersion: v1
kind: Service
metadata:
  name: steward-operator-metrics
  namespace: clusters-example
  labels: {app: steward-operator}
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: steward-operator-serving-cert
spec:
  selector: {app: steward-operator}
  ports:
  - {name: https, port: 8443, targetPort: https}
---
# That Prometheus lends no ServiceMonitor its own credentials, so the scrape has an account to itself.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: steward-metrics-reader
  namespace: clusters-example
---
apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata:
  name: steward-metrics-reader
  namespace: clusters-example
  annotations:
    kubernetes.io/service-account.name: steward-metrics-reader
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: steward-metrics-reader
rules:
- nonResourceURLs: [/metrics]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: steward-metrics-reader-clusters-example
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: steward-metrics-reader}
subjects:
- {kind: ServiceAccount, name: steward-metrics-reader, namespace: clusters-example}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: steward-operator
  namespace: clusters-example
spec:
  selector:
    matchLabels: {app: steward-operator}
  endpoints:
  - port: https
    scheme: https
    interval: 30s
    authorization:
      credentials: {name: steward-metrics-reader, key: token}
    tlsConfig:
      serverName: steward-operator-metrics.clusters-example.svc
      ca:
        configMap: {name: openshift-service-ca.crt, key: service-ca.crt}
