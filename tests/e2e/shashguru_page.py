"""A client that behaves as ShashGuru's page does: it judges each network read alone."""

import json
import re

from serving import JSON


def network_reads(server, path, body):
    """The body as it arrives. Chunks that arrive together are one read, as in a browser."""
    payload = json.dumps(body).encode()
    headers = {"Host": "localhost", "Connection": "close", "Content-Length": len(payload), **JSON}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    with server.socket() as client:
        client.sendall(f"POST {path} HTTP/1.1\r\n{head}\r\n".encode() + payload)
        arrivals = list(iter(lambda: client.recv(1 << 20), b""))
    head, _, arrivals[0] = arrivals[0].partition(b"\r\n\r\n")
    if not head.startswith(b"HTTP/1.1 200"):
        return None
    reads, pending = [], b""
    for arrival in arrivals:
        pending += arrival
        read = b""
        while size_line := re.match(rb"([0-9A-Fa-f]+)\r\n", pending):
            end = size_line.end() + int(size_line[1], 16)
            if len(pending) < end + 2:
                break
            read += pending[size_line.end() : end]
            pending = pending[end + 2 :]
        reads.append(read.decode())
    return reads


class Page:
    def __init__(self, server, base="/backend"):
        self.server = server
        self.base = base
        self.messages = []

    def analyse(self, fen):
        return self.receive("analysis", {"fen": fen})

    def ask(self, question):
        self.messages.append({"role": "user", "content": question})
        return self.receive("response", self.messages)

    def receive(self, route, body):
        reads = network_reads(self.server, f"{self.base}/{route}", body)
        text = f"Error: unable to fetch {route}." if reads is None else self.parse(reads)
        self.messages.append({"role": "assistant", "content": text})
        return text

    def parse(self, reads):
        text, started = "", False
        for read in reads:
            if "[PROMPT_END]" in read:
                prompt = json.loads(read.split("[PROMPT_END]")[0])["prompt"]
                self.messages.append({"role": "system", "content": prompt, "hidden": True})
            if "[START_STREAM]" in read:
                started = True
            elif started:
                text += read.replace("[END_STREAM]", "")
                if "[END_STREAM]" in read:
                    break
        return text.strip()
