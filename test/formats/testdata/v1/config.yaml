apiVersion: operator.openshift.io/v1alpha1
kind: GenericOperatorConfig
servingInfo:
  bindAddress: 0.0.0.0:8443
  bindNetwork: tcp
  minTLSVersion: VersionTLS12
  cipherSuites:
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
leaderElection:
  disable: false
  leaseDuration: 200s
  renewDeadline: 150s
  retryPeriod: 30s
authentication:
  disabled: false
authorization:
  disabled: false
