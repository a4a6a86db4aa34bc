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

# watch_memory COMMAND...: runs it into the file "summary", and sets $SECONDS, and $peak to the MB of it and its descendants.
# It must end with status 0, or $usual_status.
watch_memory() {
    local now process
    SECONDS=0
    peak=0
    "$@" >summary 2>/dev/null &
    process=$!
    while kill -0 "$process" 2>/dev/null; do
        now=$(ps -o rss= -p "$process" --ppid "$process$(pgrep -P "$process" | sed 's/^/,/' | tr -d '\n')" | awk '{ sum += $1 } END { print int(sum / 1024) }') || true
        ((now > peak)) && peak=$now
        sleep 0.25
    done
    wait "$process" || (($? == ${usual_status:-0})) || {
        cat summary
        exit 1
    }
}
