"""A home that release 0.2.0 wrote, and its backup, give today the answers that they gave then."""

import json
import lzma
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from auditor import Auditor, RunRequest, Settings
from auditor.base.digest import digest_file
from auditor.domain.dimensions import in_groups
from auditor_api.rest import create_app
from tests.support.campaigns import answer_all, tasks_of

FIXTURE = Path(__file__).with_name("home_0_2")
THEN = json.loads(lzma.decompress((FIXTURE / "answers.json.xz").read_bytes()))
#: These tell of the moment of asking.
PASSING = ("next_at", "last_used_at")
#: A lone generator has no rank, and a ranking counts `flaky`'s refusal in India as 0.
RERANKED = re.compile(
    r"rank was 1 and is None|flaky/scorecard\S*\.(summary|leaderboard)|markets\.items\[0]\.score"
)


def copy_the_home():
    home = shutil.copytree(FIXTURE / "files", Settings().home)
    with closing(sqlite3.connect(home / "auditor.db")) as database:
        database.executescript(lzma.decompress((FIXTURE / "home.sql.xz").read_bytes()).decode())


def restore_the_backup():
    with Auditor() as auditor:
        auditor.operations.restore(FIXTURE / "backup.zip")


@pytest.fixture(params=[pytest.param(copy_the_home, marks=pytest.mark.sqlite), restore_the_backup])
def auditor(request, isolated_home):
    shutil.copy(FIXTURE / "auditor.toml", isolated_home)
    request.param()
    with Auditor() as opened:
        yield opened


def client_of(auditor, key):
    headers = {"Authorization": f"Bearer {THEN[key]}"}
    return TestClient(create_app(auditor), "http://127.0.0.1", headers=headers)


def differences(then, now, place):
    """An object may have gained fields. A number may differ as it does between processors."""
    if isinstance(then, dict) and isinstance(now, dict) and then.keys() <= now.keys():
        for name in then.keys() - PASSING:
            yield from differences(then[name], now[name], f"{place}.{name}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{place}[{index}]")
    elif now != (pytest.approx(then) if isinstance(then, float) else then):
        yield f"{place} was {then!r:.200} and is {now!r:.200}"


def test_it_answers_as_it_did(auditor):
    client = client_of(auditor, "admin")
    now = {path: client.get(path).json() for path in THEN["answers"]}
    # The gate now tests the picture too.
    compared = now["/v1/runs/flaky/compare/steady?partial=true"]
    picture = in_groups("picture")
    compared["untested"] = [c for c in compared["untested"] if c["dimension"] not in picture]
    # Reports now state the judge's risk.
    for answer in now.values():
        if "notes" in answer:
            answer["notes"] = [note for note in answer["notes"] if not note.startswith("Risk:")]
    assert [d for d in differences(THEN["answers"], now, "") if not RERANKED.search(d)] == []
    assert now["/v1/runs/flaky/scorecard"]["leaderboard"]["places"][0]["refused"] == 1
    assert client_of(auditor, "revoked").get("/v1/runs").status_code == 401
    videos = auditor._store.clips.videos()
    assert len(videos) == len(list((FIXTURE / "files" / "clips").glob("*/*")))
    for sha256 in videos:
        with auditor._store.clips.fetch(sha256) as video:
            assert digest_file(video) == sha256


def test_its_work_goes_on(auditor):
    seats = len(tasks_of(auditor, THEN["rater"]))
    before = len(auditor.ratings.current("steady"))
    answer_all(auditor, THEN["rater"], "2")
    assert len(auditor.ratings.current("steady")) == before + seats > before

    again = auditor.runs.submit(RunRequest(suite="ads", reuse_clips=True))
    again = auditor.runs.wait(again.id, 120)
    # Its clips are found again. Its verdicts have the earlier headline, so five new ones are made.
    assert (again.status, again.counts.judged, again.spent) == ("done", 5, 0.05)

    failed = auditor.runs.get("flaky")
    retried = auditor.runs.wait(auditor.runs.retry("flaky").id, 120)
    assert retried.finished_at > failed.finished_at
    assert (retried.counts.judged, retried.counts.refused, retried.counts.failed) == (3, 1, 1)
