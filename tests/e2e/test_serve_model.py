"""The server with a language model, which is a mock on loopback."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from serving import EXPLAIN, HANG_SECONDS, SMALL_NODES, SMALL_TABLE, Server
from shashguru_page import Page

SCHOLAR = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
BODY = {"fen": SCHOLAR}
LIE = "Black's queen on a3 wins a rook."


class Parrot(BaseHTTPRequestHandler):
    """Tells one lie, then repeats the numbered facts of its prompt."""

    def do_POST(self):
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        self.server.prompts.append(messages)
        self.server.may_speak.wait(HANG_SECONDS)
        facts = re.findall(r"^\[\d+] .*$", messages[-1]["content"], re.MULTILINE)
        choices = [{"delta": {"content": f"{line}\n"}} for line in [LIE, *facts]]
        choices.append({"delta": {}, "finish_reason": "stop"})
        events = "".join(f"data: {json.dumps({'choices': [choice]})}\n\n" for choice in choices)
        self.send_response(self.server.status)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(f"{events}data: [DONE]\n\n".encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def model():
    with ThreadingHTTPServer(("127.0.0.1", 0), Parrot) as mock:
        mock.prompts, mock.status, mock.may_speak = [], 200, threading.Event()
        mock.flags = ["--llm", f"http://127.0.0.1:{mock.server_port}", "--model", "parrot"]
        mock.may_speak.set()
        threading.Thread(target=mock.serve_forever, args=[0.01]).start()
        yield mock
        mock.may_speak.set()
        mock.shutdown()


def test_the_model_speaks_through_the_gate_and_is_counted(kibitz, model):
    with Server(kibitz, *model.flags) as server:
        assert server.get("/api/v1/info").json["model"] == "parrot"
        result = server.result(EXPLAIN, BODY)
        speakers = [sentence["speaker"] for sentence in result["sentences"]]
        assert speakers[0] == "builtin"
        assert "a3" not in result["text"]
        metrics = server.metrics()
        assert metrics["gate_released_total"] == speakers.count("model") > 0
        assert metrics["gate_rejections_total"] == result["gate"]["withheld"] > 0
        assert metrics["model_first_token_seconds_count"] == 1
        streamed = [data for name, data in server.events(EXPLAIN, BODY) if name == "sentence"]
        assert streamed == result["sentences"]
        assert " ".join(Page(server).analyse(SCHOLAR).split()) == result["text"]
        flags = ["--nodes", SMALL_NODES, *SMALL_TABLE, *model.flags]
        assert kibitz.json("explain", SCHOLAR, *flags) == [result]


def test_a_request_can_decline_the_model(kibitz, model):
    with Server(kibitz, *model.flags) as server:
        assert "sentences" not in server.result(EXPLAIN, {**BODY, "voice": "builtin"})
        assert model.prompts == []


def test_the_chat_reaches_the_model(kibitz, model):
    history = [{"role": "user", "content": "Hello, Ruy"}, {"role": "assistant", "content": "Hi"}]
    with Server(kibitz, *model.flags) as server:
        server.events("/api/v1/ask", {**BODY, "question": "Why not Nf6?", "history": history})
        assert "Hello, Ruy" in json.dumps(model.prompts)


def test_a_slow_model_holds_no_engine_and_is_dropped_with_its_client(kibitz, model):
    model.may_speak.clear()
    with Server(kibitz, *model.flags, "--queue", 0, "--llm-timeout", 3_600_000) as server:
        with server.stream(EXPLAIN, BODY) as stream:
            assert stream.until("sentence")["speaker"] == "builtin"
            assert server.post(EXPLAIN, {"fen": "e4", "voice": "builtin"}).status == 200
        server.wait_for_metric(f'requests_total{{route="{EXPLAIN}",status="499"}}', 1)
        metrics = server.metrics()
        assert metrics["model_first_token_seconds_count"] == metrics["model_failures_total"] == 0


def test_a_failing_model_costs_only_a_note(kibitz, model):
    model.status = 404
    with Server(kibitz, *model.flags) as server:
        result = server.result(EXPLAIN, BODY)
        assert result["text"] == server.result(EXPLAIN, {**BODY, "voice": "builtin"})["text"]
        assert "language model" in result["notes"][0]
        assert server.metrics()["model_failures_total"] == 1
        assert "language model" in Page(server).analyse(SCHOLAR)
