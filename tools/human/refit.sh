#!/bin/sh
# Trains models/human.model and the outcomes between people afresh. Run it from the project's root.
# usage: refit.sh CACHE_FOLDER [FLAGS] GAMES...
set -eu

cache=$1
shift
mkdir -p "$cache"
build/kibitz-human extract --cache "$cache" "$@"
build/kibitz-human train --cache "$cache" --output models/human.model "$@"
build/kibitz-human evaluate --cache "$cache" --model models/human.model
build/kibitz-human outcomes --output src/human/outcome_weights.h "$@"
