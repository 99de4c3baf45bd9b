"""A chat-completion server on loopback that answers from a script. It answers a GET alike."""

import json
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DONE = b"data: [DONE]\n\n"


@dataclass
class Reply:
    """Each piece is written on its own; a number among them is a pause, in seconds."""

    pieces: Iterable
    status: int = 200
    headers: dict = field(default_factory=dict)


def event(value):
    return b"data: " + json.dumps(value).encode() + b"\n\n"


def chunk(finish=None, **delta):
    return event({"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})


def saying(text, finish="stop"):
    pieces = [chunk(content=text[at : at + 3]) for at in range(0, len(text), 3)]
    return Reply([*pieces, chunk(finish), DONE])


class MockModel(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies = []
        self.requests = []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({"path": self.path, "headers": self.headers, "body": body})
        self.do_GET()

    def do_GET(self):
        replies = self.server.replies
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        self.send_response(reply.status)
        for name, value in reply.headers.items():
            self.send_header(name, value)
        self.end_headers()
        try:
            for piece in reply.pieces:
                if isinstance(piece, bytes):
                    self.wfile.write(piece)
                else:
                    time.sleep(piece)
        except ConnectionError:
            pass

    def log_message(self, *arguments):
        pass
