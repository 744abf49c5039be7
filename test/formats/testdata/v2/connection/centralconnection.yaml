apiVersion: applicationconnector.kyma-project.io/v1alpha1
kind: CentralConnection
metadata:
  name: old-ca
spec:
  managementInfoUrl: ""
status:
  certificateStatus:
    notBefore: "2026-03-20T10:00:00Z"
    notAfter: "2026-06-20T10:00:00Z"
  expirationTime: "2026-03-30T10:00:00Z"
  renewalTime: "2026-03-27T10:00:00Z"
  conditions:
  - type: CAExpiring
    status: "True"
    reason: NoNewerCA
    message: "The service signs with a CA that ends at 2026-03-30T10:00:00Z, and the certificate stops working then."
    observedGeneration: 1
    lastTransitionTime: "2026-03-20T10:00:00Z"
