# The source of a hosted cluster's Infrastructure status. It goes in the namespace in which the operator runs.
apiVersion: v1
kind: ConfigMap
metadata:
  name: user-manifest-cluster-infrastructure-02-config
  namespace: clusters-example
data:
  data: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    status:
      infrastructureName: example
      apiServerURL: https://api.example.test:6443
      apiServerInternalURI: https://api-int.example.test:6443
      controlPlaneTopology: External
      platform: None
      platformStatus:
        type: None
