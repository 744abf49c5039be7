#!/usr/bin/env bash
# Runs a command with kube-apiserver, etcd, oc, helm and promtool on PATH, fetching them on first use,
# and with STEWARD_BINARY naming the built operator.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
kubernetes=1.34.3
cache=${STEWARD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/steward}

fetch() {
  local dir=$cache/tools-$kubernetes installer
  if [[ ! -e $dir/complete ]]; then
    installer=$(command -v micromamba || command -v mamba || command -v conda || true)
    if [[ -z $installer ]]; then
      echo "No micromamba, mamba or conda: fetching the control plane with setup-envtest." >&2
      echo "oc and helm must then be on PATH." >&2
      GOFLAGS='' go run sigs.k8s.io/controller-runtime/tools/setup-envtest@release-0.24 \
        use "${kubernetes%.*}.x" --bin-dir "$cache/envtest" -p path
      return
    fi
    echo "Fetching the test control plane into $dir" >&2
    rm -rf "$dir"
    "$installer" create -y -q -p "$dir" --override-channels -c conda-forge \
      "kubernetes-server=$kubernetes" kubernetes-client openshift-cli kubernetes-helm etcd >&2 || return
    touch "$dir/complete"
  fi
  echo "$dir/bin"
}

# conda-forge has no promtool. Debian's is unpacked, not installed, so it needs no root and starts no service.
fetch_promtool() (
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" && mkdir -p lists/partial "$cache/bin"
  apt=(apt-get -qq -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update && { "${apt[@]}" download promtool 2>/dev/null || "${apt[@]}" download prometheus; } &&
    dpkg -x ./*.deb unpacked && mv unpacked/usr/bin/promtool "$cache/bin/"
)

PATH=$PATH:$cache/bin
if ! command -v promtool >/dev/null && ! { command -v apt-get >/dev/null && fetch_promtool >&2; }; then
  echo "Could not fetch promtool: the alert tests fail until it is on PATH (it comes with Prometheus)." >&2
fi

KUBEBUILDER_ASSETS=${KUBEBUILDER_ASSETS:-$(fetch)}
export KUBEBUILDER_ASSETS PATH=$KUBEBUILDER_ASSETS:$PATH STEWARD_BINARY=${STEWARD_BINARY:-$root/bin/operator}
exec "$@"
