---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: bundles.fleet.clustersteward.io
spec:
  group: fleet.clustersteward.io
  names:
    kind: Bundle
    listKind: BundleList
    plural: bundles
    singular: bundle
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.summary.clusters
      name: Clusters
      type: integer
    - jsonPath: .status.summary.updated
      name: Updated
      type: integer
    - jsonPath: .status.summary.ready
      name: Running
      type: integer
    - jsonPath: .status.summary.failed
      name: Failed
      type: integer
    - jsonPath: .status.rollout
      name: Rollout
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
        description: |-
          Bundle places any objects on the clusters that it selects, and says whether they run there.
          It lives in the hub's namespace verrazzano-mc.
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
            description: spec says what to place, where, and how fast.
            properties:
              manifests:
                description: |-
                  manifests are up to 500 objects of any kind. Namespaces and CRDs are applied first, and the others in this order.
                  Of an object's metadata, the name, namespace, labels and annotations are used. Its status is ignored.
                items:
                  type: object
                  x-kubernetes-embedded-resource: true
                  x-kubernetes-preserve-unknown-fields: true
                maxItems: 500
                type: array
                x-kubernetes-list-type: atomic
              placement:
                description: placement chooses the clusters.
                properties:
                  allClusters:
                    description: allClusters chooses every registered cluster, but
                      not the hub.
                    type: boolean
                  clusterSelector:
                    description: |-
                      clusterSelector selects VerrazzanoManagedClusters by their labels. It never selects the hub. An empty one is
                      refused, unless the Bundle has it already: that one selects all.
                    properties:
                      matchExpressions:
                        description: matchExpressions is a list of label selector
                          requirements. The requirements are ANDed.
                        items:
                          description: |-
                            A label selector requirement is a selector that contains values, a key, and an operator that
                            relates the key and values.
                          properties:
                            key:
                              description: key is the label key that the selector
                                applies to.
                              type: string
                            operator:
                              description: |-
                                operator represents a key's relationship to a set of values.
                                Valid operators are In, NotIn, Exists and DoesNotExist.
                              type: string
                            values:
                              description: |-
                                values is an array of string values. If the operator is In or NotIn,
                                the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                the values array must be empty. This array is replaced during a strategic
                                merge patch.
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                          required:
                          - key
                          - operator
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      matchLabels:
                        additionalProperties:
                          type: string
                        description: |-
                          matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                          map is equivalent to an element of matchExpressions, whose key field is "key", the
                          operator is "In", and the values array contains only "value". The requirements are ANDed.
                        type: object
                    type: object
                    x-kubernetes-map-type: atomic
                    x-kubernetes-validations:
                    - message: 'the selector is empty, as after a label with no value;
                        to choose every cluster, give allClusters: true instead'
                      optionalOldSelf: true
                      rule: self.?matchLabels.orValue({}).size() + self.?matchExpressions.orValue([]).size()
                        > 0 || oldSelf.hasValue() && oldSelf.value().?matchLabels.orValue({}).size()
                        + oldSelf.value().?matchExpressions.orValue([]).size() ==
                        0
                  clusters:
                    description: clusters names up to 256 clusters. The hub is "local".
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
                    type: array
                    x-kubernetes-list-type: atomic
                type: object
                x-kubernetes-validations:
                - message: 'give clusters, clusterSelector or both, or allClusters:
                    true'
                  rule: has(self.clusters) || has(self.clusterSelector) || has(self.allClusters)
                    && self.allClusters
              progressDeadlineSeconds:
                description: |-
                  progressDeadlineSeconds is how long a cluster's objects may be on their way to running before that cluster counts
                  as failed, from 1 to 86400. The default is 600.
                format: int32
                maximum: 86400
                minimum: 1
                type: integer
              rollout:
                description: rollout sends each change, and each removal, to a few
                  clusters at a time. Without it, all get it at once.
                properties:
                  maxConcurrent:
                    anyOf:
                    - type: integer
                    - type: string
                    description: |-
                      maxConcurrent is how many clusters may be on their way to the new revision at once: a number, or a percentage
                      of the chosen clusters, rounded up. The default is 1.
                    x-kubernetes-int-or-string: true
                    x-kubernetes-validations:
                    - message: must be a number from 1 to 100000, or from 1% to 100%
                      rule: 'type(self) == int ? self >= 1 && self <= 100000 : self.matches(''^(100|[1-9][0-9]?)%$'')'
                  maxFailures:
                    anyOf:
                    - type: integer
                    - type: string
                    description: |-
                      maxFailures is how many clusters may fail on the new revision: a number, or a percentage of the chosen clusters,
                      rounded down. While more have failed, no further cluster gets it. The default is 0.
                    x-kubernetes-int-or-string: true
                    x-kubernetes-validations:
                    - message: must be a number from 0 to 100000, or from 0% to 100%
                      rule: 'type(self) == int ? self >= 0 && self <= 100000 : self.matches(''^(100|[1-9]?[0-9])%$'')'
                type: object
              secrets:
                description: secrets are up to 100 Secrets of the Bundle's namespace
                  to copy. A change to one is rolled out as an edit is.
                items:
                  description: BundleSecret copies the type and data of one Secret
                    of the hub.
                  properties:
                    name:
                      description: name is that of a Secret beside the Bundle.
                      maxLength: 253
                      minLength: 1
                      type: string
                    targetName:
                      description: targetName is the name of the copy. The default
                        is name.
                      maxLength: 253
                      pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                      type: string
                    targetNamespace:
                      description: targetNamespace is where the copy goes on each
                        cluster.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                  required:
                  - name
                  - targetNamespace
                  type: object
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
            required:
            - placement
            type: object
          status:
            description: status sums up what the clusters report.
            properties:
              conditions:
                description: conditions are Ready and Accepted.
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
              notReady:
                description: notReady lists the first 10 clusters on which the revision
                  is not known to run, failed ones first.
                items:
                  description: BundleCluster says how a Bundle is doing on one cluster.
                  properties:
                    message:
                      description: message says why.
                      maxLength: 1024
                      type: string
                    name:
                      description: name is the cluster's name.
                      maxLength: 63
                      type: string
                    state:
                      description: state is Failed, Progressing, Unreachable or Waiting.
                      enum:
                      - Ready
                      - Progressing
                      - Failed
                      - Removed
                      - Waiting
                      - Unreachable
                      type: string
                  required:
                  - name
                  - state
                  type: object
                maxItems: 10
                type: array
                x-kubernetes-list-type: atomic
              observedGeneration:
                description: observedGeneration is the generation that the rest of
                  the status describes.
                format: int64
                type: integer
              placement:
                description: placement identifies the last placement under which clusters
                  could lose the Bundle.
                maxLength: 64
                type: string
              revision:
                description: revision identifies the current manifests and Secrets.
                maxLength: 64
                type: string
              rollout:
                description: rollout is Progressing, Stopped or Complete.
                enum:
                - Progressing
                - Stopped
                - Complete
                type: string
              summary:
                description: summary counts the chosen clusters.
                properties:
                  clusters:
                    description: clusters is how many are chosen.
                    format: int32
                    type: integer
                  failed:
                    description: failed is how many have failed on it.
                    format: int32
                    type: integer
                  leaving:
                    description: leaving is how many other clusters still have the
                      Bundle.
                    format: int32
                    type: integer
                  ready:
                    description: ready is how many run it.
                    format: int32
                    type: integer
                  unreachable:
                    description: unreachable is how many are inactive or not registered.
                    format: int32
                    type: integer
                  updated:
                    description: updated is how many have been sent the current revision.
                    format: int32
                    type: integer
                required:
                - clusters
                - failed
                - ready
                - unreachable
                - updated
                type: object
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: the name must be at most 63 characters
          rule: size(self.metadata.name) <= 63
    served: true
    storage: true
    subresources:
      status: {}
