apiVersion: applicationconnector.kyma-project.io/v1alpha1
kind: CertificateRequest
metadata:
  name: central
spec:
  csrInfoUrlSecret:
    name: central-url
    key: url
  clientSecret:
    namespace: kyma-integration
    name: cluster-client-certificates
  caSecret:
    namespace: istio-system
    name: ca-certificates
  serverCAConfigMap:
    name: connector-ca
    key: ca-bundle.crt
  renewBefore: 720h0m0s
  keySize: 4096
  deletionPolicy: Revoke
status:
  urlDigest: 0263829989b6fd954f72baaf2fc64bc2e2f01d692d4de72986ea808f6e99813f
  failedAttempts: 1
  nextAttemptTime: "2026-03-02T10:00:02Z"
  conditions:
  - type: Ready
    status: "False"
    reason: ServerError
    message: "redeem the token at connector.example.test: the service answered 503 Service Unavailable"
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
  - type: Issuing
    status: "True"
    reason: ServerError
    message: "redeem the token at connector.example.test: the service answered 503 Service Unavailable"
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
