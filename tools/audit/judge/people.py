"""What players of a rating would play, and how their games end: docs/human-model.md."""

import re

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


@check("human_choice", "found hidden missed missed_for_rare hidden_missed")
def human_choice(claim: Claim) -> None:
    check_figures(claim)
    assert claim.board.turn == claim.side
    assert claim.board.legal_moves.count() > 1
    assert (claim.details["percent"] == 0) == claim.variant.startswith("hidden")


@check("human_outcome", "open one_sided")
def human_outcome(claim: Claim) -> None:
    check_figures(claim)
    assert claim.details["win_percent"] >= claim.details["loss_percent"]
    assert not claim.board.has_insufficient_material(claim.side)
