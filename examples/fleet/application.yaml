# Apply on the hub, after project.yaml. The hub and east need the OAM CRDs.
# The application brings the Component and the Secret that it names.
apiVersion: v1
kind: Secret
metadata:
  name: registry-login
  namespace: shop
stringData:
  token: change-me
---
apiVersion: core.oam.dev/v1alpha2
kind: Component
metadata:
  name: storefront
  namespace: shop
spec:
  workload:
    apiVersion: core.oam.dev/v1alpha2
    kind: ContainerizedWorkload
    spec:
      containers:
      - name: storefront
        image: registry.example.com/shop/storefront:1.4
---
apiVersion: clusters.verrazzano.io/v1alpha1
kind: MultiClusterApplicationConfiguration
metadata:
  name: shop
  namespace: shop
spec:
  placement:
    clusters:
    - name: east
  secrets:
  - registry-login
  template:
    metadata:
      annotations:
        version: v1.4
    spec:
      components:
      - componentName: storefront
        traits:
        - trait:
            apiVersion: core.oam.dev/v1alpha2
            kind: ManualScalerTrait
            spec:
              replicaCount: 2
