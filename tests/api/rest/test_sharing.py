# ruff: noqa: F811
import asyncio
import threading

import httpx
from fastapi.testclient import TestClient

from auditor.domain.keys import KeyRequest
from auditor.results.scorecards.service import Scorecards
from auditor.runs.service import RunService
from auditor.store.runs import Opening
from auditor_api.rest import create_app, sharing
from tests.support.seeding import Seeded, store_run
from tests.support.site import auditor, client, scored  # noqa: F401
from tests.support.standing import examined, rated_run


def test_an_answer_is_kept_until_what_it_rests_on_changes(auditor, client, monkeypatch):
    def japan():
        return client.get("/v1/markets/JP").json()

    rows = rated_run(auditor)
    first = japan()
    with monkeypatch.context() as patched:
        patched.delattr(Scorecards, "market")
        assert japan() == first
    examined(auditor, "run", "reliable")
    assert japan()["norm_standing"]["status"] == "reliable"
    auditor.ratings.add(rows, run="run")
    assert japan()["score"]["trust"] == "validated" != first["score"]["trust"]
    store_run(auditor, "next", scored("JP", 0.5), screening=True)
    assert japan()["runs"][0]["name"] == "next"


def test_nothing_is_kept_of_an_open_run(auditor, client):
    run = store_run(auditor, "run", [Seeded("a", status="failed")], generate_queue="hosted")
    runs = auditor._store.runs

    def seen():
        return {
            client.get(f"/v1/runs/{r}/clips").json()["items"][0]["status"] for r in ("run", run)
        }

    assert seen() == {"failed"}
    runs.reopen(run, "failures", Opening(None, {}, lambda *_: None), None)
    assert seen() == {"pending"}
    assert "$7.00" not in client.get("/runs/run").text
    runs.update(run, spent=7)
    assert "$7.00" in client.get("/runs/run").text
    runs.finish(run, "cancelled")
    assert seen() == {"failed"}


def test_the_overview_follows_the_status_of_open_runs(auditor, client):
    assert "Queued" not in client.get("/").text
    run = store_run(auditor, "run", [], status="queued", finished_at=None)
    assert "Queued" in client.get("/").text
    auditor._store.runs.update(run, status="running")
    assert "Running" in client.get("/").text


def test_a_kept_page_goes_to_no_other_key_and_to_no_revoked_one(auditor):
    served = TestClient(create_app(auditor), "http://127.0.0.1")
    secrets = {
        name: auditor.access.create(KeyRequest(name=name, roles=["read"])).key
        for name in ("amara", "kenji")
    }

    def read(name):
        return served.get("/markets", headers={"Authorization": f"Bearer {secrets[name]}"})

    assert ["amara" in read(name).text for name in secrets] == [True, False]
    auditor.access.revoke("amara")
    assert (read("amara").status_code, served.get("/markets").status_code) == (401, 401)


def test_those_who_ask_meanwhile_share_the_next_answer(auditor, monkeypatch):
    run = store_run(auditor, "run", [], status="running", finished_at=None)
    get, calls, go_on = RunService.get, [], threading.Event()

    def slowly(service, name):
        calls.append(found := get(service, name))
        assert go_on.wait(60)
        return found

    async def crowd():
        transport = httpx.ASGITransport(create_app(auditor))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
            asked = [asyncio.create_task(http.get("/v1/runs/run"))]
            while not calls:
                await asyncio.sleep(0.001)
            auditor._store.runs.finish(run, "done")
            asked += [asyncio.create_task(http.get("/v1/runs/run")) for _ in range(5)]
            while len(arrived) < len(asked):
                await asyncio.sleep(0.001)
            go_on.set()
            return [reply.json()["status"] for reply in await asyncio.gather(*asked)]

    arrived, question = [], sharing._question
    monkeypatch.setattr(sharing, "_question", lambda scope: arrived.append(1) or question(scope))
    monkeypatch.setattr(RunService, "get", slowly)
    assert (asyncio.run(crowd()), len(calls)) == (["running"] + ["done"] * 5, 2)
