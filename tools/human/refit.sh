#!/bin/sh
# Fits all the models of human play afresh. Run it from the project's root.
# usage: refit.sh CACHE_FOLDER [FLAGS] GAMES...
set -eu

cache=$1
shift
mkdir -p "$cache"
build/kibitz-human extract --cache "$cache" "$@"
build/kibitz-human train --cache "$cache" --output models/human.model "$@"
build/kibitz-human correct --model models/human.model --output src/human/second_look_weights.h "$@"
build/kibitz-human outcomes --output src/human/outcome_weights.h "$@"
