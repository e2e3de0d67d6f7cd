"""The command and the server as real processes, in the test's own home."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]
PLUGIN = Path(__file__).with_name("fake_plugin")


def configure(text):
    """Write the test's auditor.toml. `kind = "fake"` gives a quick judge or generator."""
    Path(os.environ["AUDITOR_CONFIG"]).write_text(text, encoding="utf-8")


def start(*arguments, **popen):
    return python("-m", "auditor_api.cli", *arguments, **popen)


def python(*arguments, **popen):
    folders = [PLUGIN, ROOT, *(ROOT / name for name in ("prompts", "generators", "judges", "api"))]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}
    command = [sys.executable, *map(str, arguments)]
    popen = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | popen
    return subprocess.Popen(command, env=environment, text=True, **popen)


def until(condition, seconds=120):
    """The first true value of `condition()`. The limit only guards against a hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return value


def logged(path):
    """The calls that a fake adapter has logged."""
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


@contextmanager
def server():
    """Yields `auditor serve` on a free port as (process, HTTP client)."""
    with tempfile.NamedTemporaryFile("w") as log:
        process = start("serve", "--port", "0", stdout=log, stderr=log)

        def address():
            said = Path(log.name).read_text()
            assert process.poll() is None, said
            return re.search(r"Listening on (\S+)\n", said)

        try:
            with httpx.Client(base_url=until(address)[1], timeout=180, trust_env=False) as client:
                yield process, client
        finally:
            process.kill()
            process.wait()
