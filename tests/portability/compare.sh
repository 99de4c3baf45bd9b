#!/bin/sh
# Shows that other processors play the same chess as this one. `make portability` builds for it.
set -eu
cd "$(dirname "$0")/../.."

# same LABEL EXPECTED ACTUAL
same() {
    if [ -z "$2" ] || [ "$2" != "$3" ]; then
        echo "$1: expected '$2', got '$3'" >&2
        exit 1
    fi
    echo "$1: $3"
}

# bench_nodes COMMAND...
bench_nodes() {
    "$@" bench --depth 6 | awk '$2 == "nodes" { print $1, $2 }'
}

network=$(build/check/fingerprint scalar)
classical=$(build/check/fingerprint classical)
same "arm64, scalar" "$network" "$(qemu-aarch64 build/arm64/fingerprint scalar)"
same "arm64, neon" "$network" "$(qemu-aarch64 build/arm64/fingerprint neon)"
same "arm64, classical" "$classical" "$(qemu-aarch64 build/arm64/fingerprint classical)"

if [ "$(uname -m)" != x86_64 ]; then
    echo "old x86-64: skipped, since this machine is not x86-64"
    exit
fi
# qemu64 has no POPCNT, BMI or AVX, and qemu refuses the instructions that its model lacks.
old_x86="qemu-x86_64 -cpu qemu64"
# shellcheck disable=SC2086 # the command and its flags
same "old x86-64, released program" "$(bench_nodes build/kibitz)" "$(bench_nodes $old_x86 build/kibitz)"
same "old x86-64, classical" "$classical" "$($old_x86 build/check/fingerprint classical)"
