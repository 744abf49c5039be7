#!/usr/bin/env bash
# Fails if regenerating, tidying and vendoring change any file of the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."

# A scratch index records the working tree, uncommitted edits included, without touching the real one.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$(git rev-parse --git-path index)" "$scratch/index"
tree() { GIT_INDEX_FILE=$scratch/index sh -c 'git add -A && git write-tree'; }

before=$(tree)
make --no-print-directory update
go mod tidy
go mod vendor
if ! git --no-pager diff --stat --exit-code "$before" "$(tree)"; then
  echo "These files were out of date and have been regenerated: commit them." >&2
  exit 1
fi
