#!/usr/bin/env bash
# Runs a command with Node 22 or later on the PATH: scripts/with_node.sh make conformance
# Where the machine's Node is older, it takes one from conda-forge, once, into .cache/node.
set -euo pipefail
prefix="$(cd "$(dirname "$0")/.." && pwd)/.cache/node"

is_recent() {
    node -e 'process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)' 2>/dev/null
}

is_recent || export PATH="$prefix/bin:$PATH"
if ! is_recent; then
    if ! command -v micromamba >/dev/null; then
        echo "error: this needs Node 22 or later, or micromamba to install it." >&2
        exit 1
    fi
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge nodejs=22
    hash -r
fi
exec "$@"
