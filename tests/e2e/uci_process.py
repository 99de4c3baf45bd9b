"""A bare UCI conversation, for what a well-behaved client would never send."""

import queue
import subprocess
import threading
import time

HANG_SECONDS = 120  # only ever reached by a program that is stuck


class UciProcess:
    def __init__(self, path):
        self.process = subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.lines = queue.Queue()
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.reader.join()
        self.process.stdin.close()
        self.process.stdout.close()

    def _read(self):
        for line in self.process.stdout:
            self.lines.put(line.decode().rstrip("\n"))
        self.lines.put(None)

    def send(self, *commands):
        self.process.stdin.write("".join(command + "\n" for command in commands).encode())
        self.process.stdin.flush()

    def wait_for(self, prefix, seconds=HANG_SECONDS):
        """The lines up to and including the first that begins with `prefix`."""
        deadline = time.monotonic() + seconds
        lines = []
        while not lines or not lines[-1].startswith(prefix):
            lines.append(self.lines.get(timeout=max(0, deadline - time.monotonic())))
            assert lines[-1] is not None, f"ended without {prefix!r}: {lines[-5:]}"
        return lines

    def lines_within(self, seconds):
        time.sleep(seconds)
        return [self.lines.get() for _ in range(self.lines.qsize())]

    def finish(self):
        """Closes the input, checks for a clean exit, and returns the lines not yet read."""
        self.process.stdin.close()
        assert self.process.wait(HANG_SECONDS) == 0
        return list(iter(self.lines.get, None))


def set_options(options):
    """The commands that set them."""
    return [f"setoption name {name} value {value}" for name, value in options.items()]


def converse(kibitz, options, *commands, **run_options):
    """Sets the options, sends the commands all at once, and returns the replies."""
    script = "".join(command + "\n" for command in [*set_options(options), *commands])
    return kibitz(stdin=script, **run_options).stdout.splitlines()


def best_moves(lines):
    return [line.split()[1] for line in lines if line.startswith("bestmove")]


def errors(lines):
    return [line for line in lines if line.startswith("info string error")]


def has_searched(lines):
    return any(line.startswith("info depth") for line in lines)


def last_centipawns(lines):
    scored = [line for line in lines if " score cp " in line]
    return int(scored[-1].split(" score cp ")[1].split()[0])
