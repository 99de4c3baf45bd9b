"""A full disk, a closed pipe, Ctrl-C and a protected place lose nothing, and say what happened."""

import os
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from experience_files import record, write
from serving import Server, wait_until
from uci_process import converse

GAME = '[White "Anna"]\n[Black "Ben"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n'
TREE = "move,reply,probability,rank\nKf4,Ke2,70%,5\nKf4,Kg2,30%,1\n"
ENDING = "8/8/8/4k3/8/8/8/KQ6 w - - 0 1"
QUICK = "--nodes 200 --threads 1"

# Each is followed by the name of the file to write.
WRITERS = [
    f"explain in.pgn --at 2 {QUICK} --svg",
    f"review in.pgn {QUICK} -o",
    f"report in.pgn --all-players {QUICK} -o",
    f"chances in.pgn --at 2 --replies 1 {QUICK} --export",
    "tree in.csv --dot",
    "book build in.pgn -o",
    "db export --db in.db --position in.pgn -o",
]
each_writer = pytest.mark.parametrize("writer", WRITERS, ids=lambda text: text.split()[0])


@pytest.fixture(scope="module")
def inputs(kibitz, tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    (folder / "in.pgn").write_text(GAME)
    (folder / "in.csv").write_text(TREE)
    (folder / "out").write_text("earlier")
    kibitz("db", "import", "in.pgn", "--db", "in.db", cwd=folder)
    return folder


@pytest.fixture(autouse=True)
def home(inputs, tmp_path, monkeypatch):
    shutil.copytree(inputs, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_CACHE_HOME", "XDG_DATA_HOME", "KIBITZ_DB"):
        monkeypatch.delenv(name, raising=False)
    yield tmp_path
    tmp_path.chmod(0o700)


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def limit_files(size=10):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


@pytest.fixture(scope="module")
def as_user(kibitz):
    """Runs kibitz bound by permissions, as root otherwise is not."""
    prefix = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"]
    if os.geteuid() != 0:
        prefix = []
    elif not shutil.which("setpriv") or subprocess.run([*prefix, "true"], check=False).returncode:
        pytest.skip("root cannot give up its rights here")
    return lambda *arguments: subprocess.run(
        [*prefix, kibitz.path, *arguments], capture_output=True, text=True, check=False
    )


@each_writer
def test_a_full_disk_keeps_the_old_file_and_leaves_no_litter(kibitz, writer):
    before = contents()
    result = kibitz(*writer.split(), "out", status=1, preexec_fn=limit_files)
    assert "File too large" in result.stderr
    assert contents() == before


@pytest.mark.parametrize("room", [10, 100_000], ids=["none", "for the tables alone"])
@pytest.mark.parametrize("database", ["new.db", "in.db"])
def test_a_failed_import_leaves_no_empty_database(kibitz, database, room):
    Path("long.pgn").write_text("1. d4 {" + "x" * 200_000 + "} *")
    before = contents()
    result = kibitz(
        *f"db import long.pgn --db {database}".split(),
        status=1,
        preexec_fn=lambda: limit_files(room),
    )
    assert f"cannot use {database}" in result.stderr
    assert contents() == before


def test_a_failed_first_merge_leaves_no_empty_file(kibitz):
    write(Path("in.exp"), record("", "e2e4"))
    before = contents()
    result = kibitz(
        "experience", "merge", "in.exp", "-o", "new.exp", status=1, preexec_fn=limit_files
    )
    assert "File too large" in result.stderr
    assert contents() == before


def test_a_full_disk_keeps_the_finished_games(kibitz):
    review = ["review", "in.pgn", *QUICK.split(), "--state", "state"]
    with Path("/dev/full").open("w") as full:
        said = subprocess.run(
            [kibitz.path, *review], stdout=full, stderr=subprocess.PIPE, text=True, check=False
        ).stderr
    assert "No space left" in said
    assert "saved in state" in said
    assert "games finished earlier: 1" in kibitz(*review).stderr


@pytest.mark.parametrize("left", ["kibitz j", "kibitz journal 1"])
def test_a_state_that_a_full_disk_cut_short_is_begun_again(kibitz, left):
    Path("state").write_text(left)
    assert "Qxf7#" in kibitz("review", "in.pgn", *QUICK.split(), "--state", "state").stdout


@each_writer
def test_a_protected_file_is_refused(as_user, writer):
    Path("out").chmod(0o444)
    before = contents()
    result = as_user(*writer.split(), "out")
    assert result.returncode == 1
    assert "cannot write out: Permission denied" in result.stderr
    assert contents() == before


def test_a_read_only_home_costs_only_the_cache_and_the_default_database(as_user, home):
    home.chmod(0o555)
    result = as_user("explain", ENDING, *QUICK.split())
    assert (result.returncode, "mate" in result.stdout) == (0, True)
    assert "tables are not being kept" in result.stderr
    result = as_user("db", "import", "in.pgn")
    assert (result.returncode, "Permission denied" in result.stderr) == (1, True)
    assert "1 game" in as_user("db", "info", "--db", "in.db").stdout


NOT_KEPT = "note: tables are not being kept"


def test_the_engine_says_once_that_its_cache_cannot_be_written(kibitz):
    Path(".cache").write_text("in the way")
    lines = converse(kibitz, {}, f"position fen {ENDING}", "go depth 1", "go depth 1")
    assert sum(line.startswith(f"info string {NOT_KEPT}") for line in lines) == 1
    assert lines[-1].startswith("bestmove")


def test_the_server_says_once_that_its_cache_cannot_be_written(kibitz):
    Path(".cache").write_text("in the way")
    with Server(kibitz, "--quiet") as server:
        wait_until(lambda: server.post("/api/v1/tablebase", {"fen": ENDING}).status == 200)
        wait_until(lambda: NOT_KEPT in server.stderr())
        assert server.get("/healthz").status == server.get("/healthz").status == 200
        assert server.stderr().count(NOT_KEPT) == 1


@each_writer
def test_a_link_stays_a_link_and_a_private_file_private(kibitz, writer):
    Path("out").chmod(0o600)
    Path("link").symlink_to("out")
    kibitz(*writer.split(), "link")
    assert Path("link").is_symlink()
    assert Path("out").read_bytes() != b"earlier"
    assert Path("out").stat().st_mode & 0o777 == 0o600


@each_writer
def test_a_pipe_is_written_and_not_replaced(kibitz, writer):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    kibitz(*writer.split(), "pipe")
    assert Path("pipe").is_fifo()
    assert os.read(reader, 1)
    os.close(reader)


@each_writer
def test_an_input_is_not_written_over(kibitz, writer):
    Path("link").symlink_to("in.csv" if "in.csv" in writer else "in.pgn")
    before = contents()
    assert "is an input" in kibitz(*writer.split(), "link", status=2).stderr
    assert contents() == before


@pytest.mark.parametrize("name", ["a.pgn", "a.pgn.gz", "A.PGN.ZST"])
def test_a_book_does_not_replace_the_first_of_several_files_of_games(kibitz, name):
    assert "a name for games" in kibitz("book", "build", "-o", name, "in.pgn", status=2).stderr


def test_notes_do_not_land_in_a_file_when_standard_error_is_closed(kibitz):
    Path("in.pgn").write_text("1. e4 e4 *\n\n" + GAME)
    kibitz("book", "build", "in.pgn", "-o", "expected", status=1)
    kibitz("book", "build", "in.pgn", "-o", "out", status=1, preexec_fn=lambda: os.close(2))
    assert Path("out").read_bytes() == Path("expected").read_bytes()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(
    ("command", "sign_of_work", "advice"),
    [
        ("book build - -o out", "out.unfinished", "as it was"),
        (f"review - {QUICK} -o out", "out.unfinished", "repeat the command"),
        (f"report - --all-players {QUICK} -o out", "out.unfinished", "repeat the command"),
        ("db import - --db new.db", "new.db", "repeat the command"),
    ],
)
def test_a_stop_says_what_is_left(kibitz, stop, command, sign_of_work, advice):
    with subprocess.Popen(
        [kibitz.path, *command.split()],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    ) as process:
        process.stdin.write(GAME * 2)
        process.stdin.flush()
        wait_until(Path(sign_of_work).exists)
        process.send_signal(stop)
        assert process.wait() == -stop
        assert advice in process.stderr.read()
    assert Path("out").read_text() == "earlier"
    assert not Path("out.unfinished").exists()
    kibitz(*command.split(), stdin=GAME)


def test_a_background_job_goes_on_through_ctrl_c(kibitz):
    with subprocess.Popen(
        [kibitz.path, "book", "build", "-", "-o", "out"],
        stdin=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),
    ) as process:
        wait_until(Path("out.unfinished").exists)
        process.send_signal(signal.SIGINT)
        process.communicate(GAME.encode())
    assert process.returncode == 0
    assert Path("out").read_bytes() != b"earlier"


def run_into_closed_pipe(kibitz, command):
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run(
        [kibitz.path, *command.split()], stdout=writing, stderr=subprocess.PIPE, check=False
    )
    os.close(writing)
    return result


@pytest.mark.parametrize(
    "command", [f"review in.pgn {QUICK}", "pgn in.pgn", "db export --db in.db", "tree in.csv"]
)
def test_a_closed_pipe_is_a_quiet_failure(kibitz, command):
    result = run_into_closed_pipe(kibitz, command)
    assert (result.returncode, result.stderr) == (1, b"")


@pytest.mark.parametrize("writer", [*WRITERS, f"report in.pgn --all-players {QUICK} -o - -o"])
def test_a_closed_pipe_costs_no_file(kibitz, writer):
    run_into_closed_pipe(kibitz, f"{writer} out")
    assert Path("out").read_bytes() != b"earlier"


def test_a_closed_pipe_says_where_unfinished_work_is(kibitz):
    result = run_into_closed_pipe(kibitz, f"review in.pgn {QUICK} --state state")
    assert b"saved in state" in result.stderr
