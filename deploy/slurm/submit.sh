#!/bin/sh
# Usage: submit.sh GAMES FOLDER SHARDS [REVIEW FLAG...]
# Reviews GAMES as a Slurm job array, into FOLDER/reviews.json. Give the same command again to redo
# whatever is missing. KIBITZ names the program; sbatch reads SBATCH_PARTITION and its kin.
set -eu
if [ $# -lt 3 ]; then
    echo "Usage: submit.sh GAMES FOLDER SHARDS [REVIEW FLAG...]" >&2
    exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
games=$1
folder=$2
shards=$3
shift 3

# Finished shards are not redone, so they must come from these games and flags.
checksum=$(cksum <"$games")
job="games with the checksum and size $checksum, and the flags: $*"
mkdir -p "$folder"
if [ ! -e "$folder/job.txt" ]; then
    printf '%s\n' "$job" >"$folder/job.txt"
elif [ "$(cat "$folder/job.txt")" != "$job" ]; then
    echo "submit.sh: $folder holds a review of other games, or with other flags: see its job.txt." >&2
    echo "Choose another folder." >&2
    exit 1
fi

array=$(sbatch --parsable --job-name=kibitz-review --array="1-$shards" --requeue \
    --cpus-per-task="${KIBITZ_CPUS:-1}" --open-mode=append --output="$folder/shard-%a.log" \
    "$here/review-shard.sh" "$games" "$folder" "$shards" "$@")
# After any ending, so that the merge's log names the shards that failed.
merge=$(sbatch --parsable --job-name=kibitz-merge --dependency="afterany:${array%%;*}" \
    --output="$folder/merge.log" "$here/merge.py" "$folder" "$shards")
echo "array $array, merge $merge"
