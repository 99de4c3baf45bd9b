#!/bin/sh
# Usage: scripts/require.sh GROUP...
# Makes sure that what the groups need is there. On Debian, Ubuntu and their kin it installs what is
# missing; elsewhere, or with KIBITZ_NO_INSTALL=1, it names it. Python packages go into .venv,
# and those of the page into web/node_modules.
set -eu
cd "$(dirname "$0")/.."
PATH=$PATH:/usr/games:/usr/sbin

missing=""
requirements=""
wants_node_packages=""

# need PACKAGE PROBE...: the probe decides, so that software installed by other means counts.
need() {
    package=$1
    shift
    if ! "$@" >/dev/null 2>&1; then
        case "$missing " in
        *" $package "*) ;;
        *) missing="$missing $package" ;;
        esac
    fi
}

# can_link COMPILER: a compiler is no use without its C library.
can_link() {
    printf '#include <stdio.h>\nint main(void) { return 0; }\n' | $1 -x c -o /dev/null -
}

has_header() {
    printf '#include <%s>\n' "$1" | ${CC:-cc} -x c -fsyntax-only -
}

has_llvm_tool() {
    command -v "$1-14" || command -v "$1"
}

has_node() {
    node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)'
}

has_chromium() {
    test -x "${KIBITZ_CHROMIUM:-}" || command -v chromium || command -v chromium-browser ||
        command -v google-chrome
}

need_python() {
    need python3-venv python3 -c 'import ensurepip, venv'
    requirements="$requirements $1"
}

need_group() {
    case $1 in
    build)
        need build-essential can_link "${CC:-cc}"
        need cmake command -v cmake
        need ninja-build command -v ninja
        need pkg-config command -v pkg-config
        need libcurl4-openssl-dev pkg-config --exists libcurl
        need libfathom-dev has_header tbprobe.h
        need libjansson-dev pkg-config --exists jansson
        need libmicrohttpd-dev pkg-config --exists libmicrohttpd
        need libsqlite3-dev pkg-config --exists sqlite3
        need libzstd-dev pkg-config --exists libzstd
        need zlib1g-dev pkg-config --exists zlib
        need pgn-extract command -v pgn-extract # for its opening names
        ;;
    page)
        need nodejs has_node
        need npm command -v npm
        wants_node_packages=yes
        ;;
    browser)
        need chromium has_chromium
        ;;
    unit)
        need libcmocka-dev pkg-config --exists cmocka
        ;;
    peers)
        need stockfish command -v stockfish
        need ethereal-chess command -v ethereal-chess
        need pgn-extract command -v pgn-extract
        need zstd command -v zstd
        need_python base
        ;;
    bench)
        need_group peers
        need time test -x /usr/bin/time
        ;;
    test)
        need_group unit
        need_group peers
        need polyglot command -v polyglot
        need gaviotatb test -d /usr/share/gaviotatb
        need groff-base command -v groff
        need fish command -v fish
        need zsh command -v zsh
        need_python test
        ;;
    lint)
        need clang-format has_llvm_tool clang-format
        need clang-tidy has_llvm_tool clang-tidy
        need shellcheck command -v shellcheck
        need_python lint
        ;;
    fuzz)
        need clang command -v clang
        need libclang-rt-dev can_link "clang -fsanitize=address"
        ;;
    llm)
        need zstd command -v zstd
        need_python llm
        ;;
    package)
        need dpkg-dev command -v dpkg-shlibdeps
        need file command -v file
        ;;
    deploy)
        need nginx-light command -v nginx
        need prometheus command -v prometheus
        need slurmctld command -v slurmctld
        need slurmd command -v slurmd
        need slurm-client command -v sbatch
        ;;
    portability)
        need gcc-aarch64-linux-gnu command -v aarch64-linux-gnu-gcc
        need libc6-dev-arm64-cross can_link aarch64-linux-gnu-gcc
        need qemu-user command -v qemu-aarch64
        ;;
    *)
        echo "require.sh: there is no group '$1'" >&2
        exit 2
        ;;
    esac
}

find_missing() {
    missing=""
    requirements=""
    for group in "$@"; do
        need_group "$group"
    done
}

give_up() {
    echo "These packages are missing (by their Debian names):$missing" >&2
    echo "$1" >&2
    case "$missing " in
    *" nodejs "* | *" npm "*)
        echo "The page needs Node.js 18 or later. To build without it, add PAGE=OFF to make." >&2
        ;;
    esac
    exit 1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    else
        sudo "$@"
    fi
}

is_offered() {
    LC_ALL=C apt-cache policy "$1" | grep -q 'Candidate: [0-9]'
}

install_missing() {
    if [ -n "${KIBITZ_NO_INSTALL:-}" ] || ! command -v apt-get >/dev/null; then
        give_up "Install them with your system's package manager, and run make again."
    fi
    if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
        give_up "Run this as root, then make again: apt-get install$missing"
    fi
    echo "Installing:$missing"
    # One stale source should not stop an installation that does not need it.
    as_root apt-get update -qq || true
    set --
    for package in $missing; do
        # Releases of these format and warn differently, and the tree is kept clean for 14.
        case $package in
        clang-*) if is_offered "$package-14"; then package=$package-14; fi ;;
        esac
        set -- "$@" "$package"
    done
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "$@" || give_up "They could not be installed."
}

install_requirements() {
    if ! .venv/bin/python -c 'import pip' 2>/dev/null; then
        python3 -m venv --clear .venv
    fi
    pins=$(cat requirements/*.txt | cksum)
    for name in $requirements; do
        stamp=.venv/$name.installed
        if [ "$(cat "$stamp" 2>/dev/null)" != "$pins" ]; then
            .venv/bin/python -m pip install -q --disable-pip-version-check -r "requirements/$name.txt"
            echo "$pins" >"$stamp"
        fi
    done
}

install_node_packages() {
    pins=$(cksum <web/package-lock.json)
    stamp=web/node_modules/.installed
    if [ "$(cat "$stamp" 2>/dev/null)" != "$pins" ]; then
        echo "Installing the page's packages"
        npm --prefix web ci --include=dev --loglevel=error
        echo "$pins" >"$stamp"
    fi
}

find_missing "$@"
if [ -n "$missing" ]; then
    install_missing
    find_missing "$@"
    if [ -n "$missing" ]; then
        give_up "They were installed, but still cannot be used. Check CC and PKG_CONFIG_PATH."
    fi
fi
if [ -n "$requirements" ]; then
    install_requirements
fi
if [ -n "$wants_node_packages" ]; then
    install_node_packages
fi
