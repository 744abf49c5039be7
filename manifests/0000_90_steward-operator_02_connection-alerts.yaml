apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: steward-connection
  namespace: openshift-steward-connection
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  groups:
  - name: steward-connection
    rules:
    - alert: StewardConnectionRenewalOverdue
      expr: time() - max by (namespace, connection) (steward_connection_certificate_renewal_timestamp_seconds) > 0
      for: 15m
      labels:
        severity: warning
      annotations:
        summary: A client certificate is overdue for renewal.
        description: >-
          The certificate of CentralConnection {{ $labels.connection }} was due for renewal over 15 minutes ago.
          For help, run "operator explain StewardConnectionRenewalOverdue".
          Its Issuing condition says why: oc describe centralconnection {{ $labels.connection }}
    # Relative to the renewal time, so that it suits certificates of a day as well as of a year.
    - alert: StewardConnectionCertificateExpiring
      expr: |
        max by (namespace, connection) (steward_connection_certificate_expiration_timestamp_seconds) - time()
          < max by (namespace, connection) (steward_connection_certificate_expiration_timestamp_seconds - steward_connection_certificate_renewal_timestamp_seconds) / 3
      for: 1m
      labels:
        severity: warning
      annotations:
        summary: A client certificate is about to expire, or has expired.
        description: >-
          Two thirds of the time for renewing the certificate of CentralConnection {{ $labels.connection }} have passed.
          For help, run "operator explain StewardConnectionCertificateExpiring".
          Once it has expired, only a new token restores the connection: oc describe centralconnection {{ $labels.connection }}
    - alert: StewardConnectionNotReady
      expr: |
        max by (namespace, connection) (steward_connection_ready * steward_connection_secrets_synced) == 0
      for: 15m
      labels:
        severity: warning
      annotations:
        summary: A connection has no usable certificate, or its Secrets cannot be written.
        description: >-
          The Ready or SecretsSynced condition of CentralConnection {{ $labels.connection }} has not been true for 15 minutes.
          For help, run "operator explain StewardConnectionNotReady".
          The cause is in: oc describe centralconnection {{ $labels.connection }}
    - alert: StewardConnectionCAExpiring
      expr: max by (namespace, connection) (steward_connection_ca_expiring) == 1
      for: 15m
      labels:
        severity: warning
      annotations:
        summary: A central service signs with a CA that is about to expire.
        description: >-
          The certificate of CentralConnection {{ $labels.connection }} stops working when its CA does, and renewal cannot help.
          For help, run "operator explain StewardConnectionCAExpiring".
          The service's administrator must replace the CA. The date is in: oc describe centralconnection {{ $labels.connection }}
    # A connection that is not ready has the alert for that.
    - alert: StewardConnectionDisconnected
      expr: |
        max by (namespace, connection) (steward_connection_connected) == 0
          and max by (namespace, connection) (steward_connection_ready) == 1
      for: 30m
      labels:
        severity: warning
      annotations:
        summary: A central service has not answered its checks for 30 minutes.
        description: >-
          Until it does, the certificate of CentralConnection {{ $labels.connection }} cannot be renewed.
          For help, run "operator explain StewardConnectionDisconnected".
          Its Connected condition says why: oc describe centralconnection {{ $labels.connection }}
