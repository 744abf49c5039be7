apiVersion: clusters.verrazzano.io/v1alpha1
kind: VerrazzanoManagedCluster
metadata:
  name: east
  namespace: verrazzano-mc
  finalizers: [fleet.clustersteward.io/deregistration]
spec:
  caSecret: verrazzano-cluster-east-ca
  serviceAccount: verrazzano-cluster-east
status:
  state: Active
  lastAgentConnectTime: "2026-03-02T10:00:00Z"
  heartbeatSeconds: 60
  apiUrl: https://east.example.test
  kubernetes: {version: v1.34.3}
