apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: steward-installer
  namespace: openshift-steward-installer
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  groups:
  - name: steward-installer
    rules:
    # Error is false while a retry runs, so a failure within the last quarter of an hour counts until Ready is true.
    - alert: StewardInstallationFailing
      expr: |
        max by (namespace, installation) (max_over_time(steward_installer_installation_condition{condition="Error"}[15m])) == 1
          and max by (namespace, installation) (steward_installer_installation_condition{condition="Ready"}) == 0
          unless max by (namespace, installation) (steward_installer_installation_condition{condition=~"Suspended|Uninstalled"}) == 1
      for: 15m
      labels:
        severity: warning
      annotations:
        summary: An Installation keeps failing.
        description: >-
          Installation {{ $labels.installation }} has been failing for 15 minutes.
          For help, run "operator explain StewardInstallationFailing".
          Its Ready condition says why: oc get installations.installer.kyma-project.io --all-namespaces
    - alert: StewardInstallationDrifted
      expr: |
        max by (namespace, installation) (steward_installer_installation_condition{condition="Drifted"}) == 1
          unless max by (namespace, installation) (steward_installer_installation_condition{condition="Suspended"}) == 1
      for: 1h
      labels:
        severity: info
      annotations:
        summary: Installed objects were changed or deleted by others.
        description: >-
          Objects of Installation {{ $labels.installation }} have differed from their Helm release for an hour.
          Its Drifted condition names them. Set spec.drift.mode to Correct, or list them in spec.drift.ignore.
          For help, run "operator explain StewardInstallationDrifted".
    - alert: StewardInstallationUnhealthy
      expr: |
        max by (namespace, installation) (steward_installer_installation_condition{condition="Installed"}) == 1
          and max by (namespace, installation) (steward_installer_installation_condition{condition="Ready"}) == 0
          unless max by (namespace, installation) (steward_installer_installation_condition{condition="Suspended"}) == 1
      for: 15m
      labels:
        severity: warning
      annotations:
        summary: Something that an Installation installed is down.
        description: >-
          Installation {{ $labels.installation }} is installed, and has not been ready for 15 minutes.
          Its Healthy condition names what is down.
          For help, run "operator explain StewardInstallationUnhealthy".
