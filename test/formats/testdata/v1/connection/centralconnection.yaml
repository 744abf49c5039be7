apiVersion: applicationconnector.kyma-project.io/v1alpha1
kind: CentralConnection
metadata:
  name: central
spec:
  managementInfoUrl: https://gateway.example.test/v1/runtimes/management/info
  establishedAt: "2026-01-01T10:00:00Z"
  renewNow: true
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
  observedGeneration: 1
  synchronizationStatus:
    lastSync: "2026-03-02T10:00:05Z"
    lastSuccess: "2026-03-02T10:00:05Z"
  certificateStatus:
    notBefore: "2026-01-01T10:00:00Z"
    notAfter: "2026-04-01T10:00:00Z"
    fingerprint: 87428fc522803d31065e7bce3cf03fe475096631e5e07bbd7a0fde60c4cf25c7
  renewalTime: "2026-03-02T10:00:00Z"
  failedAttempts: 2
  error:
    message: "renew the certificate at gateway.example.test: the service answered 503 Service Unavailable"
  conditions:
  - type: Ready
    status: "True"
    reason: Valid
    message: "The certificate is valid until 2026-04-01T10:00:00Z."
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
  - type: Issuing
    status: "True"
    reason: ServerError
    message: "renew the certificate at gateway.example.test: the service answered 503 Service Unavailable"
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
  - type: Connected
    status: "True"
    reason: Reachable
    message: "The service answered the last check."
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
  - type: SecretsSynced
    status: "True"
    reason: Synced
    message: "Secrets kyma-integration/cluster-client-certificates and istio-system/ca-certificates are complete."
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
