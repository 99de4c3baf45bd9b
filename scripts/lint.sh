#!/bin/sh
# Runs every linter, and fails at the end if any did. With --format, reformats the sources instead.
# `make lint` and `make format` prepare what it needs.
set -u
cd "$(dirname "$0")/.." || exit

clang_format=$(command -v clang-format-14 || command -v clang-format)
clang_tidy=$(command -v clang-tidy-14 || command -v clang-tidy)
failed=""

# sources PATTERN: the files of the project with such a name, each ended by NUL.
sources() {
    find . \( -name build -o -name node_modules -o -name '.?*' \) -prune -o \
        -type f -name "$1" -print0
}

c_sources() {
    sources '*.[ch]'
    sources '*.inc'
}

check_c_format() {
    c_sources | xargs -0 "$clang_format" --dry-run --Werror
}

# Prints only for a file that fails, and all at once, so that parallel runs do not interleave.
check_c() {
    # shellcheck disable=SC2016 # the inner shell expands these
    sources '*.c' | xargs -0 -n 1 -P "${JOBS:-2}" sh -c \
        'report=$("$0" -p build/check --quiet "$1" 2>&1) || { printf "%s\n" "$report"; exit 1; }' \
        "$clang_tidy"
}

check_shell() {
    sources '*.sh' | xargs -0 shellcheck .ci/run
}

# step NAME COMMAND...
step() {
    name=$1
    shift
    echo "lint: $name"
    "$@" || failed="$failed $name"
}

if [ "${1:-}" = --format ]; then
    c_sources | xargs -0 "$clang_format" -i && .venv/bin/ruff format -q &&
        npm --prefix web --silent run format
    exit
fi

step layers .venv/bin/python scripts/check_layers.py
step clang-format check_c_format
step shellcheck check_shell
step ruff-format .venv/bin/ruff format -q --diff
step ruff .venv/bin/ruff check -q
step mypy .venv/bin/mypy
step page npm --prefix web --silent run lint
step clang-tidy check_c

if [ -n "$failed" ]; then
    echo "lint: failed:$failed" >&2
    exit 1
fi
