"""The nginx and Prometheus files of deploy/, changed only in their addresses."""

import http.client
import json
import os
import re
import subprocess
import threading
import time
import urllib.parse
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from daemons import DEPLOY, HANG_SECONDS, daemon, free_port, wait_for
from mock_model import MockModel, saying
from serving import ENDLESS, EXPLAIN, JSON, MATE_IN_ONE, PATIENT, Server, Stream

CLIENTS = 3
PAUSE_SECONDS = 0.35  # keeps them under the rate limit together
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Replica(Server):
    def __exit__(self, *arguments):
        if self.process.poll() is None:
            super().__exit__(*arguments)


def localise(name, target, addresses):
    text = (DEPLOY / name).read_text()
    for written, port in addresses.items():
        prefix = "listen " if written.startswith("listen") else ""
        text = text.replace(written, f"{prefix}127.0.0.1:{port}")
    assert not re.search(r"listen \d+;|(kibitz|model)-\d:", text)
    target.parent.mkdir(exist_ok=True)
    target.write_text(text)
    return target


@pytest.fixture
def site(kibitz, find_program, tmp_path):
    port, model_port = free_port(), free_port()
    model = MockModel()
    model.replies = [saying("White mates with Re8#. [1]")]
    flags = [*PATIENT, "--cache", 0, "--llm", f"http://127.0.0.1:{model_port}", "--model", "m"]
    with ExitStack() as stack:
        stack.callback(model.shutdown)
        replicas = [stack.enter_context(Replica(kibitz, *flags)) for _ in range(2)]
        addresses = {
            "kibitz-1:8420": replicas[0].port,
            "kibitz-2:8420": replicas[1].port,
            "listen 8080": port,
            "model-1:8080": free_port(),  # one model server is down
            "model-2:8080": model.server_port,
            "listen 8081": model_port,
        }
        localise("nginx/models.conf", tmp_path / "extra" / "models.conf", addresses)
        paths = "".join(f"{kind}_temp_path {tmp_path / kind};" for kind in TEMPORARY)
        (tmp_path / "extra" / "paths.conf").write_text(paths)
        config = localise("nginx/nginx.conf", tmp_path / "nginx.conf", addresses)
        settings = f"daemon off; pid {tmp_path / 'nginx.pid'};"
        nginx = [find_program("nginx"), "-e", "stderr", "-c", config, "-g", settings]
        stack.enter_context(daemon(*nginx, port=port))
        yield SimpleNamespace(
            replicas=replicas,
            model=model,
            addresses=addresses,
            origin=f"http://127.0.0.1:{port}",
            connect=lambda: http.client.HTTPConnection("127.0.0.1", port, timeout=HANG_SECONDS),
        )


def request(site, path, body=None):
    connection = site.connect()
    headers = {**JSON, "Origin": site.origin}
    connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
    response = connection.getresponse()
    answer = response.status, response.read()
    connection.close()
    return answer


def test_no_request_fails_when_a_replica_is_killed(site):
    done = threading.Event()
    statuses = []

    def client():
        while not done.wait(PAUSE_SECONDS):
            body = {"fen": "startpos", "nodes": 200_000, "voice": "builtin"}
            statuses.append(request(site, EXPLAIN, body)[0])

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client) for _ in range(CLIENTS)]
        try:
            wait_for(lambda: all(replica.stderr().count(EXPLAIN) >= 5 for replica in site.replicas))
            site.replicas[0].process.kill()
            before = len(statuses)
            wait_for(lambda: len(statuses) >= before + 40)
        finally:
            done.set()
    assert [each.exception() for each in clients] == [None] * CLIENTS
    assert set(statuses) == {200}


def test_streams_are_not_held_back(site):
    with Stream(site, EXPLAIN, ENDLESS) as stream:
        assert stream.until("verdict")


def test_a_flood_gets_429_in_json(site):
    answers = [request(site, "/healthz") for _ in range(300)]
    refusals = [json.loads(body) for status, body in answers if status == 429]
    assert answers[0][0] == 200
    assert {refusal["error"]["code"] for refusal in refusals} == {"rate_limited"}


def test_metrics_are_not_public(site):
    assert request(site, "/metrics")[0] == 404


def test_a_dead_model_server_is_passed_over(site):
    for _ in range(4):
        assert request(site, EXPLAIN, {"fen": MATE_IN_ONE})[0] == 200
    assert len(site.model.requests) == 4


def test_prometheus_fills_every_panel(site, find_program, tmp_path):
    localise("prometheus/alerts.yml", tmp_path / "alerts.yml", {})
    config = localise("prometheus/prometheus.yml", tmp_path / "prometheus.yml", site.addresses)
    port = free_port()
    command = [
        *(find_program("prometheus"), f"--config.file={config}"),
        *(f"--storage.tsdb.path={tmp_path / 'data'}", f"--web.listen-address=127.0.0.1:{port}"),
    ]
    panels = json.loads((DEPLOY / "grafana" / "dashboard.json").read_text())["panels"]

    def query(expression):
        address = f"http://127.0.0.1:{port}/api/v1/query?query={urllib.parse.quote(expression)}"
        with urllib.request.urlopen(address) as response:
            return json.load(response)["data"]["result"]

    with daemon(*command, port=port, stderr=subprocess.DEVNULL):
        request(site, EXPLAIN, {"fen": MATE_IN_ONE, "stream": True})
        time.sleep(2)  # it listens before it is ready
        wait_for(lambda: [row["value"][1] for row in query("up")] == ["1", "1"])
        for target in (target for panel in panels for target in panel["targets"]):
            wait_for(lambda target=target: query(target["expr"]))


@pytest.mark.parametrize("files", [["compose.yaml"], ["compose.yaml", "compose.model.yaml"]])
def test_compose_accepts_the_files(find_program, files):
    command = [find_program("docker-compose"), *(f"--file={DEPLOY / name}" for name in files)]
    variables = os.environ | {"GRAFANA_PASSWORD": "x", "MODEL_FILE": __file__}
    printed = subprocess.check_output([*command, "config", "--format", "json"], env=variables)
    services = json.loads(printed)["services"].values()
    mounts = [mount for service in services for mount in service.get("volumes", [])]
    assert all((DEPLOY / mount["source"]).exists() for mount in mounts if mount["type"] == "bind")
