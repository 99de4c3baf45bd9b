#!/bin/sh
# Usage: run.sh SECONDS [TARGET...]
# Fuzzes each target, or all, for that long, JOBS at a time. The inputs that it grows stay in
# build/fuzz/corpus, so a later run goes on from them; findings land in build/fuzz/findings.
set -eu
cd "$(dirname "$0")/../.."
seconds=$1
shift

if [ $# -ne 1 ]; then
    echo "${*:-$(ls tests/fuzz/inputs)}" | tr ' ' '\n' | xargs -n 1 -P "${JOBS:-1}" "$0" "$seconds"
    exit
fi

work=build/fuzz
mkdir -p "$work/corpus/$1" "$work/findings"
if "$work/fuzz_$1" -max_total_time="$seconds" -timeout=20 -rss_limit_mb=2048 -max_len=4096 \
    -artifact_prefix="$work/findings/$1-" "$work/corpus/$1" "tests/fuzz/inputs/$1" >"$work/$1.log" 2>&1; then
    echo "$1: $(grep '^Done' "$work/$1.log")"
else
    echo "$1: FAILED, see $work/$1.log"
    exit 1
fi
