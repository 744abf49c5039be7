---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: multiclusterapplicationconfigurations.clusters.verrazzano.io
spec:
  group: clusters.verrazzano.io
  names:
    kind: MultiClusterApplicationConfiguration
    listKind: MultiClusterApplicationConfigurationList
    plural: multiclusterapplicationconfigurations
    shortNames:
    - mcappconf
    - mcappconfs
    singular: multiclusterapplicationconfiguration
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: MultiClusterApplicationConfiguration places an OAM ApplicationConfiguration,
          with the Components and Secrets that it names.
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
            description: spec says what to make, and where.
            properties:
              placement:
                description: placement names the clusters.
                properties:
                  clusters:
                    description: clusters lists from 1 to 256 clusters.
                    items:
                      description: Cluster refers to one cluster.
                      properties:
                        name:
                          description: name is that of a VerrazzanoManagedCluster,
                            or "local" for the hub.
                          maxLength: 63
                          minLength: 1
                          type: string
                      required:
                      - name
                      type: object
                    maxItems: 256
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                required:
                - clusters
                type: object
              secrets:
                description: secrets names up to 100 Secrets of this namespace that
                  are delivered with the application.
                items:
                  maxLength: 253
                  pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                  type: string
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
              template:
                description: template describes what each of them gets.
                properties:
                  metadata:
                    description: metadata gives the labels and annotations.
                    properties:
                      annotations:
                        additionalProperties:
                          type: string
                        description: annotations are set on the object.
                        type: object
                      labels:
                        additionalProperties:
                          type: string
                        description: labels are set on the object.
                        type: object
                      name:
                        description: name names a project's namespace or policy. Any
                          other child takes the name of the object that places it.
                        maxLength: 253
                        type: string
                      namespace:
                        description: namespace is where a project's policy goes. Any
                          other child goes beside the object that places it.
                        maxLength: 63
                        type: string
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  spec:
                    description: spec is the ApplicationConfiguration's spec.
                    properties:
                      components:
                        description: components lists up to 256 parts.
                        items:
                          description: ApplicationComponent is one part of an application.
                            All but componentName is passed on unread.
                          properties:
                            componentName:
                              description: componentName names a Component of this
                                namespace, which is delivered with the application.
                              maxLength: 253
                              type: string
                            dataInputs:
                              description: dataInputs are the values that this part
                                takes.
                              items:
                                description: DataInput takes a value from another
                                  part.
                                properties:
                                  toFieldPaths:
                                    description: toFieldPaths are the fields that
                                      get the value.
                                    items:
                                      type: string
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  valueFrom:
                                    description: valueFrom says where it comes from.
                                    properties:
                                      dataOutputName:
                                        description: dataOutputName is the output's
                                          name.
                                        type: string
                                    required:
                                    - dataOutputName
                                    type: object
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            dataOutputs:
                              description: dataOutputs are the values that this part
                                gives.
                              items:
                                description: DataOutput offers a value to other parts.
                                properties:
                                  conditions:
                                    description: conditions must hold before the value
                                      is passed on.
                                    items:
                                      description: DataCondition compares a field
                                        with a value.
                                      properties:
                                        fieldPath:
                                          description: fieldPath is the field to compare.
                                          type: string
                                        op:
                                          description: op is the comparison.
                                          type: string
                                        value:
                                          description: value is what to compare it
                                            with.
                                          type: string
                                        valueFrom:
                                          description: valueFrom takes that from another
                                            field instead.
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                      required:
                                      - op
                                      type: object
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  fieldPath:
                                    description: fieldPath is the field that holds
                                      the value.
                                    type: string
                                  name:
                                    description: name is what inputs call it.
                                    type: string
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            parameterValues:
                              description: parameterValues sets the Component's parameters.
                              items:
                                description: ParameterValue sets one parameter.
                                properties:
                                  name:
                                    description: name is the parameter's name.
                                    type: string
                                  value:
                                    description: value is a string or an integer.
                                    x-kubernetes-int-or-string: true
                                required:
                                - name
                                - value
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            revisionName:
                              description: revisionName names one revision of a Component
                                instead.
                              type: string
                            scopes:
                              description: scopes are those that the workload joins.
                              items:
                                description: ComponentScope joins a scope.
                                properties:
                                  scopeRef:
                                    description: scopeRef refers to the scope.
                                    properties:
                                      apiVersion:
                                        description: apiVersion is the scope's group
                                          and version.
                                        type: string
                                      kind:
                                        description: kind is the scope's kind.
                                        type: string
                                      name:
                                        description: name is the scope's name.
                                        type: string
                                      uid:
                                        description: uid is the scope's UID.
                                        type: string
                                    required:
                                    - apiVersion
                                    - kind
                                    - name
                                    type: object
                                required:
                                - scopeRef
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            traits:
                              description: traits are attached to the workload.
                              items:
                                description: ComponentTrait attaches a trait.
                                properties:
                                  dataInputs:
                                    description: dataInputs are the values that this
                                      part takes.
                                    items:
                                      description: DataInput takes a value from another
                                        part.
                                      properties:
                                        toFieldPaths:
                                          description: toFieldPaths are the fields
                                            that get the value.
                                          items:
                                            type: string
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        valueFrom:
                                          description: valueFrom says where it comes
                                            from.
                                          properties:
                                            dataOutputName:
                                              description: dataOutputName is the output's
                                                name.
                                              type: string
                                          required:
                                          - dataOutputName
                                          type: object
                                      type: object
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  dataOutputs:
                                    description: dataOutputs are the values that this
                                      part gives.
                                    items:
                                      description: DataOutput offers a value to other
                                        parts.
                                      properties:
                                        conditions:
                                          description: conditions must hold before
                                            the value is passed on.
                                          items:
                                            description: DataCondition compares a
                                              field with a value.
                                            properties:
                                              fieldPath:
                                                description: fieldPath is the field
                                                  to compare.
                                                type: string
                                              op:
                                                description: op is the comparison.
                                                type: string
                                              value:
                                                description: value is what to compare
                                                  it with.
                                                type: string
                                              valueFrom:
                                                description: valueFrom takes that
                                                  from another field instead.
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            required:
                                            - op
                                            type: object
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        fieldPath:
                                          description: fieldPath is the field that
                                            holds the value.
                                          type: string
                                        name:
                                          description: name is what inputs call it.
                                          type: string
                                      type: object
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  trait:
                                    description: trait is any object.
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                required:
                                - trait
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                          type: object
                        maxItems: 256
                        type: array
                        x-kubernetes-list-type: atomic
                    required:
                    - components
                    type: object
                type: object
            required:
            - placement
            - template
            type: object
          status:
            description: status is what the clusters report.
            properties:
              applied:
                description: applied records the objects that were made on this cluster.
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
                maxItems: 5000
                type: array
                x-kubernetes-list-type: atomic
              appliedAs:
                description: appliedAs is the name that this cluster had when it made
                  the objects in applied.
                maxLength: 63
                type: string
              clusters:
                description: clusters holds the latest report of each cluster in the
                  placement.
                items:
                  description: ClusterStatus is one cluster's report.
                  properties:
                    idle:
                      description: idle says that no OAM runtime on that cluster has
                        picked the application up.
                      type: boolean
                    lastUpdateTime:
                      description: lastUpdateTime is when the report last changed.
                      format: date-time
                      type: string
                    message:
                      description: message says what was done, or what went wrong.
                      maxLength: 1024
                      type: string
                    name:
                      description: name is the cluster's name.
                      maxLength: 63
                      type: string
                    observedGeneration:
                      description: observedGeneration is the generation that the report
                        is about.
                      format: int64
                      type: integer
                    state:
                      description: state is the outcome on that cluster.
                      enum:
                      - Pending
                      - Succeeded
                      - Failed
                      type: string
                  required:
                  - lastUpdateTime
                  - name
                  - state
                  type: object
                maxItems: 512
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              conditions:
                description: conditions are Ready, Accepted, DeployComplete and DeployFailed.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                maxItems: 8
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                description: observedGeneration is the generation that state and conditions
                  describe.
                format: int64
                type: integer
              state:
                description: state is Failed if a cluster failed on this generation,
                  Succeeded if all have stored it, and otherwise Pending.
                enum:
                - Pending
                - Succeeded
                - Failed
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
