# Apply on the hub, after project.yaml.
apiVersion: clusters.verrazzano.io/v1alpha1
kind: MultiClusterConfigMap
metadata:
  name: settings
  namespace: shop
spec:
  placement:
    clusters:
    - name: east
  template:
    data:
      currency: EUR
---
apiVersion: clusters.verrazzano.io/v1alpha1
kind: MultiClusterSecret
metadata:
  name: database
  namespace: shop
  annotations:
    # Keep the Secret on its clusters when this object is deleted.
    fleet.clustersteward.io/orphan: "true"
spec:
  placement:
    clusters:
    - name: east
    - name: local
  template:
    stringData:
      password: change-me
