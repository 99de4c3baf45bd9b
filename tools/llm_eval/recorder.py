"""A proxy on loopback that notes what the model wrote: kibitz never shows what it withheld."""

import json
import threading
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

MODEL_NAME = "local"
REPLY_SECONDS = 1800


@dataclass
class Recorder:
    url: str = ""
    pieces: list[str] = field(default_factory=list)

    def take_reply(self) -> str:
        reply = "".join(self.pieces)
        self.pieces.clear()
        return reply


def post_json(url: str, body: bytes) -> Any:
    request = urllib.request.Request(url, body, {"Content-Type": "application/json"})
    return urllib.request.urlopen(request, timeout=REPLY_SECONDS)


def post_chat(url: str, body: bytes) -> Any:
    return post_json(url + "/v1/chat/completions", body)


def text_of_event(line: bytes) -> str:
    if not line.startswith(b"data: {"):
        return ""
    choices = json.loads(line.removeprefix(b"data: ")).get("choices")
    return (choices[0]["delta"].get("content") or "") if choices else ""


@contextmanager
def record(upstream: str) -> Iterator[Recorder]:
    recorder = Recorder()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            with post_chat(upstream, self.rfile.read(int(self.headers["Content-Length"]))) as reply:
                self.send_response(200)
                self.end_headers()
                try:
                    for line in reply:
                        recorder.pieces.append(text_of_event(line))
                        self.wfile.write(line)
                except ConnectionError:
                    pass  # kibitz hangs up once every claim has been said

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        recorder.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield recorder
        finally:
            server.shutdown()
