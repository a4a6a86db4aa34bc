# Sourced by benchmarks: sets $root, $scree, $python and $quick, and moves into a folder that is removed at exit.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
python=${SCREE_PEERS:-$HOME/.cache/scree/peers}/bin/python
quick=false
[[ ${1:-} == --quick ]] && quick=true

"$root/scree" --version >/dev/null
scree=$root/distribution/target/scree/bin/scree
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
