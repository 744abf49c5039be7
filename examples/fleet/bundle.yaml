# Apply on the hub. Each chosen cluster needs bundle-grant.yaml. To choose east:
#   oc label -n verrazzano-mc vmc/east tier=edge
apiVersion: v1
kind: Secret
metadata:
  name: kiosk-login
  namespace: verrazzano-mc
stringData:
  password: change-me
---
apiVersion: fleet.clustersteward.io/v1alpha1
kind: Bundle
metadata:
  name: kiosk
  namespace: verrazzano-mc
spec:
  placement:
    clusterSelector:
      matchLabels:
        tier: edge
  # An edit goes to two clusters at a time, and no further once a second one has failed.
  rollout:
    maxConcurrent: 2
    maxFailures: 1
  secrets:
  - name: kiosk-login
    targetNamespace: kiosk
  manifests:
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: kiosk
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: kiosk
      namespace: kiosk
    spec:
      replicas: 2
      selector:
        matchLabels:
          app: kiosk
      template:
        metadata:
          labels:
            app: kiosk
        spec:
          containers:
          - name: kiosk
            image: registry.example.com/shop/kiosk:1.4
            envFrom:
            - secretRef:
                name: kiosk-login
