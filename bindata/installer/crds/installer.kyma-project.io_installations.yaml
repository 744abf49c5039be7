---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: installations.installer.kyma-project.io
spec:
  group: installer.kyma-project.io
  names:
    kind: Installation
    listKind: InstallationList
    plural: installations
    singular: installation
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.version
      name: Version
      type: string
    - jsonPath: .status.conditions[?(@.type=="Drifted")].status
      name: Drifted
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
          Installation is an ordered list of Helm releases. The label action=install starts it, and from then on
          it follows its spec, charts and values. The label action=uninstall removes the releases.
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
            description: spec is what to install, and how.
            properties:
              apply:
                description: |-
                  apply is how objects are sent to the cluster: ServerSide, ClientSide or Auto. Auto, the default,
                  keeps the method that a release has, and is ServerSide for a new one.
                enum:
                - Auto
                - ServerSide
                - ClientSide
                type: string
              cleanup:
                description: cleanup lists objects to delete, in this order, before
                  any release is uninstalled. At most 32 entries.
                items:
                  description: |-
                    CleanupRule selects objects that must be gone while their controller still runs.
                    It needs a namespace, a selector or a field, or else all.
                  properties:
                    all:
                      description: all says that a rule without a namespace, selector
                        or field is meant to delete every object of the kind.
                      type: boolean
                    apiVersion:
                      description: apiVersion is the objects' group and version. A
                        kind that the cluster does not serve has no objects.
                      maxLength: 317
                      minLength: 1
                      type: string
                    field:
                      description: field limits the rule to objects in which a field
                        has one of some values.
                      properties:
                        path:
                          description: path is a JSON Pointer, such as /spec/className.
                          maxLength: 512
                          pattern: ^/
                          type: string
                        values:
                          description: values are the texts that match, at most 64.
                          items:
                            maxLength: 253
                            type: string
                          maxItems: 64
                          minItems: 1
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - path
                      - values
                      type: object
                    kind:
                      description: kind is the objects' kind.
                      maxLength: 63
                      minLength: 1
                      type: string
                    namespace:
                      description: namespace limits the rule to one namespace. The
                        default is all of them.
                      maxLength: 63
                      type: string
                    selector:
                      description: selector limits the rule to objects with these
                        labels.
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
                  required:
                  - apiVersion
                  - kind
                  type: object
                maxItems: 32
                type: array
                x-kubernetes-list-type: atomic
              components:
                description: |-
                  components are the releases, at most 200, in the order of installation.
                  unlisted says what happens to one that is taken off the list.
                items:
                  description: Component is one Helm release.
                  properties:
                    apply:
                      description: apply replaces spec.apply for this component.
                      enum:
                      - Auto
                      - ServerSide
                      - ClientSide
                      type: string
                    crds:
                      description: crds replaces spec.crds for this component.
                      enum:
                      - Skip
                      - Create
                      - CreateReplace
                      type: string
                    deleteKinds:
                      description: deleteKinds replaces spec.deleteKinds for this
                        component. An empty list keeps every kind.
                      items:
                        maxLength: 63
                        pattern: ^[A-Z][A-Za-z0-9]*$
                        type: string
                      maxItems: 32
                      type: array
                      x-kubernetes-list-type: atomic
                    dependsOn:
                      description: |-
                        dependsOn names the releases that must be installed first. Without the field, that is every component
                        above this one; an empty list lets it start at once.
                      items:
                        maxLength: 53
                        type: string
                      maxItems: 200
                      type: array
                      x-kubernetes-list-type: atomic
                    dropValues:
                      description: dropValues replaces spec.dropValues for this component.
                      type: boolean
                    healthRules:
                      description: healthRules replaces spec.healthRules for this
                        component.
                      items:
                        description: |-
                          Rule says, in CEL, when the objects of one kind are healthy. It replaces the built-in judgement of that kind.
                          Each expression gives a boolean, and can read the object's apiVersion, kind, metadata, spec and status.
                        properties:
                          current:
                            description: current is true for a healthy object, such
                              as status.phase == "Running". At most 2048 characters.
                            maxLength: 2048
                            minLength: 1
                            type: string
                          failed:
                            description: failed is true for an object that is not
                              worth waiting for. It is asked first. At most 2048 characters.
                            maxLength: 2048
                            type: string
                          group:
                            description: group is the kind's API group. It is empty
                              for the core group.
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
                    hooks:
                      description: hooks replaces spec.hooks for this component.
                      enum:
                      - Run
                      - Skip
                      type: string
                    name:
                      description: name is the chart's folder under resources/ in
                        the package, or its name in source.repository.
                      maxLength: 253
                      pattern: ^[A-Za-z0-9][A-Za-z0-9._-]*(/[A-Za-z0-9][A-Za-z0-9._-]*)*$
                      type: string
                    namespace:
                      description: namespace receives the release, and is created
                        if it is missing. The default is the Installation's own.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$
                      type: string
                    patches:
                      description: patches change the chart's objects and hooks, in
                        this order, before they are applied. At most 64 entries.
                      items:
                        description: Patch is a change to some of a chart's objects,
                          as in a kustomization.
                        properties:
                          patch:
                            description: patch is a strategic merge patch or a list
                              of JSON 6902 operations, as YAML or JSON of at most
                              64 KiB.
                            maxLength: 65536
                            minLength: 1
                            type: string
                          target:
                            description: target selects the objects. Without it, a
                              strategic merge patch changes the one object that it
                              names.
                            properties:
                              annotationSelector:
                                description: annotationSelector is a selector of the
                                  same form, for annotations.
                                maxLength: 1024
                                type: string
                              group:
                                description: group is a regular expression for the
                                  whole API group.
                                maxLength: 253
                                type: string
                              kind:
                                description: kind is a regular expression for the
                                  whole kind.
                                maxLength: 253
                                type: string
                              labelSelector:
                                description: labelSelector is a selector such as "app=web,tier!=cache".
                                maxLength: 1024
                                type: string
                              name:
                                description: name is a regular expression for the
                                  whole name.
                                maxLength: 253
                                type: string
                              namespace:
                                description: namespace is a regular expression for
                                  the whole namespace. An object that names none is
                                  in the component's.
                                maxLength: 253
                                type: string
                              version:
                                description: version is a regular expression for the
                                  whole API version.
                                maxLength: 253
                                type: string
                            type: object
                        required:
                        - patch
                        type: object
                      maxItems: 64
                      type: array
                      x-kubernetes-list-type: atomic
                    podIDs:
                      description: podIDs replaces spec.podIDs for this component.
                      enum:
                      - Keep
                      - Assigned
                      type: string
                    release:
                      description: release is the Helm release's name, of at most
                        53 characters. The default is name.
                      maxLength: 53
                      type: string
                    skipSchema:
                      description: |-
                        skipSchema leaves the values unchecked by the chart's values.schema.json.
                        A chart needs it if its schema refers to a file or URL, which the installer never follows.
                      type: boolean
                    source:
                      description: source fetches this chart from its own address
                        and not from the package.
                      properties:
                        chart:
                          description: chart is the chart's name in the repository.
                            The default is the component's name.
                          maxLength: 253
                          type: string
                        digest:
                          description: 'digest pins the content of url, as sha256:<64
                            hex digits>: of the file, or for OCI of the manifest.'
                          maxLength: 71
                          pattern: ^sha256:[0-9a-fA-F]{64}$
                          type: string
                        keyringRef:
                          description: keyringRef names a Secret with public PGP keys.
                            The chart must have a Helm provenance file that one of
                            them has signed.
                          properties:
                            name:
                              description: name is the object's name.
                              maxLength: 253
                              pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                              type: string
                          required:
                          - name
                          type: object
                        plainHTTP:
                          description: plainHTTP reaches an OCI registry without TLS.
                          type: boolean
                        repository:
                          description: repository is the address that "helm repo add"
                            takes, or oci://<registry>/<path> without the chart's
                            name.
                          maxLength: 2048
                          minLength: 1
                          type: string
                        secretRef:
                          description: secretRef names a Secret with the login or
                            CA for url or repository.
                          properties:
                            name:
                              description: name is the object's name.
                              maxLength: 253
                              pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                              type: string
                          required:
                          - name
                          type: object
                        url:
                          description: url is the HTTP or HTTPS address of a chart's
                            .tgz, or oci://<registry>/<repository>:<tag>.
                          maxLength: 2048
                          minLength: 1
                          type: string
                        version:
                          description: |-
                            version is a version of the chart, or a range as Helm reads it, such as "~1.4" or ">=2.0.0 <3.0.0".
                            The highest match is installed, and looked for again at each interval. The default is the highest stable version.
                            A release goes down only when this no longer matches its version.
                          maxLength: 256
                          type: string
                      type: object
                      x-kubernetes-validations:
                      - message: set either url or repository
                        rule: has(self.url) != has(self.repository)
                      - message: chart and version go with repository, not with url
                        rule: '!(has(self.url) && (has(self.chart) || has(self.version)))'
                      - message: digest goes with url, not with repository
                        rule: '!(has(self.repository) && has(self.digest))'
                    storageNamespace:
                      description: |-
                        storageNamespace holds Helm's record of the release, and must exist. The default is namespace.
                        Flux keeps the record in the namespace of the HelmRelease.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$
                      type: string
                    takeOwnership:
                      description: takeOwnership replaces spec.takeOwnership for this
                        component.
                      type: boolean
                    tests:
                      description: tests replaces spec.tests for this component.
                      enum:
                      - Run
                      - Skip
                      type: string
                    timeout:
                      description: timeout replaces spec.timeout for this component.
                      maxLength: 32
                      type: string
                      x-kubernetes-validations:
                      - message: must be a time from 1s to 24h, such as 90s or 1h30m
                        rule: duration(self) >= duration('1s') && duration(self) <=
                          duration('24h')
                    values:
                      description: values are typed Helm values. They win over valuesFrom.
                        A null removes one of the chart's defaults.
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    valuesFrom:
                      description: |-
                        valuesFrom reads values from ConfigMaps and Secrets in the Installation's namespace, at most 32.
                        Later entries win, and all win over labelled overrides.
                      items:
                        description: ValuesReference names one key of a ConfigMap
                          or Secret.
                        properties:
                          kind:
                            description: kind is ConfigMap or Secret.
                            enum:
                            - ConfigMap
                            - Secret
                            type: string
                          name:
                            description: name is the object's name.
                            maxLength: 253
                            pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                            type: string
                          optional:
                            description: optional lets the object or the key be missing.
                            type: boolean
                          targetPath:
                            description: |-
                              targetPath puts the key's text at this dotted path, where "\." is a dot within a name.
                              Without it the text is read as a YAML map of values.
                            maxLength: 253
                            type: string
                          targetType:
                            description: |-
                              targetType says how the text for targetPath is read: as Text (the default), or as YAML,
                              which can give a number, a list or a map.
                            enum:
                            - Text
                            - YAML
                            type: string
                          valuesKey:
                            description: valuesKey is the key to read. The default
                              is values.yaml.
                            maxLength: 253
                            type: string
                        required:
                        - kind
                        - name
                        type: object
                      maxItems: 32
                      type: array
                      x-kubernetes-list-type: atomic
                    valuesYAML:
                      description: valuesYAML is the text of a values file, of at
                        most 1 MiB. It wins over every other source.
                      maxLength: 1048576
                      type: string
                    wait:
                      description: wait replaces spec.wait for this component.
                      enum:
                      - Ready
                      - None
                      type: string
                  required:
                  - name
                  type: object
                maxItems: 200
                type: array
                x-kubernetes-list-type: atomic
              crds:
                description: 'crds says what happens to the files in a chart''s crds/
                  folder: Skip, Create (the default) or CreateReplace.'
                enum:
                - Skip
                - Create
                - CreateReplace
                type: string
              deleteKinds:
                description: |-
                  deleteKinds names the kinds, at most 32, whose objects may be deleted though they hold data or were taken over,
                  such as PersistentVolumeClaim, Namespace or CustomResourceDefinition. By default all such objects are kept.
                items:
                  maxLength: 63
                  pattern: ^[A-Z][A-Za-z0-9]*$
                  type: string
                maxItems: 32
                type: array
                x-kubernetes-list-type: atomic
              deletionPolicy:
                description: 'deletionPolicy says what deleting this object does to
                  its releases: Orphan (the default) or Uninstall.'
                enum:
                - Orphan
                - Uninstall
                type: string
              dependsOn:
                description: dependsOn names at most 32 Installations that must be
                  Ready before a release of this one is installed or upgraded.
                items:
                  description: InstallationReference names another Installation.
                  properties:
                    name:
                      description: name is its name.
                      maxLength: 253
                      pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                      type: string
                    namespace:
                      description: namespace is its namespace. The default is this
                        Installation's own.
                      maxLength: 63
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$
                      type: string
                  required:
                  - name
                  type: object
                maxItems: 32
                type: array
                x-kubernetes-list-type: atomic
              digest:
                description: digest is the SHA-256 that the package must have, as
                  sha256:<64 hex digits>.
                maxLength: 71
                pattern: ^sha256:[0-9a-fA-F]{64}$
                type: string
              drift:
                description: drift says what happens when installed objects are changed
                  or deleted by others.
                properties:
                  ignore:
                    description: ignore lists what others may change, in at most 64
                      entries.
                    items:
                      description: DriftIgnore selects fields that others may change.
                      properties:
                        kind:
                          description: kind limits the entry to objects of this kind.
                          maxLength: 63
                          type: string
                        name:
                          description: name limits the entry to objects of this name.
                          maxLength: 253
                          type: string
                        paths:
                          description: paths are at most 32 JSON Pointers, such as
                            /spec/replicas. Without any, the whole object is ignored.
                          items:
                            maxLength: 512
                            pattern: ^/
                            type: string
                          maxItems: 32
                          type: array
                          x-kubernetes-list-type: atomic
                      type: object
                    maxItems: 64
                    type: array
                    x-kubernetes-list-type: atomic
                  mode:
                    description: mode is Report (the default), Correct or Ignore.
                    enum:
                    - Report
                    - Correct
                    - Ignore
                    type: string
                type: object
              dropValues:
                description: dropValues lets a release that exists already be adopted
                  without the values that its component does not repeat.
                type: boolean
              healthRules:
                description: healthRules say when the objects of some kinds are ready,
                  for the wait and for the Healthy condition. At most 32.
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
              hooks:
                description: 'hooks says whether the charts'' hooks are run: Run (the
                  default) or Skip.'
                enum:
                - Run
                - Skip
                type: string
              interval:
                description: interval is the time between checks for changed charts
                  and for drift, from 1s to 24h. The default is 5m.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a time from 1s to 24h, such as 90s or 1h30m
                  rule: duration(self) >= duration('1s') && duration(self) <= duration('24h')
              maxHistory:
                description: maxHistory is how many revisions of each release are
                  kept, from 3 to 100. The default is 10.
                format: int32
                maximum: 100
                minimum: 3
                type: integer
              overrides:
                description: |-
                  overrides says whether the ConfigMaps and Secrets labelled installer=overrides in the namespace kyma-installer
                  supply values: Apply, Ignore or Auto. Under Auto, the default, they reach the components of an Installation
                  with a package, except those from a repository, and any component whose namespace they name.
                enum:
                - Auto
                - Apply
                - Ignore
                type: string
              podIDs:
                description: |-
                  podIDs is Keep (the default) or Assigned, which removes runAsUser, runAsGroup and fsGroup
                  from every pod template, so that OpenShift assigns them.
                enum:
                - Keep
                - Assigned
                type: string
              profile:
                description: profile selects the values file profile-<profile>.yaml,
                  or else <profile>.yaml, in each chart that has one.
                maxLength: 63
                pattern: ^[A-Za-z0-9_-]*$
                type: string
              releaseRef:
                description: releaseRef names a Release whose package to use, in place
                  of url and version.
                properties:
                  name:
                    description: name is the object's name.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                required:
                - name
                type: object
              remediation:
                description: remediation says what follows a failure.
                properties:
                  failedInstall:
                    description: failedInstall is Keep (the default) or Uninstall.
                    enum:
                    - Keep
                    - Uninstall
                    type: string
                  failedUpgrade:
                    description: failedUpgrade is Rollback (the default) or Keep.
                    enum:
                    - Rollback
                    - Keep
                    type: string
                  retries:
                    description: |-
                      retries is how often a failed component, or a failed uninstall, is tried again, from 0 to 100. The default
                      is 5. The count starts again when the component's inputs change or the action label is set again.
                    format: int32
                    maximum: 100
                    minimum: 0
                    type: integer
                  retryInterval:
                    description: retryInterval is the wait before the first retry,
                      from 1s to 24h. The default is 10s. It doubles, up to 5m.
                    maxLength: 32
                    type: string
                    x-kubernetes-validations:
                    - message: must be a time from 1s to 24h, such as 90s or 1h30m
                      rule: duration(self) >= duration('1s') && duration(self) <=
                        duration('24h')
                type: object
              secretRef:
                description: secretRef names a Secret with the login or CA for url.
                properties:
                  name:
                    description: name is the object's name.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                required:
                - name
                type: object
              serviceAccountName:
                description: |-
                  serviceAccountName is the account, in this namespace, that runs Helm and reads values, overrides and logins.
                  The default is "installer".
                maxLength: 253
                pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                type: string
              suspend:
                description: suspend stops all work after the components that are
                  running. Deletion still follows deletionPolicy.
                type: boolean
              takeOwnership:
                description: takeOwnership lets a release take over objects that exist
                  already and that no release owns.
                type: boolean
              tests:
                description: |-
                  tests says whether the charts' tests are run after each install and upgrade: Skip (the default) or Run.
                  A test that fails makes the install or upgrade fail.
                enum:
                - Run
                - Skip
                type: string
              timeout:
                description: timeout bounds each wait for readiness, for a hook or
                  for deletion, from 1s to 24h. The default is 10m.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a time from 1s to 24h, such as 90s or 1h30m
                  rule: duration(self) >= duration('1s') && duration(self) <= duration('24h')
              unlisted:
                description: 'unlisted says what happens to a release that this Installation
                  made and no longer lists: Keep (the default) or Uninstall.'
                enum:
                - Keep
                - Uninstall
                type: string
              url:
                description: |-
                  url is the HTTP or HTTPS address of the package: a .tar.gz with the charts in <folder>/resources/.
                  A package that is bundled with the installer wins over it.
                maxLength: 2048
                type: string
              version:
                description: version labels the package. It is required with url.
                maxLength: 256
                type: string
              wait:
                description: |-
                  wait is Ready (the default), under which a component is done when its objects are ready,
                  or None, under which it is done when they are applied. Hooks are waited for under both.
                enum:
                - Ready
                - None
                type: string
            type: object
            x-kubernetes-validations:
            - message: releaseRef takes the place of url, digest and secretRef
              rule: '!has(self.releaseRef) || !((has(self.url) && size(self.url) >
                0) || has(self.digest) || has(self.secretRef))'
          status:
            description: status is what the installer last saw and did.
            properties:
              action:
                description: 'action is the last action that was taken up: install
                  or uninstall. It holds after the label is gone.'
                maxLength: 32
                type: string
              components:
                description: components has one entry for each component of the spec.
                items:
                  description: ComponentStatus describes one release.
                  properties:
                    attempts:
                      description: attempts counts the failures with the current inputs.
                      properties:
                        cause:
                          description: cause is the last failure.
                          maxLength: 1024
                          type: string
                        failures:
                          description: failures is how often that failed.
                          format: int32
                          type: integer
                        inputs:
                          description: inputs identifies what was tried. It is not
                            derived from any Secret's values.
                          maxLength: 64
                          type: string
                        lastFailureTime:
                          description: lastFailureTime is when it last failed.
                          format: date-time
                          type: string
                        reason:
                          description: reason is the kind of the last failure.
                          maxLength: 64
                          type: string
                      type: object
                    chart:
                      description: chart is that revision's chart, as <name>-<version>.
                      maxLength: 256
                      type: string
                    drift:
                      description: drift names the objects and fields that differ
                        from the release.
                      maxLength: 1024
                      type: string
                    kept:
                      description: 'kept names the objects that the release no longer
                        has and that were not deleted: at most 32, and then their
                        number.'
                      items:
                        maxLength: 512
                        type: string
                      maxItems: 33
                      type: array
                      x-kubernetes-list-type: atomic
                    message:
                      description: message says why the component failed, or what
                        an uninstall left behind.
                      maxLength: 1024
                      type: string
                    namespace:
                      description: namespace is the release's namespace.
                      maxLength: 63
                      type: string
                    release:
                      description: release is the Helm release's name.
                      maxLength: 253
                      type: string
                    revision:
                      description: revision is the Helm revision that last succeeded.
                      format: int32
                      type: integer
                    source:
                      description: source identifies the address of that revision's
                        chart, so that an edit of the address can be told from a change
                        behind it.
                      maxLength: 64
                      type: string
                    state:
                      description: state is Pending, Installing, Upgrading, Installed,
                        Failed, Uninstalling or Uninstalled.
                      maxLength: 32
                      type: string
                    storageNamespace:
                      description: storageNamespace holds Helm's record of the release,
                        if that is not namespace.
                      maxLength: 63
                      type: string
                    version:
                      description: version is the version that was last chosen from
                        source.repository. It differs from chart's until it is installed.
                      maxLength: 256
                      type: string
                  required:
                  - namespace
                  - release
                  - state
                  type: object
                maxItems: 200
                type: array
                x-kubernetes-list-type: atomic
              conditions:
                description: |-
                  conditions are Ready, Healthy, Stalled, Drifted and Suspended, and the action's Installed, Installing,
                  Uninstalled, Uninstalling, InProgress and Error.
                items:
                  description: Condition is a standard condition with the time of
                    the last write.
                  properties:
                    lastProbeTime:
                      description: lastProbeTime is when the status was last written.
                      format: date-time
                      type: string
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
                maxItems: 32
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              description:
                description: description is the current or failed step.
                maxLength: 1024
                type: string
              digest:
                description: digest is the package's SHA-256 at the last successful
                  install.
                maxLength: 71
                pattern: ^sha256:[0-9a-fA-F]{64}$
                type: string
              errorLog:
                description: errorLog holds the first error since the last successful
                  install, and the 19 latest.
                items:
                  description: ErrorLogEntry is one error, and how often it came in
                    a row.
                  properties:
                    component:
                      description: component is a release name, or "installer".
                      maxLength: 253
                      type: string
                    log:
                      description: log is the error.
                      maxLength: 1024
                      type: string
                    occurrences:
                      description: occurrences is how often it came.
                      format: int32
                      type: integer
                  required:
                  - component
                  - log
                  - occurrences
                  type: object
                maxItems: 20
                type: array
                x-kubernetes-list-type: atomic
              observedGeneration:
                description: observedGeneration is the generation that the rest of
                  the status describes.
                format: int64
                type: integer
              releaseName:
                description: releaseName is the Release that was last installed in
                  full. An uninstall clears it.
                maxLength: 253
                pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                type: string
              state:
                description: state is empty, InProgress, Installed, Uninstalled or
                  Error.
                maxLength: 32
                type: string
              uninstall:
                description: uninstall counts the failures of the current uninstall.
                properties:
                  cause:
                    description: cause is the last failure.
                    maxLength: 1024
                    type: string
                  failures:
                    description: failures is how often that failed.
                    format: int32
                    type: integer
                  inputs:
                    description: inputs identifies what was tried. It is not derived
                      from any Secret's values.
                    maxLength: 64
                    type: string
                  lastFailureTime:
                    description: lastFailureTime is when it last failed.
                    format: date-time
                    type: string
                  reason:
                    description: reason is the kind of the last failure.
                    maxLength: 64
                    type: string
                type: object
              unlisted:
                description: unlisted has the releases that this Installation made,
                  that it no longer lists and that are still installed. At most 200.
                items:
                  description: UnlistedRelease is a release that was taken off the
                    list.
                  properties:
                    chart:
                      description: chart is its chart, as <name>-<version>.
                      maxLength: 256
                      type: string
                    namespace:
                      description: namespace is the release's namespace.
                      maxLength: 63
                      type: string
                    release:
                      description: release is the Helm release's name.
                      maxLength: 253
                      type: string
                    storageNamespace:
                      description: storageNamespace holds Helm's record of the release,
                        if that is not namespace.
                      maxLength: 63
                      type: string
                  required:
                  - namespace
                  - release
                  type: object
                maxItems: 200
                type: array
                x-kubernetes-list-type: atomic
              url:
                description: url is the package's address at the last successful install,
                  without any login or query.
                maxLength: 8192
                type: string
              version:
                description: version is the package's version at the last successful
                  install.
                maxLength: 256
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
