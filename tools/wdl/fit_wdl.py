#!/usr/bin/env python3
"""Fits the win, draw and loss model to kibitz's own games, and rewrites its header."""

import argparse
import itertools
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
from match_games import player_name, read_samples
from win_model import (
    LOSS,
    MATERIAL_MAX,
    MATERIAL_MIN,
    FitError,
    Model,
    Samples,
    fit,
    powers,
    read_header,
    write_header,
)

ROOT = Path(__file__).resolve().parents[2]
MIN_GAMES = 100
UNBALANCED_SHARE = 0.25
SCORE_BANDS = (0, 15, 35, 60, 90, 110, 140, 180, 250, 400)
ONE_PAWN_BAND = (90, 110)
ADJUDICATION = ("--resign", "4,700", "--draw", "60,10,5")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("pgn", nargs="*", type=Path, help="games from kibitz-match; without any, it plays them")
    add("--model", type=Path, default=ROOT / "src/eval/wdl_model.h", help="the header")
    add("--dry-run", action="store_true", help="leave the header as it is")
    add = parser.add_argument_group("self-play").add_argument
    add("--build", type=Path, default=ROOT / "build", help="a CMake build with the tools")
    add("--games", type=int, default=2000, help="default: %(default)s")
    add("--nodes", type=int, default=20000, help="for each move; default: %(default)s")
    add("--concurrency", type=int, default=1, help="default: %(default)s")
    add("--openings", type=Path, help="EPD or PGN; default: random openings")
    add("--unbalanced", type=Path, help="openings that favour one side, for a quarter of the games")
    return parser.parse_args()


def play_match(
    arguments: argparse.Namespace, in_force: Model, openings: Path | None, games: int
) -> Path:
    """Goes on from where an earlier run with the same engine and settings stopped."""
    build: Path = arguments.build
    engine = (build / "kibitz").resolve()
    # With equal limits the two games of a pair would be the same game.
    limits = ["--nodes1", str(arguments.nodes), "--nodes2", str(arguments.nodes * 21 // 20 + 1)]
    settings = ["--name", player_name(in_force), *limits, *ADJUDICATION]
    if openings:
        settings += ["--openings", str(openings)]
    pgn = build / f"wdl-{zlib.crc32(engine.read_bytes() + repr(settings).encode()):08x}.pgn"
    print(f"Playing into {pgn}", file=sys.stderr)
    size = ["--games", str(games), "--concurrency", str(arguments.concurrency)]
    match = [build / "kibitz-match", engine, engine, *settings, *size, "--pgn", pgn, "--resume"]
    subprocess.run([str(word) for word in match], check=True)
    return pgn


def play_games(arguments: argparse.Namespace, in_force: Model) -> list[Path]:
    # The scores can be read back only if the engine was built from the header as it is now.
    targets = ["--target", "kibitz", "kibitz-match"]
    subprocess.run(["cmake", "--build", arguments.build, *targets], check=True)
    if not arguments.unbalanced:
        return [play_match(arguments, in_force, arguments.openings, arguments.games)]
    # Level openings alone hardly show what a lead is worth while the board is still full.
    unbalanced_games = 2 * max(round(arguments.games * UNBALANCED_SHARE / 2), 1)
    return [
        play_match(arguments, in_force, arguments.unbalanced, unbalanced_games),
        play_match(arguments, in_force, arguments.openings, arguments.games - unbalanced_games),
    ]


def print_curves(model: Model) -> None:
    print("Material  Midpoint  Spread")
    materials = np.linspace(MATERIAL_MAX, MATERIAL_MIN, 5).round()
    for material, basis in zip(materials, powers(materials), strict=True):
        print(f"{material:8.0f}  {basis @ model.midpoint:8.1f}  {basis @ model.spread:6.1f}")


def print_calibration(model: Model, samples: Samples) -> None:
    """Every position is seen from the side that the score favours."""
    value = np.abs(samples.value)
    result = np.where(samples.value < 0, LOSS - samples.result, samples.result)
    centipawns = value / model.value_of_centipawn(samples.material)
    predicted = model.chances(samples.material, value) * 100
    observed = np.eye(3)[result] * 100
    one_pawn = "no positions"
    print("\n                         Predicted %         Observed %")
    print("Score      Positions    win  draw  loss    win  draw  loss")
    for low, high in itertools.pairwise(SCORE_BANDS):
        band = (centipawns >= low) & (centipawns < high)
        if not band.any():
            continue
        shares = [
            " ".join(f"{share:5.1f}" for share in table[band].mean(axis=0))
            for table in (predicted, observed)
        ]
        print(f"{low / 100:.2f}-{high / 100:.2f}  {band.sum():9}  {shares[0]}  {shares[1]}")
        if (low, high) == ONE_PAWN_BAND:
            one_pawn = f"{observed[band, 0].mean():.1f}% of {band.sum()} positions"
    print(f"\nWins at +1.00: {one_pawn}")


def run(arguments: argparse.Namespace) -> None:
    in_force = read_header(arguments.model)
    samples, games = read_samples(arguments.pgn or play_games(arguments, in_force), in_force)
    if games < MIN_GAMES:
        raise FitError(f"a fit needs at least {MIN_GAMES} games with scores, and there are {games}")
    model = fit(samples)
    origin = f"Fitted to {len(samples.value)} positions from {games} games."
    print(origin, end="\n\n")
    print_curves(model)
    print_calibration(model, samples)
    print(
        f"Log-likelihood a position: {model.log_likelihood(samples):.4f}"
        f" (before: {in_force.log_likelihood(samples):.4f})"
    )
    if not arguments.dry_run:
        write_header(arguments.model, model, origin)
        print(f"Wrote {arguments.model}. Build again to use it.")


def main() -> int:
    try:
        run(parse_arguments())
    except (FitError, OSError, subprocess.CalledProcessError) as error:
        print(f"fit_wdl: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
