# What Kyma's controller leaves behind: CRDs with no status subresource, two connections that shared one Secret,
# and a request that failed.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: centralconnections.applicationconnector.kyma-project.io}
spec:
  group: applicationconnector.kyma-project.io
  scope: Cluster
  names: {kind: CentralConnection, plural: centralconnections}
  versions:
  - {name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: certificaterequests.applicationconnector.kyma-project.io}
spec:
  group: applicationconnector.kyma-project.io
  scope: Cluster
  names: {kind: CertificateRequest, plural: certificaterequests}
  versions:
  - {name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
apiVersion: applicationconnector.kyma-project.io/v1alpha1
kind: CentralConnection
metadata: {name: earlier}
spec: {managementInfoUrl: "INFO_URL", establishedAt: "2020-07-01T10:00:00Z"}
status:
  synchronizationStatus: {lastSync: "2020-08-02T10:00:00Z", lastSuccess: null}
  error: {message: Failed to get management info}
---
apiVersion: applicationconnector.kyma-project.io/v1alpha1
kind: CentralConnection
metadata: {name: kyma}
spec: {managementInfoUrl: "INFO_URL", establishedAt: "2020-08-01T10:00:00Z"}
status:
  synchronizationStatus: {lastSync: "2020-08-02T10:00:00Z", lastSuccess: "2020-08-02T10:00:00Z"}
  certificateStatus: {notBefore: "2020-08-01T10:00:00Z", notAfter: "2020-10-30T10:00:00Z"}
---
apiVersion: applicationconnector.kyma-project.io/v1alpha1
kind: CertificateRequest
metadata: {name: failed}
spec: {csrInfoUrl: "CSR_INFO_URL"}
status: {error: 'Get CSR_INFO_URL : connection refused'}
