#!/usr/bin/env bash
# Prints the path of a tool pinned in hack/tools/MODULE, which Go builds and caches on first use.
# Usage: go-tool.sh MODULE [TOOL]. The tool has the module's name unless one is given.
set -euo pipefail
cd "$(dirname "$0")/tools/$1"
CGO_ENABLED=0 GOFLAGS='-buildvcs=false -trimpath' go tool -n "${2:-$1}"
