apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: steward-detector
  namespace: openshift-steward-operator
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  groups:
  - name: steward-detector
    # Each rule drops the pod's labels, so that a new leader does not restart its wait.
    # steward_detector_alerts_enabled turns them off, since the operator may not edit this object.
    rules:
    - alert: StewardNodeCheckFailing
      expr: |
        max by (check, reason, object) (steward_detector_finding_info{outcome="Fail", kind="Node", reason!="HardwareTooOld"})
        and on () max(steward_detector_alerts_enabled) == 1
      for: 10m
      labels:
        severity: warning
        namespace: openshift-steward-operator
      annotations:
        summary: A node fails a vSphere check.
        description: >-
          {{ $labels.check }} fails on node {{ $labels.object }} ({{ $labels.reason }}).
          The fix is in: oc get problemreport cluster -o yaml
    - alert: StewardClusterCheckFailing
      expr: |
        max by (check, reason, vcenter, kind, object) (steward_detector_finding_info{outcome="Fail", kind!="Node", check!="CheckVCenterConnection"})
        and on () max(steward_detector_alerts_enabled) == 1
      for: 10m
      labels:
        severity: warning
        namespace: openshift-steward-operator
      annotations:
        summary: The vSphere under the cluster fails a check.
        description: >-
          {{ $labels.check }} fails on {{ $labels.kind }} {{ $labels.object }} ({{ $labels.reason }}).
          The fix is in: oc get problemreport cluster -o yaml
    - alert: StewardVCenterConnectionFailing
      expr: |
        max by (kind, object) (steward_detector_finding_info{check="CheckVCenterConnection"})
        and on () max(steward_detector_alerts_enabled) == 1
      for: 10m
      labels:
        severity: warning
        namespace: openshift-steward-operator
      annotations:
        summary: A vCenter cannot be used.
        description: >-
          The connection or the login is at fault: see {{ $labels.kind }} {{ $labels.object }}.
          The fix is in: oc get problemreport cluster -o yaml
    - alert: StewardChangeTrackingMixed
      expr: |
        max(steward_detector_findings{check="CollectNodeCBT", outcome="Warn"})
        and on () max(steward_detector_alerts_enabled) == 1
      for: 10m
      labels:
        severity: warning
        namespace: openshift-steward-operator
      annotations:
        summary: Node VMs differ in changed-block tracking.
        description: >-
          {{ $value }} nodes differ from the rest, so some volumes cannot move between nodes.
          The fix is in: oc get problemreport cluster -o yaml
    - alert: StewardOldHardwareVersion
      expr: |
        count(max by (object) (steward_detector_finding_info{reason="HardwareTooOld"}))
        and on () max(steward_detector_alerts_enabled) == 1
      for: 10m
      labels:
        severity: info
        namespace: openshift-steward-operator
      annotations:
        summary: Node VMs have a hardware version below 15.
        description: >-
          {{ $value }} nodes need a newer hardware version before the next upgrade.
          The fix is in: oc get problemreport cluster -o yaml
    - alert: StewardOldESXiVersion
      expr: |
        count(max by (vcenter, object) (steward_detector_finding_info{kind="HostSystem", reason=~"VersionUnsupported|VersionBlocksUpgrade"}))
        and on () max(steward_detector_alerts_enabled) == 1
      for: 10m
      labels:
        severity: info
        namespace: openshift-steward-operator
      annotations:
        summary: Nodes run on ESXi older than 7.0 Update 2.
        description: >-
          {{ $value }} hosts need upgrading before the next upgrade.
          The fix is in: oc get problemreport cluster -o yaml
    - alert: StewardOldVCenterVersion
      expr: |
        (max by (vcenter, api_version) (steward_detector_vcenter_info{api_version=~"[67][.].*"})
        unless on () steward_detector_silenced_findings{check="CheckVersions"})
        and on () max(steward_detector_alerts_enabled) == 1
      for: 10m
      labels:
        severity: info
        namespace: openshift-steward-operator
      annotations:
        summary: A vCenter is older than version 8.
        description: >-
          vCenter {{ $labels.vcenter }} has API version {{ $labels.api_version }}. Plan its upgrade.
    - alert: StewardRiskFound
      expr: |
        max by (check) (steward_detector_findings{outcome="Warn", check!~"CheckVCenterConnection|CheckVersions|CollectNodeCBT"})
        and on () max(steward_detector_alerts_enabled) == 1
      for: 1h
      labels:
        severity: info
        namespace: openshift-steward-operator
      annotations:
        summary: A vSphere check warns of a risk.
        description: >-
          {{ $labels.check }} warns of {{ $value }} objects.
          The fix is in: oc get problemreport cluster -o yaml
    - alert: StewardCheckCannotLook
      expr: |
        max by (check) (steward_detector_findings{outcome="Unknown"})
        and on () max(steward_detector_alerts_enabled) == 1
      for: 1h
      labels:
        severity: info
        namespace: openshift-steward-operator
      annotations:
        summary: A vSphere check cannot read what it needs.
        description: >-
          {{ $labels.check }} could not look at {{ $value }} objects.
          The fix is in: oc get problemreport cluster -o yaml
    # A hosted cluster whose operator runs in the management cluster has neither its metrics nor its Deployment.
    - alert: StewardDetectorStalled
      expr: |
        (time() - max(steward_detector_round_due_timestamp_seconds) > 600
        and on () max(steward_detector_alerts_enabled) == 1)
        or (absent(steward_detector_alerts_enabled)
        and on () kube_deployment_spec_replicas{namespace="openshift-steward-operator", deployment="steward-operator"})
      for: 15m
      labels:
        severity: warning
        namespace: openshift-steward-operator
      annotations:
        summary: The vSphere problem detector has stopped producing rounds.
        description: >-
          Its report may be out of date. Look at: oc describe clusteroperator steward
