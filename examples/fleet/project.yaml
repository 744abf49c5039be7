# Apply on the hub. The project makes namespace shop there and on cluster east, and lets the wrappers in it reach east.
apiVersion: clusters.verrazzano.io/v1alpha1
kind: VerrazzanoProject
metadata:
  name: shop
  namespace: verrazzano-mc
spec:
  placement:
    clusters:
    - name: east
  template:
    namespaces:
    - metadata:
        name: shop
        labels:
          team: retail
    networkPolicies:
    - metadata:
        name: same-namespace-only
        namespace: shop
      spec:
        podSelector: {}
        ingress:
        - from:
          - podSelector: {}
    security:
      projectAdminSubjects:
      - kind: Group
        name: retail-admins
