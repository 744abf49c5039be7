rule_files: [rules.yaml]
tests:
- name: an Installation that keeps failing alerts, also while a retry runs
  interval: 1m
  input_series:
  - series: steward_installer_installation_condition{namespace="m", installation="a/failing", condition="Error"}
    values: 1 0x9 1 0x9 1x20 0x20
  - series: steward_installer_installation_condition{namespace="m", installation="a/failing", condition="Ready"}
    values: 0x42 1x20
  - series: steward_installer_installation_condition{namespace="m", installation="a/slow", condition="Error"}
    values: 0x60
  - series: steward_installer_installation_condition{namespace="m", installation="a/slow", condition="Ready"}
    values: 0x60
  - series: steward_installer_installation_condition{namespace="m", installation="a/suspended", condition="Error"}
    values: 1x60
  - series: steward_installer_installation_condition{namespace="m", installation="a/suspended", condition="Ready"}
    values: 0x60
  - series: steward_installer_installation_condition{namespace="m", installation="a/suspended", condition="Suspended"}
    values: 1x60
  alert_rule_test:
  - {eval_time: 10m, alertname: StewardInstallationFailing}
  - eval_time: 18m
    alertname: StewardInstallationFailing
    exp_alerts:
    - exp_labels: {severity: warning, namespace: m, installation: a/failing}
      exp_annotations:
        summary: An Installation keeps failing.
        description: "Installation a/failing has been failing for 15 minutes. For help, run \"operator explain StewardInstallationFailing\". Its Ready condition says why: oc get installations.installer.kyma-project.io --all-namespaces"
  - {eval_time: 44m, alertname: StewardInstallationFailing}
- name: drift alerts after an hour
  interval: 1m
  input_series:
  - series: steward_installer_installation_condition{namespace="m", installation="a/changed", condition="Drifted"}
    values: 1x70
  alert_rule_test:
  - {eval_time: 50m, alertname: StewardInstallationDrifted}
  - eval_time: 65m
    alertname: StewardInstallationDrifted
    exp_alerts:
    - exp_labels: {severity: info, namespace: m, installation: a/changed}
      exp_annotations:
        summary: Installed objects were changed or deleted by others.
        description: Objects of Installation a/changed have differed from their Helm release for an hour. Its Drifted condition names them. Set spec.drift.mode to Correct, or list them in spec.drift.ignore. For help, run "operator explain StewardInstallationDrifted".
- name: an Installation alerts if what it installed stays down
  interval: 1m
  input_series:
  - series: steward_installer_installation_condition{namespace="m", installation="a/down", condition="Installed"}
    values: 1x40
  - series: steward_installer_installation_condition{namespace="m", installation="a/down", condition="Ready"}
    values: 0x20 1x20
  - series: steward_installer_installation_condition{namespace="m", installation="a/installing", condition="Installed"}
    values: 0x40
  - series: steward_installer_installation_condition{namespace="m", installation="a/installing", condition="Ready"}
    values: 0x40
  alert_rule_test:
  - {eval_time: 10m, alertname: StewardInstallationUnhealthy}
  - eval_time: 18m
    alertname: StewardInstallationUnhealthy
    exp_alerts:
    - exp_labels: {severity: warning, namespace: m, installation: a/down}
      exp_annotations:
        summary: Something that an Installation installed is down.
        description: Installation a/down is installed, and has not been ready for 15 minutes. Its Healthy condition names what is down. For help, run "operator explain StewardInstallationUnhealthy".
  - {eval_time: 25m, alertname: StewardInstallationUnhealthy}
