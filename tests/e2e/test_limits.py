"""Each limit of docs/limits.md that a command can meet is refused by name, in little memory."""

import pytest
from confinement import MEGABYTE, cap

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
KINGS = "4k3/8/8/8/8/8/8/R3K3 w - -"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
TREE_HEAD = "move,reply,probability,rank\n"


def tree_of(moves):
    return TREE_HEAD + "".join(f"m{number},r,1,1\n" for number in range(moves))


# The command, what makes its standard input, and a part of the refusal.
TEXTS = {
    "position line": ("explain -", lambda: "x" * (MEGABYTE + 1), "1048576 bytes"),
    "fen": ("pgn -", lambda: f'[FEN "{KINGS}{" " * 1024}0 1"]\n*', "1024"),
    "epd": ("explain -", lambda: f'{KINGS} id "{"x" * 8192}";', "8192"),
    "halfmove clock": ("explain -", lambda: f"{KINGS} 20001 1", "20000"),
    "move number": ("explain -", lambda: f"{KINGS} 0 100001", "100000"),
    "file line": ("pgn -", lambda: "e4 " + " " * 8 * MEGABYTE, "8 MB"),
    "main line": ("pgn -", lambda: SHUFFLE * 7501, "30000 plies"),
    "all moves": ("pgn -", lambda: "e4 " + f"({SHUFFLE * 250})\n" * 1001, "1000000 moves"),
    "nesting": ("pgn -", lambda: "e4 " + "(d4 " * 501 + ")" * 501, "500"),
    "tags": ("pgn -", lambda: "".join(f'[T{n} "x"]\n' for n in range(501)) + "\ne4 *", "500"),
    "comment": ("pgn -", lambda: "e4 {" + "x" * (MEGABYTE + 1) + "} *", "1 MB"),
    "all text": ("pgn -", lambda: SHUFFLE.replace(" ", f" {{{'x' * 10**6}}}\n") * 5, "16 MB"),
    "glyphs": ("pgn -", lambda: "e4 " + "".join(f"${n} " for n in range(10, 20)), "9 annotation"),
    "commentary": ("check e4 -", lambda: "x " * 32769, "65536 bytes"),
    "puzzle": ("motifs -", lambda: f"a,{START},{SHUFFLE * 11}\n", "39 moves"),
    "tree nodes": ("tree -", lambda: tree_of(125001), "250000 nodes"),
    "tree name": ("tree -", lambda: TREE_HEAD + "x" * 201 + ",r,1,1\n", "200 bytes"),
    "tree columns": ("tree -", lambda: "rank," + "move,reply," * 40 + "\n1" + ",a" * 80, "columns"),
    "tree nesting": ("tree -", lambda: '{"children": [' * 1100, "1000 moves deep"),
    "tree drawing": ("tree - --svg -", lambda: tree_of(2501), "5000 nodes"),
}

# The command, the size of the file that follows it, and a part of the refusal.
FILES = {
    "experience": ("experience show", 1024 * MEGABYTE + 1, "1073741824 bytes"),
    "network": ("bench --network", 128 * MEGABYTE + 1, "134217728 bytes"),
    "human model": ("predict e4 --weights", 16 * MEGABYTE + 1, "16777216 bytes"),
    "commentary": ("check e4", 1024 * MEGABYTE, "65536 bytes"),
}

ARGUMENTS = {
    "question": ("ask e4 " + "x" * 501, "500 bytes"),
    "tries": ("chances e4" + " --move e5" * 5, "at most 4"),
    "edits": ("tree -" + " --set a=1" * 65, "at most 64"),
    "options": ("explain e4" + " --option Hash=1" * 65, "at most 64"),
    "outputs": ("report - --all-players" + " -o -" * 9, "at most 8"),
    "perft": ("perft startpos 21", "0 to 20"),
    "men": ("tablebase probe startpos", "men"),
    "memory": ("explain e4 --hash 1000000", "memory"),
}


def refusal(kibitz, *arguments, **options):
    result = kibitz(*arguments, status=None, preexec_fn=cap, **options)
    assert result.returncode in (1, 2)
    return result.stderr


@pytest.mark.parametrize("name", TEXTS)
def test_a_text_past_a_limit(kibitz, name):
    command, make, cause = TEXTS[name]
    assert cause in refusal(kibitz, *command.split(), stdin=make())


@pytest.mark.parametrize("name", FILES)
def test_a_file_past_a_limit_is_not_read(kibitz, tmp_path, name):
    command, size, cause = FILES[name]
    with (tmp_path / "large").open("wb") as sparse:
        sparse.truncate(size)
    assert cause in refusal(kibitz, *command.split(), tmp_path / "large")


@pytest.mark.parametrize("name", ARGUMENTS)
def test_arguments_past_a_limit(kibitz, name):
    command, cause = ARGUMENTS[name]
    assert cause in refusal(kibitz, *command.split())
