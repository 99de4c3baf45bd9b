"""The job array of deploy/slurm, on a cluster of one node."""

import json
import os
import socket
import subprocess

import pytest
from daemons import DEPLOY, daemon, free_port, wait_for

GAMES = 24
SHARDS = 3
GAME = '[Round "{}"]\n\n1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 {} *\n\n'
CONFIG = """
ClusterName=kibitz
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={controller}
SlurmdPort={node}
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthType=auth/none
CredType=cred/none
AuthInfo=cred_expire=5
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
SlurmUser=root
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/controller.pid
SlurmdPidFile={folder}/node.pid
NodeName={host} NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=ALL Default=YES
"""


@pytest.fixture
def slurm(kibitz, find_program, tmp_path):
    """`slurm("squeue")` runs a command against the cluster."""
    host = socket.gethostname()
    # The daemons bind to the host's address, and this cluster asks nobody for credentials.
    if os.geteuid() != 0 or not socket.gethostbyname(host).startswith("127."):
        pytest.skip("needs root, and a host name that stands for loopback")
    ports = {"controller": free_port(), "node": free_port()}
    config = tmp_path / "slurm.conf"
    config.write_text(CONFIG.format(host=host.split(".")[0], folder=tmp_path, **ports))
    variables = os.environ | {"SLURM_CONF": str(config), "KIBITZ": kibitz.path}
    with (
        daemon(find_program("slurmctld"), "-D", port=ports["controller"], env=variables),
        daemon(find_program("slurmd"), "-D", port=ports["node"], env=variables),
    ):
        yield lambda *command: subprocess.check_output(
            list(map(str, command)), env=variables, text=True
        )


def test_a_requeued_task_loses_and_repeats_nothing(slurm, tmp_path):
    games = tmp_path / "games.pgn"
    games.write_text("".join(GAME.format(n, "Ke3" if n == 4 else "Nf6") for n in range(GAMES)))
    folder = tmp_path / "out"
    submitted = slurm(DEPLOY / "slurm" / "submit.sh", games, folder, SHARDS, "--nodes", 20_000)
    array = submitted.split()[1].rstrip(",")

    first = folder / f"shard-1-of-{SHARDS}.json"
    saved = first.with_suffix(".json.resume")
    wait_for(lambda: saved.exists() and b"accuracy" in saved.read_bytes())
    slurm("scontrol", "requeue", f"{array}_1")
    assert not first.exists()
    wait_for(lambda: not slurm("squeue", "--noheader"))

    assert "Restarts=1" in slurm("scontrol", "show", "job", f"{array}_1")
    merged = list(map(json.loads, (folder / "reviews.json").read_text().splitlines()))
    assert [review["game"] for review in merged] == list(range(1, GAMES + 1))
    assert [review["game"] for review in merged if "error" in review] == [5]
