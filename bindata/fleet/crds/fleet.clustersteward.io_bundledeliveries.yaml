---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: bundledeliveries.fleet.clustersteward.io
spec:
  group: fleet.clustersteward.io
  names:
    kind: BundleDelivery
    listKind: BundleDeliveryList
    plural: bundledeliveries
    singular: bundledelivery
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.cluster
      name: Cluster
      type: string
    - jsonPath: .spec.action
      name: Action
      type: string
    - jsonPath: .spec.revision
      name: Revision
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.message
      name: Message
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          BundleDelivery carries one Bundle to one cluster, and that cluster's report back. Only the fleet module writes it.
          It has the Bundle's name. On the hub it is in the cluster's own namespace, and the cluster keeps a copy in verrazzano-mc.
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
            description: spec is what the hub asks of the cluster.
            properties:
              action:
                description: action is Apply, Hold (keep whatever is there until this
                  cluster's turn comes) or Remove.
                enum:
                - Apply
                - Hold
                - Remove
                type: string
              cluster:
                description: cluster is the cluster's name.
                maxLength: 63
                type: string
              manifests:
                description: manifests are the Bundle's objects and Secrets, in the
                  order in which to apply them.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                maxItems: 600
                type: array
                x-kubernetes-list-type: atomic
              progressDeadlineSeconds:
                description: progressDeadlineSeconds is the Bundle's.
                format: int32
                type: integer
              revision:
                description: revision identifies the manifests.
                maxLength: 64
                type: string
            required:
            - action
            - cluster
            type: object
          status:
            description: status is the cluster's report.
            properties:
              applied:
                description: applied records the objects that were made, or are about
                  to be. Only the cluster's copy has it.
                items:
                  description: AppliedObject records one object that was made.
                  properties:
                    digest:
                      description: digest changes when the template does, or when
                        someone else changes a field that it sets.
                      maxLength: 64
                      type: string
                    group:
                      description: group is the API group of a Bundle's object.
                      maxLength: 253
                      type: string
                    kind:
                      description: kind is the object's kind.
                      maxLength: 63
                      type: string
                    name:
                      description: name is the object's name.
                      maxLength: 253
                      type: string
                    namespace:
                      description: namespace is empty for a cluster-scoped object.
                      maxLength: 63
                      type: string
                    uid:
                      description: uid tells the object from a later one of the same
                        name.
                      type: string
                  required:
                  - kind
                  - name
                  - uid
                  type: object
                maxItems: 2500
                type: array
                x-kubernetes-list-type: atomic
              message:
                description: message names the first object that does not run, and
                  says why.
                maxLength: 1024
                type: string
              observedGeneration:
                description: observedGeneration is the generation that the report
                  is about.
                format: int64
                type: integer
              progressingSince:
                description: progressingSince is when the progress deadline began
                  to run. Only the cluster's copy has it.
                format: date-time
                type: string
              state:
                description: state is Ready, Progressing, Failed or Removed.
                enum:
                - Ready
                - Progressing
                - Failed
                - Removed
                - Waiting
                - Unreachable
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
