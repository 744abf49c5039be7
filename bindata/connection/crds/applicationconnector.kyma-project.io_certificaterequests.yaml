---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: certificaterequests.applicationconnector.kyma-project.io
spec:
  group: applicationconnector.kyma-project.io
  names:
    kind: CertificateRequest
    listKind: CertificateRequestList
    plural: certificaterequests
    singular: certificaterequest
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Issuing")].status
      name: Issuing
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          CertificateRequest trades a one-time URL for a client certificate. On success it is deleted,
          and a CentralConnection of the same name takes its place.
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
            description: spec says where to enrol. Settings that it leaves out are
              kept from a CentralConnection of the same name.
            properties:
              caSecret:
                description: |-
                  caSecret receives the service's CAs, beside any others that it holds. Connections may share one.
                  The default is the module's --caCertificatesSecret, istio-system/ca-certificates.
                properties:
                  name:
                    description: name is the Secret's name.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    type: string
                  namespace:
                    description: namespace is the Secret's namespace.
                    maxLength: 63
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    type: string
                required:
                - name
                - namespace
                type: object
              clientSecret:
                description: |-
                  clientSecret holds the key and certificate. No two connections may share one.
                  The default is the module's --clusterCertificatesSecret, kyma-integration/cluster-client-certificates.
                properties:
                  name:
                    description: name is the Secret's name.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    type: string
                  namespace:
                    description: namespace is the Secret's namespace.
                    maxLength: 63
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    type: string
                required:
                - name
                - namespace
                type: object
              csrInfoUrl:
                description: csrInfoUrl is the one-time HTTPS URL from the service,
                  token included; at most 4096 characters.
                maxLength: 4096
                minLength: 1
                type: string
              csrInfoUrlSecret:
                description: |-
                  csrInfoUrlSecret names a Secret in the module's namespace that holds the URL, which keeps the token out of this object.
                  Its key defaults to url.
                properties:
                  key:
                    description: key is the key in the object's data.
                    maxLength: 253
                    type: string
                  name:
                    description: name is the object's name.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    type: string
                required:
                - name
                type: object
              deletionPolicy:
                description: |-
                  deletionPolicy says what deleting the CentralConnection does to its certificate. Retain, the default, leaves it valid.
                  Revoke asks the service to revoke it, and gives up after five minutes. The Secrets stay in both cases.
                enum:
                - Retain
                - Revoke
                type: string
              keySize:
                description: |-
                  keySize is the size in bits of each new RSA key; a larger size that the service asks for wins.
                  The default is 4096 at enrolment, and the size of the current key at renewal.
                enum:
                - 2048
                - 3072
                - 4096
                format: int32
                type: integer
              renewBefore:
                description: |-
                  renewBefore is how long before its own or its CA's expiry the certificate is renewed, such as 720h; at least 1m.
                  The default, which also applies when this is over 90% of the certificate's lifetime, is 30% of the lifetime.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be at least 1m, in the units h, m and s
                  rule: duration(self) >= duration('1m')
              serverCAConfigMap:
                description: |-
                  serverCAConfigMap names a ConfigMap in the module's namespace with the PEM certificates that the service's
                  HTTPS endpoints are verified against, in place of the system roots. Its key defaults to ca-bundle.crt.
                properties:
                  key:
                    description: key is the key in the object's data.
                    maxLength: 253
                    type: string
                  name:
                    description: name is the object's name.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    type: string
                required:
                - name
                type: object
            type: object
            x-kubernetes-validations:
            - message: set exactly one of csrInfoUrl and csrInfoUrlSecret
              rule: has(self.csrInfoUrl) != has(self.csrInfoUrlSecret)
          status:
            description: status says why the enrolment has not finished.
            properties:
              conditions:
                description: conditions are Ready, and Issuing, which is False once
                  the module has given up.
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
              error:
                description: error is the failure that ended the enrolment. While
                  it is set, the same URL is not tried again.
                type: string
              failedAttempts:
                description: failedAttempts counts the failures in a row.
                format: int32
                type: integer
              nextAttemptTime:
                description: nextAttemptTime is when a failed call is tried again.
                format: date-time
                type: string
              urlDigest:
                description: urlDigest is the SHA-256 of the URL that this status
                  is about.
                maxLength: 64
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
