apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: steward-fleet
  namespace: openshift-steward-fleet
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  groups:
  - name: steward-fleet
    rules:
    - alert: StewardFleetAgentDegraded
      # The reason may change in the course of one outage, which must not restart the wait.
      expr: max by (namespace) (steward_fleet_degraded) == 1
      for: 10m
      labels:
        severity: warning
      annotations:
        summary: The fleet agent cannot follow its hub.
        description: >-
          What was delivered stays, but changes may not arrive. "oc get fleetagent" gives the cause.
          For help, run "operator explain StewardFleetAgentDegraded".
    - alert: StewardFleetDeletionPending
      expr: max by (namespace) (steward_fleet_objects_in_grace) > 0
      for: 1m
      labels:
        severity: warning
      annotations:
        summary: The hub looks emptied or replaced.
        description: >-
          Objects that the hub no longer has ({{ $value }}) will be deleted when the grace period ends. Restore the hub, or raise spec.gracePeriodSeconds of the FleetAgent.
          For help, run "operator explain StewardFleetDeletionPending".
    - alert: StewardFleetClusterInactive
      expr: max by (namespace) (steward_fleet_clusters{state="Inactive"}) > 0
      for: 10m
      labels:
        severity: warning
      annotations:
        summary: A managed cluster sends no heartbeats.
        description: >-
          "operator fleet status" names the inactive clusters ({{ $value }}).
          For help, run "operator explain StewardFleetClusterInactive".
    - alert: StewardFleetPlacementFailed
      expr: sum by (namespace) (max by (namespace, kind) (steward_fleet_placements{state="Failed"})) > 0
      for: 15m
      labels:
        severity: warning
      annotations:
        summary: A placed object could not be delivered.
        description: >-
          "operator fleet status" names the failing objects ({{ $value }}) and the cause.
          For help, run "operator explain StewardFleetPlacementFailed".
    - alert: StewardFleetBundleFailed
      expr: |
        max by (namespace, bundle) (steward_fleet_bundle_clusters{state="Failed"}) > 0
        or max by (namespace, bundle) (steward_fleet_bundle_rollout_stopped) > 0
      for: 15m
      labels:
        severity: warning
      annotations:
        summary: A Bundle has failed on a cluster, or its rollout has stopped.
        description: >-
          "oc get bundle -n verrazzano-mc {{ $labels.bundle }}" names the clusters and the cause.
          For help, run "operator explain StewardFleetBundleFailed".
