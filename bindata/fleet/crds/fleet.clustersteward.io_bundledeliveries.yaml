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
          BundleDelivery carries one Bundle, one project or some wrappers to one cluster, and that cluster's report back.
          Only the fleet module writes it. On the hub it is in the cluster's own namespace, and the cluster keeps a copy in
          verrazzano-mc. That of a Bundle has the Bundle's name.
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
              healthRules:
                description: healthRules are the Bundle's.
                items:
                  description: |-
                    Rule says, in CEL, when the objects of one kind are healthy. It replaces the built-in judgement of that kind.
                    Each expression gives a boolean, and can read the object's apiVersion, kind, metadata, spec and status.
                  properties:
                    current:
                      description: current is true for a healthy object, such as status.phase
                        == "Running". At most 2048 characters.
                      maxLength: 2048
                      minLength: 1
                      type: string
                    failed:
                      description: failed is true for an object that is not worth
                        waiting for. It is asked first. At most 2048 characters.
                      maxLength: 2048
                      type: string
                    group:
                      description: group is the kind's API group. It is empty for
                        the core group.
                      maxLength: 253
                      pattern: ^[a-z0-9.-]*$
                      type: string
                    kind:
                      description: kind is the kind that the rule is for.
                      maxLength: 63
                      pattern: ^[A-Z][A-Za-z0-9]*$
                      type: string
                  required:
                  - current
                  - kind
                  type: object
                maxItems: 32
                type: array
                x-kubernetes-list-type: atomic
              manifests:
                description: manifests are the Bundle's objects and Secrets, in the
                  order in which to apply them.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                maxItems: 600
                type: array
                x-kubernetes-list-type: atomic
              parts:
                description: parts are the project or wrappers. Each is applied, removed
                  and reported on by itself.
                items:
                  description: |-
                    Part is a project or wrapper as one cluster gets it. A Secret or Component that an application names travels as
                    the wrapper that would describe it.
                  properties:
                    absentSince:
                      description: absentSince is when the part's grace period began.
                        Only the cluster's copy has it.
                      format: date-time
                      type: string
                    action:
                      description: action is Apply, Hold (keep whatever is there)
                        or Remove.
                      enum:
                      - Apply
                      - Hold
                      - Remove
                      type: string
                    adopt:
                      description: adopt lets the part take over objects that exist.
                      type: boolean
                    after:
                      description: after has the keys of the parts that are applied
                        before this one.
                      items:
                        maxLength: 400
                        type: string
                      maxItems: 356
                      type: array
                      x-kubernetes-list-type: atomic
                    key:
                      description: key is the project's or wrapper's kind, namespace
                        and name, with slashes between them.
                      maxLength: 400
                      type: string
                    orphan:
                      description: orphan keeps the part's objects when they would
                        be deleted.
                      type: boolean
                    revision:
                      description: revision identifies the template. Only an Apply
                        has one.
                      maxLength: 64
                      type: string
                    sources:
                      description: sources has the keys of the hub's objects that
                        place the part. If one vanishes, the part gets the grace period.
                      items:
                        maxLength: 400
                        type: string
                      maxItems: 21
                      type: array
                      x-kubernetes-list-type: atomic
                    template:
                      description: template is the project's or wrapper's spec.template.
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  required:
                  - action
                  - key
                  type: object
                maxItems: 5000
                type: array
                x-kubernetes-list-type: atomic
              partsOf:
                description: partsOf is the namespace of the project or wrappers in
                  parts. It is empty for a Bundle.
                maxLength: 63
                type: string
              progressDeadlineSeconds:
                description: progressDeadlineSeconds is the Bundle's.
                format: int32
                type: integer
              revision:
                description: revision identifies the manifests. It is the Bundle's,
                  and after a hyphen that of the cluster's values, if they take any.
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
              parts:
                description: parts has a report on each of the spec's parts.
                items:
                  description: PartStatus is a cluster's report on one part.
                  properties:
                    applied:
                      description: applied records the objects that were made. Only
                        the cluster's copy has it.
                      items:
                        description: AppliedObject records one object that was made.
                        properties:
                          digest:
                            description: digest changes when the template does, or
                              when someone else changes a field that it sets.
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
                            description: uid tells the object from a later one of
                              the same name.
                            type: string
                        required:
                        - kind
                        - name
                        - uid
                        type: object
                      maxItems: 5000
                      type: array
                      x-kubernetes-list-type: atomic
                    idle:
                      description: idle says that no OAM runtime has picked the application
                        up.
                      type: boolean
                    key:
                      description: key is the part's.
                      maxLength: 400
                      type: string
                    message:
                      description: message says what was done, or what went wrong.
                      maxLength: 1024
                      type: string
                    revision:
                      description: revision is the one that the report is about.
                      maxLength: 64
                      type: string
                    state:
                      description: state is Ready when the part's objects are stored,
                        Failed, Removed, or Waiting while it is held or needs another
                        part.
                      enum:
                      - Ready
                      - Progressing
                      - Failed
                      - Removed
                      - Waiting
                      - Unreachable
                      type: string
                  required:
                  - key
                  - state
                  type: object
                maxItems: 5000
                type: array
                x-kubernetes-list-type: atomic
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
