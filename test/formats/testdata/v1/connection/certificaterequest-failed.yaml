apiVersion: applicationconnector.kyma-project.io/v1alpha1
kind: CertificateRequest
metadata:
  name: failed
spec:
  csrInfoUrl: https://connector.example.test/v1/runtimes/signingRequests/info?token=spent
status:
  error: "redeem the token at connector.example.test: the service answered 403 Forbidden: Invalid token; the token is spent or has expired: get a new token, and give this request its URL"
  urlDigest: 2a0ea4f6452521de7787cb06e8a5c7f6b25731b73093bbf5105b4f4c3183d366
  conditions:
  - type: Ready
    status: "False"
    reason: TokenRejected
    message: "redeem the token at connector.example.test: the service answered 403 Forbidden: Invalid token; the token is spent or has expired: get a new token, and give this request its URL"
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
  - type: Issuing
    status: "False"
    reason: TokenRejected
    message: "redeem the token at connector.example.test: the service answered 403 Forbidden: Invalid token; the token is spent or has expired: get a new token, and give this request its URL"
    observedGeneration: 1
    lastTransitionTime: "2026-03-02T10:00:00Z"
