---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: verrazzanoprojects.clusters.verrazzano.io
spec:
  group: clusters.verrazzano.io
  names:
    kind: VerrazzanoProject
    listKind: VerrazzanoProjectList
    plural: verrazzanoprojects
    shortNames:
    - vp
    - vps
    singular: verrazzanoproject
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
        description: VerrazzanoProject places namespaces, and lets the wrappers in
          them reach its clusters. It lives in verrazzano-mc.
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
              template:
                description: template describes what each of them gets.
                properties:
                  namespaces:
                    description: namespaces lists from 1 to 100 namespaces, which
                      no other project may name.
                    items:
                      description: NamespaceTemplate describes a Namespace.
                      properties:
                        metadata:
                          description: metadata gives the name, and labels and annotations
                            that are merged with those already there.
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
                              description: name names a project's namespace or policy.
                                Any other child takes the name of the object that
                                places it.
                              maxLength: 253
                              type: string
                            namespace:
                              description: namespace is where a project's policy goes.
                                Any other child goes beside the object that places
                                it.
                              maxLength: 63
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        spec:
                          description: spec is the Namespace's spec.
                          properties:
                            finalizers:
                              description: |-
                                Finalizers is an opaque list of values that must be empty to permanently remove object from storage.
                                More info: https://kubernetes.io/docs/tasks/administer-cluster/namespaces/
                              items:
                                description: FinalizerName is the name identifying
                                  a finalizer during namespace lifecycle.
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                          type: object
                      required:
                      - metadata
                      type: object
                      x-kubernetes-validations:
                      - message: metadata.name must be a valid namespace name
                        rule: has(self.metadata.name) && self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$')
                    maxItems: 100
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                    x-kubernetes-validations:
                    - message: a namespace is listed twice
                      rule: self.all(a, !has(a.metadata.name) || self.exists_one(b,
                        has(b.metadata.name) && a.metadata.name == b.metadata.name))
                  networkPolicies:
                    description: networkPolicies lists up to 256 policies for those
                      namespaces.
                    items:
                      description: NetworkPolicyTemplate describes a NetworkPolicy.
                      properties:
                        metadata:
                          description: metadata gives the namespace, name, labels
                            and annotations.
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
                              description: name names a project's namespace or policy.
                                Any other child takes the name of the object that
                                places it.
                              maxLength: 253
                              type: string
                            namespace:
                              description: namespace is where a project's policy goes.
                                Any other child goes beside the object that places
                                it.
                              maxLength: 63
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        spec:
                          description: spec is the NetworkPolicy's spec.
                          properties:
                            egress:
                              description: |-
                                egress is a list of egress rules to be applied to the selected pods. Outgoing traffic
                                is allowed if there are no NetworkPolicies selecting the pod (and cluster policy
                                otherwise allows the traffic), OR if the traffic matches at least one egress rule
                                across all of the NetworkPolicy objects whose podSelector matches the pod. If
                                this field is empty then this NetworkPolicy limits all outgoing traffic (and serves
                                solely to ensure that the pods it selects are isolated by default).
                                This field is beta-level in 1.8
                              items:
                                description: |-
                                  NetworkPolicyEgressRule describes a particular set of traffic that is allowed out of pods
                                  matched by a NetworkPolicySpec's podSelector. The traffic must match both ports and to.
                                  This type is beta-level in 1.8
                                properties:
                                  ports:
                                    description: |-
                                      ports is a list of destination ports for outgoing traffic.
                                      Each item in this list is combined using a logical OR. If this field is
                                      empty or missing, this rule matches all ports (traffic not restricted by port).
                                      If this field is present and contains at least one item, then this rule allows
                                      traffic only if the traffic matches at least one port in the list.
                                    items:
                                      description: NetworkPolicyPort describes a port
                                        to allow traffic on
                                      properties:
                                        endPort:
                                          description: |-
                                            endPort indicates that the range of ports from port to endPort if set, inclusive,
                                            should be allowed by the policy. This field cannot be defined if the port field
                                            is not defined or if the port field is defined as a named (string) port.
                                            The endPort must be equal or greater than port.
                                          format: int32
                                          type: integer
                                        port:
                                          anyOf:
                                          - type: integer
                                          - type: string
                                          description: |-
                                            port represents the port on the given protocol. This can either be a numerical or named
                                            port on a pod. If this field is not provided, this matches all port names and
                                            numbers.
                                            If present, only traffic on the specified protocol AND port will be matched.
                                          x-kubernetes-int-or-string: true
                                        protocol:
                                          description: |-
                                            protocol represents the protocol (TCP, UDP, or SCTP) which traffic must match.
                                            If not specified, this field defaults to TCP.
                                          type: string
                                      type: object
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  to:
                                    description: |-
                                      to is a list of destinations for outgoing traffic of pods selected for this rule.
                                      Items in this list are combined using a logical OR operation. If this field is
                                      empty or missing, this rule matches all destinations (traffic not restricted by
                                      destination). If this field is present and contains at least one item, this rule
                                      allows traffic only if the traffic matches at least one item in the to list.
                                    items:
                                      description: |-
                                        NetworkPolicyPeer describes a peer to allow traffic to/from. Only certain combinations of
                                        fields are allowed
                                      properties:
                                        ipBlock:
                                          description: |-
                                            ipBlock defines policy on a particular IPBlock. If this field is set then
                                            neither of the other fields can be.
                                          properties:
                                            cidr:
                                              description: |-
                                                cidr is a string representing the IPBlock
                                                Valid examples are "192.168.1.0/24" or "2001:db8::/64"
                                              type: string
                                            except:
                                              description: |-
                                                except is a slice of CIDRs that should not be included within an IPBlock
                                                Valid examples are "192.168.1.0/24" or "2001:db8::/64"
                                                Except values will be rejected if they are outside the cidr range
                                              items:
                                                type: string
                                              type: array
                                              x-kubernetes-list-type: atomic
                                          required:
                                          - cidr
                                          type: object
                                        namespaceSelector:
                                          description: |-
                                            namespaceSelector selects namespaces using cluster-scoped labels. This field follows
                                            standard label selector semantics; if present but empty, it selects all namespaces.

                                            If podSelector is also set, then the NetworkPolicyPeer as a whole selects
                                            the pods matching podSelector in the namespaces selected by namespaceSelector.
                                            Otherwise it selects all pods in the namespaces selected by namespaceSelector.
                                          properties:
                                            matchExpressions:
                                              description: matchExpressions is a list
                                                of label selector requirements. The
                                                requirements are ANDed.
                                              items:
                                                description: |-
                                                  A label selector requirement is a selector that contains values, a key, and an operator that
                                                  relates the key and values.
                                                properties:
                                                  key:
                                                    description: key is the label
                                                      key that the selector applies
                                                      to.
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
                                        podSelector:
                                          description: |-
                                            podSelector is a label selector which selects pods. This field follows standard label
                                            selector semantics; if present but empty, it selects all pods.

                                            If namespaceSelector is also set, then the NetworkPolicyPeer as a whole selects
                                            the pods matching podSelector in the Namespaces selected by NamespaceSelector.
                                            Otherwise it selects the pods matching podSelector in the policy's own namespace.
                                          properties:
                                            matchExpressions:
                                              description: matchExpressions is a list
                                                of label selector requirements. The
                                                requirements are ANDed.
                                              items:
                                                description: |-
                                                  A label selector requirement is a selector that contains values, a key, and an operator that
                                                  relates the key and values.
                                                properties:
                                                  key:
                                                    description: key is the label
                                                      key that the selector applies
                                                      to.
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
                                      type: object
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            ingress:
                              description: |-
                                ingress is a list of ingress rules to be applied to the selected pods.
                                Traffic is allowed to a pod if there are no NetworkPolicies selecting the pod
                                (and cluster policy otherwise allows the traffic), OR if the traffic source is
                                the pod's local node, OR if the traffic matches at least one ingress rule
                                across all of the NetworkPolicy objects whose podSelector matches the pod. If
                                this field is empty then this NetworkPolicy does not allow any traffic (and serves
                                solely to ensure that the pods it selects are isolated by default)
                              items:
                                description: |-
                                  NetworkPolicyIngressRule describes a particular set of traffic that is allowed to the pods
                                  matched by a NetworkPolicySpec's podSelector. The traffic must match both ports and from.
                                properties:
                                  from:
                                    description: |-
                                      from is a list of sources which should be able to access the pods selected for this rule.
                                      Items in this list are combined using a logical OR operation. If this field is
                                      empty or missing, this rule matches all sources (traffic not restricted by
                                      source). If this field is present and contains at least one item, this rule
                                      allows traffic only if the traffic matches at least one item in the from list.
                                    items:
                                      description: |-
                                        NetworkPolicyPeer describes a peer to allow traffic to/from. Only certain combinations of
                                        fields are allowed
                                      properties:
                                        ipBlock:
                                          description: |-
                                            ipBlock defines policy on a particular IPBlock. If this field is set then
                                            neither of the other fields can be.
                                          properties:
                                            cidr:
                                              description: |-
                                                cidr is a string representing the IPBlock
                                                Valid examples are "192.168.1.0/24" or "2001:db8::/64"
                                              type: string
                                            except:
                                              description: |-
                                                except is a slice of CIDRs that should not be included within an IPBlock
                                                Valid examples are "192.168.1.0/24" or "2001:db8::/64"
                                                Except values will be rejected if they are outside the cidr range
                                              items:
                                                type: string
                                              type: array
                                              x-kubernetes-list-type: atomic
                                          required:
                                          - cidr
                                          type: object
                                        namespaceSelector:
                                          description: |-
                                            namespaceSelector selects namespaces using cluster-scoped labels. This field follows
                                            standard label selector semantics; if present but empty, it selects all namespaces.

                                            If podSelector is also set, then the NetworkPolicyPeer as a whole selects
                                            the pods matching podSelector in the namespaces selected by namespaceSelector.
                                            Otherwise it selects all pods in the namespaces selected by namespaceSelector.
                                          properties:
                                            matchExpressions:
                                              description: matchExpressions is a list
                                                of label selector requirements. The
                                                requirements are ANDed.
                                              items:
                                                description: |-
                                                  A label selector requirement is a selector that contains values, a key, and an operator that
                                                  relates the key and values.
                                                properties:
                                                  key:
                                                    description: key is the label
                                                      key that the selector applies
                                                      to.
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
                                        podSelector:
                                          description: |-
                                            podSelector is a label selector which selects pods. This field follows standard label
                                            selector semantics; if present but empty, it selects all pods.

                                            If namespaceSelector is also set, then the NetworkPolicyPeer as a whole selects
                                            the pods matching podSelector in the Namespaces selected by NamespaceSelector.
                                            Otherwise it selects the pods matching podSelector in the policy's own namespace.
                                          properties:
                                            matchExpressions:
                                              description: matchExpressions is a list
                                                of label selector requirements. The
                                                requirements are ANDed.
                                              items:
                                                description: |-
                                                  A label selector requirement is a selector that contains values, a key, and an operator that
                                                  relates the key and values.
                                                properties:
                                                  key:
                                                    description: key is the label
                                                      key that the selector applies
                                                      to.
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
                                      type: object
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  ports:
                                    description: |-
                                      ports is a list of ports which should be made accessible on the pods selected for
                                      this rule. Each item in this list is combined using a logical OR. If this field is
                                      empty or missing, this rule matches all ports (traffic not restricted by port).
                                      If this field is present and contains at least one item, then this rule allows
                                      traffic only if the traffic matches at least one port in the list.
                                    items:
                                      description: NetworkPolicyPort describes a port
                                        to allow traffic on
                                      properties:
                                        endPort:
                                          description: |-
                                            endPort indicates that the range of ports from port to endPort if set, inclusive,
                                            should be allowed by the policy. This field cannot be defined if the port field
                                            is not defined or if the port field is defined as a named (string) port.
                                            The endPort must be equal or greater than port.
                                          format: int32
                                          type: integer
                                        port:
                                          anyOf:
                                          - type: integer
                                          - type: string
                                          description: |-
                                            port represents the port on the given protocol. This can either be a numerical or named
                                            port on a pod. If this field is not provided, this matches all port names and
                                            numbers.
                                            If present, only traffic on the specified protocol AND port will be matched.
                                          x-kubernetes-int-or-string: true
                                        protocol:
                                          description: |-
                                            protocol represents the protocol (TCP, UDP, or SCTP) which traffic must match.
                                            If not specified, this field defaults to TCP.
                                          type: string
                                      type: object
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            podSelector:
                              description: |-
                                podSelector selects the pods to which this NetworkPolicy object applies.
                                The array of rules is applied to any pods selected by this field. An empty
                                selector matches all pods in the policy's namespace.
                                Multiple network policies can select the same set of pods. In this case,
                                the ingress rules for each are combined additively.
                                This field is optional. If it is not specified, it defaults to an empty selector.
                              properties:
                                matchExpressions:
                                  description: matchExpressions is a list of label
                                    selector requirements. The requirements are ANDed.
                                  items:
                                    description: |-
                                      A label selector requirement is a selector that contains values, a key, and an operator that
                                      relates the key and values.
                                    properties:
                                      key:
                                        description: key is the label key that the
                                          selector applies to.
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
                            policyTypes:
                              description: |-
                                policyTypes is a list of rule types that the NetworkPolicy relates to.
                                Valid options are ["Ingress"], ["Egress"], or ["Ingress", "Egress"].
                                If this field is not specified, it will default based on the existence of ingress or egress rules;
                                policies that contain an egress section are assumed to affect egress, and all policies
                                (whether or not they contain an ingress section) are assumed to affect ingress.
                                If you want to write an egress-only policy, you must explicitly specify policyTypes [ "Egress" ].
                                Likewise, if you want to write a policy that specifies that no egress is allowed,
                                you must specify a policyTypes value that include "Egress" (since such a policy would not include
                                an egress section and would otherwise default to just [ "Ingress" ]).
                                This field is beta-level in 1.8
                              items:
                                description: |-
                                  PolicyType string describes the NetworkPolicy type
                                  This type is beta-level in 1.8
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                          type: object
                      required:
                      - metadata
                      type: object
                      x-kubernetes-validations:
                      - message: a network policy needs a valid metadata.name and
                          a metadata.namespace
                        rule: has(self.metadata.name) && self.metadata.name.matches('^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')
                          && has(self.metadata.__namespace__)
                    maxItems: 256
                    type: array
                    x-kubernetes-list-type: atomic
                  security:
                    description: security says who may use the namespaces.
                    properties:
                      projectAdminSubjects:
                        description: |-
                          projectAdminSubjects get the roles admin and verrazzano-project-admin.
                          The default is the group verrazzano-project-NAME-admins. At most 256.
                        items:
                          description: |-
                            Subject contains a reference to the object or user identities a role binding applies to.  This can either hold a direct API object reference,
                            or a value for non-objects such as user and group names.
                          properties:
                            apiGroup:
                              description: |-
                                APIGroup holds the API group of the referenced subject.
                                Defaults to "" for ServiceAccount subjects.
                                Defaults to "rbac.authorization.k8s.io" for User and Group subjects.
                              type: string
                            kind:
                              description: |-
                                Kind of object being referenced. Values defined by this API group are "User", "Group", and "ServiceAccount".
                                If the Authorizer does not recognized the kind value, the Authorizer should report an error.
                              type: string
                            name:
                              description: Name of the object being referenced.
                              type: string
                            namespace:
                              description: |-
                                Namespace of the referenced object.  If the object kind is non-namespace, such as "User" or "Group", and this value is not empty
                                the Authorizer should report an error.
                              type: string
                          required:
                          - kind
                          - name
                          type: object
                          x-kubernetes-map-type: atomic
                        maxItems: 256
                        type: array
                        x-kubernetes-list-type: atomic
                      projectMonitorSubjects:
                        description: |-
                          projectMonitorSubjects get the roles view and verrazzano-project-monitor.
                          The default is the group verrazzano-project-NAME-monitors. At most 256.
                        items:
                          description: |-
                            Subject contains a reference to the object or user identities a role binding applies to.  This can either hold a direct API object reference,
                            or a value for non-objects such as user and group names.
                          properties:
                            apiGroup:
                              description: |-
                                APIGroup holds the API group of the referenced subject.
                                Defaults to "" for ServiceAccount subjects.
                                Defaults to "rbac.authorization.k8s.io" for User and Group subjects.
                              type: string
                            kind:
                              description: |-
                                Kind of object being referenced. Values defined by this API group are "User", "Group", and "ServiceAccount".
                                If the Authorizer does not recognized the kind value, the Authorizer should report an error.
                              type: string
                            name:
                              description: Name of the object being referenced.
                              type: string
                            namespace:
                              description: |-
                                Namespace of the referenced object.  If the object kind is non-namespace, such as "User" or "Group", and this value is not empty
                                the Authorizer should report an error.
                              type: string
                          required:
                          - kind
                          - name
                          type: object
                          x-kubernetes-map-type: atomic
                        maxItems: 256
                        type: array
                        x-kubernetes-list-type: atomic
                    type: object
                required:
                - namespaces
                type: object
                x-kubernetes-validations:
                - message: a network policy must be in one of the project's namespaces
                  rule: '!has(self.networkPolicies) || self.networkPolicies.all(p,
                    !has(p.metadata.__namespace__) || self.namespaces.exists(n, has(n.metadata.name)
                    && n.metadata.name == p.metadata.__namespace__))'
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
