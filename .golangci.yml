version: "2"
linters:
  default: none
  enable:
    - bodyclose
    - depguard
    - errcheck
    - errorlint
    - ineffassign
    - misspell
    - nolintlint
    - staticcheck
    - unconvert
    - unused
  settings:
    depguard:
      rules:
        # No module imports another, nor the operator or the detector. Their API types are open to all.
        connection:
          files: ["**/pkg/connection/**"]
          deny:
            - {pkg: clustersteward.io/operator/pkg/fleet, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/installer, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/operator, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/detect, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/cmd, desc: a module stands alone}
        fleet:
          files: ["**/pkg/fleet/**"]
          deny:
            - {pkg: clustersteward.io/operator/pkg/connection, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/installer, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/operator, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/detect, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/cmd, desc: a module stands alone}
        installer:
          files: ["**/pkg/installer/**"]
          deny:
            - {pkg: clustersteward.io/operator/pkg/connection, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/fleet, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/operator, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/detect, desc: a module stands alone}
            - {pkg: clustersteward.io/operator/pkg/cmd, desc: a module stands alone}
        operator-and-detector:
          files: ["**/pkg/operator/**", "**/pkg/detect/**"]
          deny:
            - {pkg: clustersteward.io/operator/pkg/connection, desc: the operator runs a module as a process}
            - {pkg: clustersteward.io/operator/pkg/fleet, desc: the operator runs a module as a process}
            - {pkg: clustersteward.io/operator/pkg/installer, desc: the operator runs a module as a process}
            - {pkg: clustersteward.io/operator/pkg/cmd, desc: commands import the rest}
        shared:
          files: ["**/pkg/apis/**", "**/pkg/controller/**", "**/pkg/health/**", "**/pkg/process/**", "**/pkg/text/**", "**/pkg/yamldoc/**"]
          deny:
            - {pkg: clustersteward.io/operator/pkg/connection, desc: what all share knows none of its users}
            - {pkg: clustersteward.io/operator/pkg/fleet, desc: what all share knows none of its users}
            - {pkg: clustersteward.io/operator/pkg/installer, desc: what all share knows none of its users}
            - {pkg: clustersteward.io/operator/pkg/operator, desc: what all share knows none of its users}
            - {pkg: clustersteward.io/operator/pkg/detect, desc: what all share knows none of its users}
            - {pkg: clustersteward.io/operator/pkg/cmd, desc: what all share knows none of its users}
        # Of the detector, only collect does I/O, and gathered reads files. The rest is a function of a snapshot.
        pure:
          files: ["**/pkg/detect/**", "!**/pkg/detect/collect/**", "!**/pkg/detect/gathered/**", "!$test"]
          deny:
            - {pkg: context, desc: it sees only the snapshot}
            - {pkg: os, desc: it sees only the snapshot}
            - {pkg: net/http, desc: it sees only the snapshot}
            - {pkg: k8s.io/client-go, desc: it sees only the snapshot}
            - {pkg: k8s.io/klog, desc: it sees only the snapshot}
            - {pkg: k8s.io/utils/clock, desc: it sees only the snapshot}
            - {pkg: github.com/openshift/client-go, desc: it sees only the snapshot}
            - {pkg: github.com/openshift/library-go, desc: it sees only the snapshot}
            - {pkg: clustersteward.io/operator/pkg/controller, desc: it sees only the snapshot}
            - {pkg: clustersteward.io/operator/pkg/operator, desc: it sees only the snapshot}
            - {pkg: clustersteward.io/operator/pkg/process, desc: it sees only the snapshot}
            - {pkg: clustersteward.io/operator/pkg/detect/collect, desc: it sees only the snapshot}
        govmomi:
          files: ["**/pkg/**", "**/cmd/**", "!**/pkg/detect/collect/vcenter/**", "!$test"]
          deny:
            - {pkg: github.com/vmware/govmomi, desc: only pkg/detect/collect/vcenter talks to vCenter}
        # Others may read a chart or an index with Helm's own code.
        helm:
          list-mode: lax
          files: ["**/pkg/**", "**/cmd/**", "!**/pkg/installer/helm/**", "!$test"]
          allow: [helm.sh/helm/v4/pkg/chart, helm.sh/helm/v4/pkg/repo]
          deny:
            - {pkg: helm.sh/helm, desc: only pkg/installer/helm drives Helm}
        helm-outside-the-installer:
          files: ["**/pkg/**", "**/cmd/**", "!**/pkg/installer/**"]
          deny:
            - {pkg: helm.sh/helm, desc: only the installer knows Helm}
        binary:
          files: ["**/pkg/**", "**/cmd/**", "**/bindata/**", "!$test"]
          deny:
            - {pkg: github.com/vmware/govmomi/simulator, desc: it is for tests alone}
            - {pkg: github.com/vmware/govmomi/cns/simulator, desc: it is for tests alone}
            - {pkg: github.com/vmware/govmomi/pbm/simulator, desc: it is for tests alone}
            - {pkg: github.com/vmware/govmomi/vapi/simulator, desc: it is for tests alone}
            - {pkg: github.com/vmware/govmomi/vsan/simulator, desc: it is for tests alone}
            - {pkg: sigs.k8s.io/controller-runtime, desc: it is for tests alone}
            - {pkg: clustersteward.io/operator/test, desc: it is for tests alone}
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
