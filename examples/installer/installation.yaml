# Three charts from one package, and one from a registry. Apply grant.yaml and overrides.yaml first.
apiVersion: installer.kyma-project.io/v1alpha1
kind: Installation
metadata:
  name: addons
  namespace: kyma-installer
  labels:
    action: install
spec:
  version: "1.4.0"
  url: https://downloads.example.com/addons-1.4.0.tar.gz
  timeout: 5m
  drift:
    mode: Correct
    ignore:
    - kind: Deployment
      paths: [/spec/replicas]
  components:
  - name: cluster-essentials
    namespace: addons-system
  - name: database
    namespace: addons-system
    valuesFrom:
    - kind: Secret
      name: database-login
      valuesKey: password
      targetPath: auth.password
  # Runs beside the database.
  - name: gateway
    namespace: addons-system
    release: edge
    dependsOn: [cluster-essentials]
    values:
      replicas: 2
      hosts: [shop.example.com, api.example.com]
  # Waits for all three.
  - name: console
    namespace: addons-console
    source:
      repository: oci://registry.example.com/charts
      version: "~2.1"
    # The chart fixes a user ID, which OpenShift would refuse.
    podIDs: Assigned
