#!/usr/bin/env bash
# Runs a command with the controllers of the end-to-end test bed on PATH, building them on first use.
set -euo pipefail
for tool in controllers/{kwok,csi-attacher,csi-provisioner,csi-driver,vsphere-cloud-controller-manager} machine-api/machine-api; do
  built=$("$(dirname "$0")/go-tool.sh" "${tool%/*}" "${tool#*/}")
  PATH=$(dirname "$built"):$PATH
done
exec "$@"
