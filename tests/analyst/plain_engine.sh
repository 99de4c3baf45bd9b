#!/bin/sh
# Stockfish with its MultiPV and WDL options hidden.
PATH=$PATH:/usr/games
stockfish | sed -u '/^option name MultiPV /d; /^option name UCI_ShowWDL /d'
