"""Real daemons on loopback, for the checks of deploy/. `make deploy-check` runs those."""

import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

DEPLOY = Path(__file__).resolve().parents[3] / "deploy"
HANG_SECONDS = 120


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(condition):
    deadline = time.monotonic() + HANG_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return result


@contextmanager
def daemon(*command, port, **options):
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            wait_for(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None, f"{command[0]} did not start"
            yield process
        finally:
            process.terminate()
