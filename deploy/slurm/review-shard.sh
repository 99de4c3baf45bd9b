#!/bin/sh
# Usage: review-shard.sh GAMES FOLDER SHARDS [REVIEW FLAG...]
# One task of the array that submit.sh starts. If it is killed and run again, it goes on from the
# games that it had saved. Its output appears only once it is whole.
set -eu
games=$1
shards=$3
part=$2/shard-$SLURM_ARRAY_TASK_ID-of-$shards.json
shift 3

# A broken game gives the status 1, but is in the output with its error.
[ -e "$part" ] || "${KIBITZ:-kibitz}" review "$games" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
    --threads "${SLURM_CPUS_PER_TASK:-1}" --output "$part" "$@" || [ -e "$part" ]
