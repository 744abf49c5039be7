# Enrols with a central service. First store the one-time URL that its administrator gave you:
#   oc -n openshift-steward-connection create secret generic central-url --from-literal=url='https://...?token=...'
apiVersion: applicationconnector.kyma-project.io/v1alpha1
kind: CertificateRequest
metadata:
  name: central
spec:
  csrInfoUrlSecret:
    name: central-url
  # The rest is optional.
  clientSecret:
    namespace: kyma-integration
    name: cluster-client-certificates
  caSecret:
    namespace: istio-system
    name: ca-certificates
  renewBefore: 720h
  keySize: 4096
  deletionPolicy: Retain
