rule_files: [rules.yaml]
tests:
- name: an outage whose reason changes fires once it has lasted, and ends
  interval: 1m
  input_series:
  - {series: 'steward_fleet_degraded{namespace="n", reason="HubUnreachable"}', values: 1x5 stale}
  - {series: 'steward_fleet_degraded{namespace="n", reason="HubError"}', values: _x6 1x6 stale}
  - {series: 'steward_fleet_degraded{namespace="n", reason="AsExpected"}', values: _x13 0x5}
  alert_rule_test:
  - {alertname: StewardFleetAgentDegraded, eval_time: 9m}
  - alertname: StewardFleetAgentDegraded
    eval_time: 11m
    exp_alerts:
    - exp_labels: {namespace: "n", severity: warning}
      exp_annotations:
        summary: The fleet agent cannot follow its hub.
        description: What was delivered stays, but changes may not arrive. "oc get fleetagent" gives the cause. For help, run "operator explain StewardFleetAgentDegraded".
  - {alertname: StewardFleetAgentDegraded, eval_time: 15m}
- name: the other alerts count only what is wrong
  interval: 1m
  input_series:
  - {series: 'steward_fleet_objects_in_grace{namespace="n"}', values: 0x20 7x20}
  - {series: 'steward_fleet_clusters{namespace="n", state="Active"}', values: 5x40}
  - {series: 'steward_fleet_clusters{namespace="n", state="Inactive"}', values: 0x20 2x20}
  - {series: 'steward_fleet_placements{namespace="n", kind="MultiClusterSecret", state="Succeeded"}', values: 9x40}
  - {series: 'steward_fleet_placements{namespace="n", kind="MultiClusterSecret", state="Failed"}', values: 0x20 1x20}
  - {series: 'steward_fleet_placements{namespace="n", kind="VerrazzanoProject", state="Failed"}', values: 0x20 2x20}
  alert_rule_test:
  - {alertname: StewardFleetDeletionPending, eval_time: 20m}
  - {alertname: StewardFleetClusterInactive, eval_time: 25m}
  - {alertname: StewardFleetPlacementFailed, eval_time: 30m}
  - alertname: StewardFleetDeletionPending
    eval_time: 23m
    exp_alerts:
    - exp_labels: {namespace: "n", severity: warning}
      exp_annotations:
        summary: The hub looks emptied or replaced.
        description: Objects that the hub no longer has (7) will be deleted when the grace period ends. Restore the hub, or raise spec.gracePeriodSeconds of the FleetAgent. For help, run "operator explain StewardFleetDeletionPending".
  - alertname: StewardFleetClusterInactive
    eval_time: 32m
    exp_alerts:
    - exp_labels: {namespace: "n", severity: warning}
      exp_annotations:
        summary: A managed cluster sends no heartbeats.
        description: '"operator fleet status" names the inactive clusters (2). For help, run "operator explain StewardFleetClusterInactive".'
  - alertname: StewardFleetPlacementFailed
    eval_time: 37m
    exp_alerts:
    - exp_labels: {namespace: "n", severity: warning}
      exp_annotations:
        summary: A placed object could not be delivered.
        description: '"operator fleet status" names the failing objects (3) and the cause. For help, run "operator explain StewardFleetPlacementFailed".'
- name: a Bundle that fails and so stops fires once, and one on its way does not
  interval: 1m
  input_series:
  - {series: 'steward_fleet_bundle_clusters{namespace="n", bundle="slow", state="Pending"}', values: 9x40}
  - {series: 'steward_fleet_bundle_clusters{namespace="n", bundle="slow", state="Failed"}', values: 0x40}
  - {series: 'steward_fleet_bundle_rollout_stopped{namespace="n", bundle="slow"}', values: 0x40}
  - {series: 'steward_fleet_bundle_clusters{namespace="n", bundle="web", state="Failed"}', values: 0x20 2x20}
  - {series: 'steward_fleet_bundle_rollout_stopped{namespace="n", bundle="web"}', values: 0x20 1x20}
  alert_rule_test:
  - {alertname: StewardFleetBundleFailed, eval_time: 30m}
  - alertname: StewardFleetBundleFailed
    eval_time: 37m
    exp_alerts:
    - exp_labels: {namespace: "n", bundle: web, severity: warning}
      exp_annotations:
        summary: A Bundle has failed on a cluster, or its rollout has stopped.
        description: '"oc get bundle -n verrazzano-mc web" names the clusters and the cause. For help, run "operator explain StewardFleetBundleFailed".'
