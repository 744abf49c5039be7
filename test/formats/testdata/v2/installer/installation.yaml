apiVersion: installer.kyma-project.io/v1alpha1
kind: Installation
metadata:
  name: public-charts
  namespace: kyma-installer
spec:
  apply: ServerSide
  wait: None
  podIDs: Assigned
  hooks: Skip
  takeOwnership: true
  components:
  - name: sessions
    namespace: shop
    source:
      repository: https://charts.example.com/stable
      chart: cache
      version: ">=1.4.0 <2.0.0"
      secretRef:
        name: charts-login
    apply: ClientSide
    wait: Ready
    podIDs: Keep
    hooks: Run
    takeOwnership: false
    valuesFrom:
    - kind: ConfigMap
      name: sizes
      valuesKey: replicas
      targetPath: replica.count
      targetType: YAML
    valuesYAML: |
      securityContext:
        runAsUser: null
    patches:
    - target:
        group: apps
        version: v1
        kind: StatefulSet
        name: sessions-.*
        namespace: shop
        labelSelector: tier=cache
        annotationSelector: team=shop
      patch: |
        - {op: add, path: /spec/minReadySeconds, value: 10}
  - name: console
    source:
      repository: oci://registry.example.com/charts
status:
  action: install
  state: Installed
  components:
  - release: sessions
    namespace: shop
    state: Installed
    revision: 2
    chart: cache-1.6.1
    version: 1.6.1
  - release: console
    namespace: kyma-installer
    state: Installed
    revision: 1
    chart: console-2.1.0
    version: 2.1.0
