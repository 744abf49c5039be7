rule_files: [rules.yaml]
evaluation_interval: 1m
tests:
- name: a certificate that is due after 1h and expires after 4h is never renewed
  interval: 1m
  input_series:
  - {series: 'steward_connection_certificate_renewal_timestamp_seconds{namespace="n",connection="stuck",pod="a"}', values: 3600x300}
  - {series: 'steward_connection_certificate_expiration_timestamp_seconds{namespace="n",connection="stuck",pod="a"}', values: 14400x300}
  - {series: 'steward_connection_certificate_renewal_timestamp_seconds{namespace="n",connection="renewed",pod="a"}', values: 3600x65 90000x235}
  - {series: 'steward_connection_certificate_expiration_timestamp_seconds{namespace="n",connection="renewed",pod="a"}', values: 14400x65 99000x235}
  promql_expr_test:
  - {expr: ALERTS, eval_time: 59m, exp_samples: []}
  - expr: ALERTS{alertstate="firing"}
    eval_time: 74m
    exp_samples: []
  - expr: ALERTS
    eval_time: 179m
    exp_samples:
    - &overdue {labels: 'ALERTS{alertname="StewardConnectionRenewalOverdue",alertstate="firing",connection="stuck",namespace="n",severity="warning"}', value: 1}
  - expr: ALERTS
    eval_time: 183m
    exp_samples: &both
    - *overdue
    - {labels: 'ALERTS{alertname="StewardConnectionCertificateExpiring",alertstate="firing",connection="stuck",namespace="n",severity="warning"}', value: 1}
  - {expr: ALERTS, eval_time: 290m, exp_samples: *both}
- name: only a lasting fault in the certificate or its Secrets alerts
  interval: 1m
  input_series:
  - {series: 'steward_connection_ready{namespace="n",connection="revoked"}', values: 0x30}
  - {series: 'steward_connection_secrets_synced{namespace="n",connection="revoked"}', values: 1x30}
  - {series: 'steward_connection_ready{namespace="n",connection="denied"}', values: 1x30}
  - {series: 'steward_connection_secrets_synced{namespace="n",connection="denied"}', values: 0x30}
  - {series: 'steward_connection_ready{namespace="n",connection="restored"}', values: 0x10 1x20}
  - {series: 'steward_connection_secrets_synced{namespace="n",connection="restored"}', values: 1x30}
  promql_expr_test:
  - expr: ALERTS
    eval_time: 20m
    exp_samples:
    - {labels: 'ALERTS{alertname="StewardConnectionNotReady",alertstate="firing",connection="revoked",namespace="n",severity="warning"}', value: 1}
    - {labels: 'ALERTS{alertname="StewardConnectionNotReady",alertstate="firing",connection="denied",namespace="n",severity="warning"}', value: 1}
- name: a CA that is about to end alerts, and so does a long outage but not a short one
  interval: 1m
  input_series:
  - {series: 'steward_connection_ca_expiring{namespace="n",connection="down"}', values: 0x40}
  - {series: 'steward_connection_ready{namespace="n",connection="down"}', values: 1x40}
  - {series: 'steward_connection_connected{namespace="n",connection="down"}', values: 0x40}
  - {series: 'steward_connection_ca_expiring{namespace="n",connection="old-ca"}', values: 1x40}
  - {series: 'steward_connection_ready{namespace="n",connection="old-ca"}', values: 1x40}
  - {series: 'steward_connection_connected{namespace="n",connection="old-ca"}', values: 0x25 1x15}
  - {series: 'steward_connection_ready{namespace="n",connection="expired"}', values: 0x40}
  - {series: 'steward_connection_connected{namespace="n",connection="expired"}', values: 0x40}
  promql_expr_test:
  - expr: ALERTS{alertstate="firing"}
    eval_time: 25m
    exp_samples:
    - &ca {labels: 'ALERTS{alertname="StewardConnectionCAExpiring",alertstate="firing",connection="old-ca",namespace="n",severity="warning"}', value: 1}
  - expr: ALERTS
    eval_time: 35m
    exp_samples:
    - *ca
    - {labels: 'ALERTS{alertname="StewardConnectionDisconnected",alertstate="firing",connection="down",namespace="n",severity="warning"}', value: 1}
