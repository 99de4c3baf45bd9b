#!/bin/sh
# Usage: train.sh FOLDER [TRAINER OPTION...]
# Trains FOLDER/kibitz.net at low priority, resuming from the checkpoint there if it exists.
set -eu
folder=$1
shift
mkdir -p "$folder"

if [ ! -f "$folder/teacher.nnue" ]; then
    (cd "$folder" && echo "export_net teacher.nnue" | PATH="$PATH:/usr/games" stockfish)
fi

exec nice "$(dirname "$0")/../../build/kibitz-train" train --teacher "$folder/teacher.nnue" \
    --checkpoint "$folder/kibitz.checkpoint" --output "$folder/kibitz.net" "$@"
