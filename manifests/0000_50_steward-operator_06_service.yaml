apiVersion: v1
kind: Service
metadata:
  name: steward-operator-metrics
  namespace: openshift-steward-operator
  labels:
    app: steward-operator
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    service.beta.openshift.io/serving-cert-secret-name: steward-operator-serving-cert
spec:
  selector:
    app: steward-operator
  ports:
  - name: https
    port: 8443
    targetPort: https
