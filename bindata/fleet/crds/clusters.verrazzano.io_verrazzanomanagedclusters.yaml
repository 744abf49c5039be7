---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: verrazzanomanagedclusters.clusters.verrazzano.io
spec:
  group: clusters.verrazzano.io
  names:
    kind: VerrazzanoManagedCluster
    listKind: VerrazzanoManagedClusterList
    plural: verrazzanomanagedclusters
    shortNames:
    - vmc
    - vmcs
    singular: verrazzanomanagedcluster
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.lastAgentConnectTime
      name: Heartbeat
      type: date
    - jsonPath: .status.kubernetes.version
      name: Version
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.message
      name: Message
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          VerrazzanoManagedCluster stands for a registered cluster, in the hub's namespace verrazzano-mc.
          Deleting it deregisters the cluster.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: spec describes the registration.
            properties:
              caSecret:
                description: caSecret names a Secret of this namespace, in whose key
                  cacrt the agent keeps its cluster's CA.
                maxLength: 253
                type: string
              description:
                description: description is for people.
                type: string
              managedClusterManifestSecret:
                description: managedClusterManifestSecret is kept for other tools.
                maxLength: 253
                type: string
              serviceAccount:
                description: serviceAccount names the account that the agent uses
                  on the hub.
                maxLength: 253
                type: string
            type: object
          status:
            description: status is what the cluster's agent last said.
            properties:
              agentLeftTime:
                description: agentLeftTime is when the agent of a deregistered cluster
                  dropped its credentials.
                format: date-time
                type: string
              apiUrl:
                description: apiUrl is the address of the cluster's Ingress verrazzano-system/verrazzano-ingress,
                  if it has one.
                maxLength: 2048
                type: string
              argoCDRegistration:
                description: argoCDRegistration is kept for other tools.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              clusterRef:
                description: clusterRef is kept for other tools.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              conditions:
                description: conditions are kept for other tools.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                maxItems: 64
                type: array
                x-kubernetes-list-type: atomic
              deliveryNamespace:
                description: |-
                  deliveryNamespace is the namespace of the hub that holds this cluster's BundleDeliveries.
                  The hub sets it once the cluster may read there.
                maxLength: 63
                type: string
              detector:
                description: detector sums up the cluster's ProblemReport. It is absent
                  if the agent cannot read one.
                properties:
                  fail:
                    description: fail counts the checks that found something broken.
                    format: int32
                    type: integer
                  firstFailure:
                    description: firstFailure is the first failure that is not silenced.
                    properties:
                      check:
                        description: check is the name of the check that failed.
                        maxLength: 64
                        type: string
                      message:
                        description: message says what was seen.
                        maxLength: 1024
                        type: string
                      object:
                        description: object is the kind and name of what it failed
                          on.
                        maxLength: 1024
                        type: string
                    required:
                    - check
                    - message
                    - object
                    type: object
                  lastRoundTime:
                    description: lastRoundTime is when the detector last read its
                      vCenters in full, by the cluster's clock.
                    format: date-time
                    type: string
                  pass:
                    description: pass counts the checks that found nothing wrong.
                    format: int32
                    type: integer
                  skipped:
                    description: skipped counts the checks that do not apply.
                    format: int32
                    type: integer
                  unknown:
                    description: unknown counts the checks that could not look.
                    format: int32
                    type: integer
                  warn:
                    description: warn counts the checks that found a risk.
                    format: int32
                    type: integer
                required:
                - fail
                - pass
                - skipped
                - unknown
                - warn
                type: object
              features:
                description: features is what earlier agents said of themselves. Nothing
                  reads it.
                items:
                  maxLength: 63
                  type: string
                maxItems: 16
                type: array
                x-kubernetes-list-type: set
              heartbeatSeconds:
                description: heartbeatSeconds is the agent's time between heartbeats.
                  Without it the hub assumes 60.
                format: int32
                maximum: 3600
                minimum: 1
                type: integer
              imported:
                description: imported is kept for other tools.
                type: boolean
              kubernetes:
                description: kubernetes describes the cluster's API server.
                properties:
                  version:
                    description: version is its version.
                    maxLength: 128
                    type: string
                type: object
              lastAgentConnectTime:
                description: lastAgentConnectTime is the time of the last heartbeat,
                  by the agent's clock.
                format: date-time
                type: string
              message:
                description: message says what to do about a state other than Active.
                maxLength: 1024
                type: string
              prometheusHost:
                description: prometheusHost is kept for other tools.
                type: string
              provider:
                description: provider is kept for other tools.
                type: string
              rancherRegistration:
                description: rancherRegistration is kept for other tools.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              state:
                description: state is Pending before the first heartbeat, Inactive
                  after three missed ones, and otherwise Active.
                maxLength: 63
                type: string
              thanosQueryStore:
                description: thanosQueryStore is kept for other tools.
                type: string
              verrazzano:
                description: verrazzano is kept for other tools.
                properties:
                  version:
                    description: version is its version.
                    maxLength: 128
                    type: string
                type: object
            type: object
        type: object
        x-kubernetes-validations:
        - message: the name must be at most 63 characters, and local is the hub's
            own
          rule: self.metadata.name != 'local' && size(self.metadata.name) <= 63
    served: true
    storage: true
    subresources:
      status: {}
