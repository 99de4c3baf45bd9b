"""Starts `kibitz serve` on loopback and talks to it. Every reply is held to the OpenAPI file."""

import http.client
import json
import os
import re
import socket
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
SPEC = yaml.safe_load((ROOT / "docs" / "openapi.yaml").read_text())
HANG_SECONDS = 60  # only ever reached by a server that is stuck
JSON = {"Content-Type": "application/json"}
EXPLAIN = "/api/v1/explain"
SMALL_NODES = 20_000
SMALL_TABLE = ["--hash", 1]
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1"
# Outlasts every wait in a test, so an engine that comes free was cancelled.
ENDLESS = {"fen": "startpos", "time": 3_600_000}
PATIENT = ["--max-time", ENDLESS["time"]]


def resolve(item):
    if "$ref" not in item:
        return item
    target = SPEC
    for key in item["$ref"].split("/")[1:]:
        target = target[key]
    return target


def validate(value, schema):
    jsonschema.Draft202012Validator({**schema, "components": SPEC["components"]}).validate(value)


def described_content(path, status):
    """What the OpenAPI file promises for this reply, by media type; None for the page's files."""
    if path not in SPEC["paths"]:
        return (
            resolve(SPEC["components"]["responses"]["Refusal"])["content"]
            if status >= 400
            else None
        )
    (operation,) = resolve(SPEC["paths"][path]).values()
    responses = operation["responses"]
    return resolve(responses.get(str(status)) or responses["default"])["content"]


def read_events(lines):
    """Yields (name, data) from the lines of a stream, checking its framing and its schemas."""
    for line in lines:
        if line.startswith((b":", b"\n")):
            continue
        name = re.fullmatch(rb"event: (\w+)\n", line)[1].decode()
        data = json.loads(re.fullmatch(rb"data: (.*)\n", next(lines))[1])
        assert next(lines) == b"\n"
        yield name, data


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def error(self):
        return self.status, self.json["error"]["code"]

    @property
    def events(self):
        return list(read_events(iter(self.body.splitlines(keepends=True))))


def check_against_spec(path, reply):
    content = described_content(path, reply.status)
    if content is None:
        return
    media_type = reply.headers.get_content_type()
    described = content[media_type]
    if media_type == "application/json":
        validate(reply.json, described["schema"])
    elif media_type == "text/event-stream":
        events = reply.events
        for name, data in events:
            validate(data, described["x-events"][name])
        endings = [name for name, _ in events if name in ("done", "error")]
        assert endings == [events[-1][0]]


class Stream:
    """A streamed request that stays open until it is closed."""

    def __init__(self, server, path, body):
        self.connection = server.connect()
        self.connection.request("POST", path, json.dumps({**body, "stream": True}), JSON)
        self.response = self.connection.getresponse()
        assert self.response.status == 200
        self.events = read_events(iter(self.response.readline, b""))

    def until(self, wanted):
        return next(data for name, data in self.events if name == wanted)

    def close(self):
        self.response.close()
        self.connection.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def clean_environment(**variables):
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith("KIBITZ_")
    }
    return {**inherited, **variables}


class Server:
    """`with Server(kibitz, "--queue", 0) as server:` ends by checking that it stops cleanly."""

    def __init__(self, kibitz, *flags, preexec_fn=None, **variables):
        defaults = ["--port", 0, "--workers", 1, "--nodes", SMALL_NODES, *SMALL_TABLE, "--json"]
        self.log_file = tempfile.NamedTemporaryFile()  # noqa: SIM115 (closed on exit)
        self.process = subprocess.Popen(
            [kibitz.path, "serve", *map(str, [*defaults, *flags])],
            stdout=subprocess.PIPE,
            stderr=self.log_file,
            env=clean_environment(**variables),
            preexec_fn=preexec_fn,
        )
        announcement = json.loads(self.process.stdout.readline())
        self.url, self.port = announcement["url"], announcement["port"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            assert self.process.wait(HANG_SECONDS) == 0, self.stderr()
        finally:
            self.process.kill()
            self.process.stdout.close()
            self.log_file.close()

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=HANG_SECONDS)

    def socket(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=HANG_SECONDS)

    def request(self, method, path, body=None, headers=None):
        connection = self.connect()
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        reply = Reply(response.status, response.headers, response.read())
        connection.close()
        if method in ("GET", "POST") and reply.status != 304:
            check_against_spec(path, reply)
        return reply

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, body, headers=None):
        return self.request("POST", path, json.dumps(body), {**JSON, **(headers or {})})

    def result(self, path, body):
        reply = self.post(path, body)
        assert reply.status == 200, reply.body
        return reply.json

    def events(self, path, body):
        reply = self.post(path, {**body, "stream": True})
        assert reply.status == 200, reply.body
        return reply.events

    def stream(self, path, body):
        return Stream(self, path, body)

    def metrics(self):
        """Each sample by its name and labels, without the "kibitz_" in front."""
        lines = self.get("/metrics").body.decode().splitlines()
        samples = (line.rsplit(" ", 1) for line in lines if not line.startswith("#"))
        return {name.removeprefix("kibitz_"): float(value) for name, value in samples}

    def wait_for_metric(self, name, value):
        wait_until(lambda: self.metrics().get(name) == value)

    def stderr(self):
        return Path(self.log_file.name).read_text()


def wait_until(condition):
    deadline = time.monotonic() + HANG_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
