#!/bin/sh
# Usage: scripts/with-tsan.sh COMMAND...
# Runs a command whose programs were built with ThreadSanitizer.
set -eu
export TSAN_OPTIONS="halt_on_error=1 ${TSAN_OPTIONS:-}"

# Its runtime cannot start under the wide address randomisation of newer kernels.
if setarch -R true 2>/dev/null; then
    exec setarch -R "$@"
fi
exec "$@"
