apiVersion: fleet.clustersteward.io/v1alpha1
kind: BundleDelivery
metadata:
  name: kiosk
  namespace: verrazzano-mc
  labels: {fleet.clustersteward.io/copy-for: east}
  finalizers: [fleet.clustersteward.io/bundle]
spec:
  cluster: east
  action: Apply
  revision: 0a1b2c3d4e5f
  progressDeadlineSeconds: 300
  manifests:
  - {apiVersion: v1, kind: Namespace, metadata: {name: kiosk}}
  - {apiVersion: example.test/v1, kind: Widget, metadata: {name: a, namespace: kiosk}, spec: {sizes: [1, 5000000000]}}
status:
  observedGeneration: 1
  state: Progressing
  message: "Widget kiosk/a: it is not ready"
  progressingSince: "2026-12-01T10:00:00Z"
  applied:
  - {kind: Namespace, name: kiosk, uid: 6f1f6a52-3c0e-4a51-9d55-0b6a4d1f7c11, digest: 00112233445566778899aabb}
  - {group: example.test, kind: Widget, namespace: kiosk, name: a, uid: ""}
