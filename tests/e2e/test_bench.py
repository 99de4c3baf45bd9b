"""`kibitz bench`, and the signature that shows whether a change altered the engine's play."""

import platform
from pathlib import Path

import chess

SIGNATURE = Path(__file__).parents[2] / "bench" / "signature.txt"


def host_kernels():
    """What the processor says that it can run, so that kibitz is not its own witness."""
    if platform.machine() == "aarch64":
        return ["scalar", "neon"]
    flags = Path("/proc/cpuinfo").read_text().split()
    needs = {"avx2": "avx2", "avx512": "avx512bw"}
    return ["scalar", *(kernel for kernel, flag in needs.items() if flag in flags)]


def test_the_signature_is_the_one_checked_in(kibitz):
    (result,) = kibitz.json("bench")
    assert result["nps"] > 0
    assert result["nodes"] == int(SIGNATURE.read_text()), "if play should change: make signature"


def test_every_kernel_of_this_machine_searches_the_same_nodes(kibitz):
    kernels = host_kernels()
    results = [kibitz.json("bench", "--depth", 7, "--kernel", name)[0] for name in kernels]
    assert [result["kernel"] for result in results] == kernels
    assert len({result["nodes"] for result in results}) == 1


def test_a_kernel_that_cannot_run_here_is_refused(kibitz):
    foreign = "avx2" if "neon" in host_kernels() else "neon"
    (refusal,) = kibitz.json("bench", "--kernel", foreign, status=1)
    assert foreign in refusal["error"]["message"]


def test_text_json_and_uci_agree(kibitz):
    nodes = kibitz.json("bench", "--depth", 4)[0]["nodes"]
    assert kibitz("bench", "--depth", 4).stdout.splitlines()[-1].startswith(f"{nodes} nodes ")
    assert kibitz(stdin="bench 4\nquit\n").stdout.startswith(f"{nodes} nodes ")
    assert kibitz.json("bench", "--depth", 4, "--classical")[0]["nodes"] != nodes


def test_the_positions_are_legal_and_distinct(kibitz):
    fens = kibitz("bench", "--positions").stdout.splitlines()
    assert len(set(fens)) == kibitz.json("bench", "--depth", 1, "--threads", 2)[0]["positions"]
    assert all(chess.Board(fen, chess960=True).is_valid() for fen in fens)
