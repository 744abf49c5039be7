---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
  name: problems.operator.clustersteward.io
spec:
  group: operator.clustersteward.io
  names:
    kind: Problem
    listKind: ProblemList
    plural: problems
    singular: problem
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.outcome
      name: Outcome
      type: string
    - jsonPath: .status.since
      name: Age
      type: date
    - jsonPath: .metadata.annotations.operator\.clustersteward\.io/summary
      name: Summary
      type: string
    - jsonPath: .status.check
      name: Check
      priority: 1
      type: string
    - jsonPath: .status.object.name
      name: Object
      priority: 1
      type: string
    - jsonPath: .status.message
      name: Message
      priority: 1
      type: string
    - jsonPath: .status.silenced
      name: Silenced
      priority: 1
      type: string
    - jsonPath: .status.fix
      name: Fix
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          Problem is one finding of the detector. The operator creates it, and deletes it when the finding is gone.
          There are 1,000 at most, the worst first.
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
          status:
            description: status is the finding.
            properties:
              actor:
                description: actor is who can apply the fix.
                enum:
                - VSphereAdministrator
                - ClusterAdministrator
                type: string
              affects:
                description: affects says whom it hurts.
                properties:
                  claims:
                    description: claims are PersistentVolumeClaims as namespace/name,
                      sorted, 50 at most.
                    items:
                      maxLength: 317
                      type: string
                    maxItems: 50
                    type: array
                    x-kubernetes-list-type: atomic
                  nodes:
                    description: nodes are sorted, 20 at most.
                    items:
                      maxLength: 253
                      type: string
                    maxItems: 20
                    type: array
                    x-kubernetes-list-type: atomic
                  omittedClaims:
                    description: omittedClaims is how many claims were left out of
                      the list.
                    format: int32
                    type: integer
                  omittedNodes:
                    description: omittedNodes is how many nodes were left out of the
                      list.
                    format: int32
                    type: integer
                type: object
              check:
                description: check is the name of the check that found it.
                maxLength: 64
                type: string
              fix:
                description: fix says what to do. It is the steps in one paragraph,
                  less the last ones if they do not fit.
                maxLength: 2048
                type: string
              lastChange:
                description: lastChange is the event in vCenter that can be its cause,
                  if there is one.
                properties:
                  message:
                    description: message says what was done.
                    maxLength: 512
                    type: string
                  time:
                    description: time is when it was done, corrected for vCenter's
                      clock.
                    format: date-time
                    type: string
                  user:
                    description: user is who did it. It is empty for what vCenter
                      did by itself.
                    maxLength: 256
                    type: string
                required:
                - message
                - time
                type: object
              message:
                description: message says what was seen.
                maxLength: 2048
                type: string
              object:
                description: object is what the finding is about.
                properties:
                  kind:
                    description: kind is a Kubernetes kind, such as Node, or a vSphere
                      one, such as Datastore.
                    maxLength: 64
                    type: string
                  name:
                    description: name is the object's name, namespace/name, or inventory
                      path.
                    maxLength: 512
                    type: string
                required:
                - kind
                - name
                type: object
              outcome:
                description: outcome is Fail, Warn or Unknown.
                enum:
                - Pass
                - Warn
                - Fail
                - Unknown
                - Skipped
                type: string
              privileges:
                description: privileges are those that the account lacks, if granting
                  them is the fix. There are 64 at most.
                items:
                  maxLength: 128
                  type: string
                maxItems: 64
                type: array
                x-kubernetes-list-type: atomic
              reason:
                description: reason is a fixed CamelCase word for the cause.
                maxLength: 64
                type: string
              silenced:
                description: silenced is the reason of the silence that covers the
                  finding, if one does.
                maxLength: 256
                type: string
              since:
                description: since is when the operator first saw it. "operator check"
                  leaves it out.
                format: date-time
                type: string
              source:
                description: |-
                  source names the service of vCenter that could not be read, or the fault of failed tasks.
                  It tells apart such findings on one vCenter.
                maxLength: 512
                type: string
              stale:
                description: stale is true for a finding of an earlier round that
                  could be neither confirmed nor cleared, because its source was unreadable.
                type: boolean
              steps:
                description: steps are the fix as data, in order. There are 24 at
                  most.
                items:
                  description: Step is one thing to do about a finding.
                  properties:
                    checked:
                      description: checked is what Steward has seen that makes the
                        step safe.
                      maxLength: 1024
                      type: string
                    command:
                      description: 'command does it: a program and its arguments,
                        not quoted.'
                      items:
                        maxLength: 2048
                        type: string
                      maxItems: 256
                      type: array
                      x-kubernetes-list-type: atomic
                    text:
                      description: text says what to do.
                      maxLength: 1024
                      type: string
                    variables:
                      description: variables are the words of the command that stand
                        for values which only you have, such as NTP_SERVER.
                      items:
                        maxLength: 64
                        type: string
                      maxItems: 4
                      type: array
                      x-kubernetes-list-type: atomic
                    when:
                      description: when is the condition under which the step is right.
                        Steward could not check it, so whoever acts must.
                      maxLength: 1024
                      type: string
                  required:
                  - text
                  type: object
                maxItems: 24
                type: array
                x-kubernetes-list-type: atomic
              vcenter:
                description: vcenter is the server in which it was found, if any.
                maxLength: 256
                type: string
            required:
            - check
            - fix
            - message
            - object
            - outcome
            type: object
        type: object
    served: true
    storage: true
    subresources: {}
