"""What players of a rating would play, and how their games end: docs/human-model.md."""

import re

import chess

from .claim import Claim, Register

check = Register()


def check_figures(claim: Claim) -> None:
    """Whether the shares are right is for `kibitz-human evaluate` to say."""
    shares = [share for name, share in claim.details.items() if name.endswith("percent")]
    assert all(share >= 0 for share in shares)
    assert sum(shares) <= 100
    assert 800 <= claim.details["rating"] <= 2600
    assert f"rated {claim.details['rating']}" in claim.text
    assert {int(share) for share in re.findall(r"(\d+)%", claim.text)} <= set(shares)


@check("human_choice", "found hidden missed missed_for_rare hidden_missed played divided")
def human_choice(claim: Claim) -> None:
    check_figures(claim)
    assert claim.board.turn == claim.side
    assert claim.board.legal_moves.count() > 1
    assert (claim.details["percent"] == 0) == claim.variant.startswith("hidden")
    found = claim.boards[1].peek()
    rivals = [claim.board.parse_uci(move) for move in claim.details.get("alternatives", [])]
    assert found not in rivals
    verb = "play" if claim.variant in ("played", "divided") else "find"
    assert re.search(rf"would {verb} [\d.]*{re.escape(claim.board.san(found))}[,.]", claim.text)
    if "missed" in claim.variant or claim.variant == "divided":
        assert claim.text.endswith(f"{claim.board.san(rivals[0])}.")
        assert (claim.details["played_percent"] == 0) == (claim.variant == "missed_for_rare")


@check("human_outcome", "open one_sided")
def human_outcome(claim: Claim) -> None:
    check_figures(claim)
    assert claim.details["win_percent"] >= claim.details["loss_percent"]
    assert not claim.board.has_insufficient_material(claim.side)
    assert f"{chess.COLOR_NAMES[claim.side].title()} wins" in claim.text
    if claim.board.has_insufficient_material(claim.enemy):
        assert claim.details["loss_percent"] == 0
