#!/usr/bin/env bash
# Prints the path of a tool pinned in hack/tools/NAME, which Go builds and caches on first use.
set -euo pipefail
cd "$(dirname "$0")/tools/$1"
CGO_ENABLED=0 GOFLAGS='-buildvcs=false -trimpath' go tool -n "$1"
