#!/usr/bin/env bash
# Runs a command with kube-apiserver, etcd, oc, helm, prometheus, promtool and govc on PATH, fetching them on first use,
# with STEWARD_BINARY naming the built operator and STEWARD_CHROMIUM a browser.
# With --cluster-only first, it leaves out Prometheus, govc and Chromium, which only tests need.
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

# conda-forge has neither Prometheus nor Chromium. Debian's are unpacked, not installed, so they need no root and start no service.
# This runs one of the two functions below in a scratch folder, with package lists of its own.
from_debian() (
  command -v apt-get >/dev/null || exit
  mkdir -p "$cache/bin" && scratch=$(mktemp -d "$cache/apt.XXXXXX") || exit
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" && mkdir -p lists/partial archives/partial
  apt=(apt-get -qq -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update && "$1"
) >&2

# Debian 13 moved promtool to a package of its own.
unpack_prometheus() {
  "${apt[@]}" download prometheus || return
  "${apt[@]}" download promtool 2>/dev/null || true
  for deb in ./*.deb; do dpkg -x "$deb" unpacked || return; done
  mv unpacked/usr/bin/{prometheus,promtool} "$cache/bin/"
}

# The browser comes with a font and with the libraries that this machine lacks.
unpack_chromium() {
  echo "Fetching Chromium into $cache/chromium"
  "${apt[@]}" install --download-only --no-install-recommends chromium-headless-shell fonts-liberation || return
  for deb in archives/*.deb; do dpkg -x "$deb" unpacked || return; done
  cat >launcher <<'EOS'
#!/usr/bin/env bash
root=$(dirname "$0")/../chromium
libraries=("$root"/{,usr/}lib/*-linux-gnu{,/pulseaudio})
[[ -e /etc/fonts/fonts.conf ]] || export FONTCONFIG_PATH=$root/etc/fonts
LD_LIBRARY_PATH=$(IFS=:; echo "${libraries[*]}") XDG_DATA_HOME=$root/usr/share exec "$root/usr/lib/chromium/chromium-headless-shell" "$@"
EOS
  chmod +x launcher && rm -rf "$cache/chromium" && mv unpacked "$cache/chromium" && mv launcher "$cache/bin/chromium-headless-shell"
}

PATH=$PATH:$cache/bin
if [[ ${1:-} == --cluster-only ]]; then
  shift
else
  PATH=$(dirname "$("$root/hack/go-tool.sh" govc)"):$PATH
  if ! type -P prometheus promtool >/dev/null && ! from_debian unpack_prometheus; then
    echo "Could not fetch Prometheus: the tests of alerts and the dashboard fail until prometheus and promtool are on PATH." >&2
  fi
  STEWARD_CHROMIUM=${STEWARD_CHROMIUM:-$(type -P chromium-headless-shell chromium chromium-browser google-chrome | sed -n 1p || true)}
  if [[ -z $STEWARD_CHROMIUM ]]; then
    if from_debian unpack_chromium; then
      STEWARD_CHROMIUM=$cache/bin/chromium-headless-shell
    else
      echo "Could not fetch Chromium: the HTML report's tests fail until it is on PATH, or STEWARD_CHROMIUM names it." >&2
    fi
  fi
fi

KUBEBUILDER_ASSETS=${KUBEBUILDER_ASSETS:-$(fetch)}
export STEWARD_CHROMIUM KUBEBUILDER_ASSETS PATH=$KUBEBUILDER_ASSETS:$PATH STEWARD_BINARY=${STEWARD_BINARY:-$root/bin/operator}
exec "$@"
