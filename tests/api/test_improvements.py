"""Improvements through the engine, the command, the routes, the client and the pages."""

import json

import pytest
from fake_adapters import FakeGenerator, FakeJudge
from typer.testing import CliRunner

from auditor import (
    Abilities,
    AuditRequest,
    Client,
    ConflictError,
    ImproveRequest,
    InputError,
    NotFoundError,
    RunRequest,
)
from auditor.base.digest import digest_file
from auditor.store import transitions
from auditor_api.cli import app
from auditor_api.rest import create_app
from benchmarks.improving import verdicts
from tests.auditor.service.test_client import Network
from tests.support.clips import moving_square
from tests.support.keyed import client_of, idle_server, make_key, refusal
from tests.support.site import MARKUP, Page

PROMPT = f"Two players play shogi in Japan, by a sign that reads {MARKUP}"
CUE = "The board is plain wood ruled into a grid."
PRICED = {"generator": "price_per_clip = 1"}


@pytest.fixture(autouse=True)
def planted(monkeypatch):
    """The fake generator gets the board right only when told of it, as the fake judge sees."""
    generate, right = FakeGenerator.generate, set()

    def cued(self, order, dest, work):
        made = generate(self, order, dest, work)
        moving_square(dest, shade=8 * order.seed + 100 * (CUE in order.prompt), frames=2)
        if CUE in order.prompt:
            right.add(digest_file(dest))
        return made

    def judge(self, clip, targets, work):
        self._call(targets.model_dump(mode="json"), work)
        wrong = digest_file(clip) not in right
        return verdicts(targets, lambda p: 0.1 if wrong and (not p or "wood" in p.expect) else 0.9)

    monkeypatch.setattr(FakeGenerator, "generate", cued)
    monkeypatch.setattr(FakeGenerator, "abilities", Abilities(takes_negative_prompt=True))
    monkeypatch.setattr(FakeJudge, "judge", judge)


def test_the_command_repairs_a_prompt_within_its_cap(lab):
    lab.configure(**PRICED)

    ran = CliRunner().invoke(app, ["improve", PROMPT, "--max-cost", "15", "--json"])

    result = json.loads(ran.stdout)
    assert (ran.exit_code, result["improved"], result["cost"]) == (0, True, 14)
    assert result["prompt"].startswith(PROMPT) and result["prompt"].endswith(CUE)
    assert 0 < result["gain"]["low"] < result["gain"]["value"] and result["gain"]["n"] == 5
    assert [tried["score"] for tried in (result["original"], *result["tries"])] == [0.1, 0.9]
    assert {(order["prompt"], order["negative_prompt"]) for order in lab.made} == {
        (PROMPT, None),
        (result["prompt"], "Western chess, xiangqi, go"),
    }
    # The judge is never told which wording made a clip.
    assert len(lab.judged) == 14 and all(targets == lab.judged[0] for targets in lab.judged)
    assert lab.judged[0]["prompt"] == PROMPT
    shown = CliRunner().invoke(app, ["report", result["id"]]).stdout
    assert "+0.80 on 5 fresh seeds" in shown and f"Prompt: {result['prompt']}" in shown


def test_one_that_its_cap_stops_claims_nothing_and_resumes_without_buying_twice(lab):
    auditor = lab.open(**PRICED)

    stopped = auditor.improve(ImproveRequest(prompt=PROMPT, max_cost=7))

    assert (stopped.status, stopped.cost, stopped.improved) == ("failed", 7, False)
    assert (stopped.prompt, stopped.gain.value) == (PROMPT, None) and "cap" in stopped.error
    with pytest.raises(ConflictError, match="has not run to its end"):
        auditor.runs.rejudge(stopped.id)
    auditor.runs.resume(stopped.id, max_cost=14)
    ended = auditor.improvements.wait(stopped.id)
    assert (ended.improved, ended.cost) == (True, 14)
    assert len({(order["prompt"], order["seed"]) for order in lab.made}) == len(lab.made) == 14


def test_a_reports_button_starts_from_its_clip_and_leads_to_before_and_after(lab):
    auditor = lab.open(**PRICED)
    report = auditor.audit(AuditRequest(prompt=PROMPT, variants=["base"], seed=3))
    http = client_of(create_app(auditor))

    (button,) = Page(http.get(f"/audits/{report.id}")).links("/improvements/new")
    (form,) = (own for tag, own in Page(http.get(button)).tags if tag == "form")
    reply = http.post(form["action"], params={"wait": 120}, json={"max_clips": "14"})

    result = reply.json()
    assert (reply.status_code, result["improved"], result["cost"]) == (200, True, 13)
    assert len(lab.made) == len(lab.judged) == 14
    assert result["plan"]["plan_hash"] == report.plan.plan_hash
    page = Page(http.get(f"/improvements/{result['id']}"))
    assert "Before and after" in page.text and result["prompt"] in page.text
    assert not any("onerror" in own for _, own in page.tags)
    videos = [own["aria-label"] for tag, own in page.tags if tag == "video"]
    assert videos[:2] == ["Before, seed 7", "After, seed 7"]
    assert result["prompt"] in Page(http.get(page.links("/clips/")[1])).text
    with Client("http://127.0.0.1", transport=Network(auditor)) as client:
        assert client.improvement(result["id"]) == auditor.improvements.report(result["id"])


def test_its_tries_are_never_scored_or_compared_as_prompts(lab):
    auditor = lab.open()
    tries = auditor.improve(ImproveRequest(prompt=PROMPT)).id

    for refused in (
        lambda: auditor.scorecards.scorecard([tries]),
        lambda: auditor.gate.compare(tries, tries),
        lambda: auditor.runs.submit(RunRequest(against=tries)),
    ):
        with pytest.raises(InputError, match="is an improvement"):
            refused()
    page = Page(client_of(create_app(auditor)).get(f"/runs/{tries}/clips"))
    assert "Breakdown" not in page.text and not page.links("/compare?")


def test_it_says_when_its_generator_is_not_the_one_that_made_the_clip(lab):
    auditor = lab.open()
    report = auditor.audit(AuditRequest(prompt=PROMPT, variants=["base"]))

    def says_so():
        ended = auditor.improvements.wait(auditor.improvements.submit_clip(report.clips[0].id))
        return any("other weights or settings" in note for note in ended.notes)

    assert not says_so()
    profile = auditor._store.runs.get(report.id).generator_profile | {"checkpoint": "step-9"}
    with auditor._store.database.begin() as connection:
        transitions.set_run(connection, report.id, generator_profile=profile)
    assert says_so()


def test_a_key_answers_for_every_clip_that_may_come(lab):
    auditor, server = idle_server(lab, **PRICED)
    body = {"prompt": PROMPT}

    def caller(name, role="submit", **limits):
        return client_of(server, make_key(auditor, name, role, **limits))

    def post(http, **more):
        return http.post("/v1/improvements", json=body | more)

    poor, busy = caller("poor", max_monthly_spend=16), caller("busy", max_queued_clips=30)
    assert refusal(post(caller("reader", "read")))[0] == 403
    assert refusal(post(poor))[1] == "spending_limit"
    started = post(poor, max_clips=15).json()
    assert (started["status"], started["max_cost"]) == ("queued", 16)
    assert post(busy).status_code == 202
    assert refusal(post(busy))[1] == "queue_limit"
    clip = started["original"]["clips"][0]["id"]
    assert refusal(busy.post(f"/v1/clips/{clip}/improve"))[1] == "queue_limit"
    assert busy.post(f"/v1/runs/{started['id']}/cancel").status_code == 403
    assert poor.post(f"/v1/runs/{started['id']}/cancel").status_code == 200


def test_a_repeated_request_starts_nothing_and_a_hopeless_one_is_refused(lab):
    auditor, server = idle_server(lab)
    http = client_of(server)
    client = Client("http://127.0.0.1", transport=Network(auditor))

    first, again = (
        client.improve(ImproveRequest(prompt=PROMPT), wait=0, idempotency_key="k") for _ in "12"
    )

    assert first.id == again.id and not first.finished
    assert "Waiting for a worker" in Page(http.get(f"/improvements/{first.id}")).text
    other = client.improve_clip(first.original.clips[0].id, wait=0)
    assert other.id != first.id and other.plan == first.plan
    with pytest.raises(InputError, match="Name a market"):
        client.improve(ImproveRequest(prompt="A cat sleeps", market="none"))
    with pytest.raises(NotFoundError, match="not an improvement"):
        client.improvement(auditor.submit(AuditRequest(prompt=PROMPT)))
    assert http.post("/v1/improvements", json={"prompt": PROMPT, "max_clips": 3}).status_code == 422
    assert [run.id for run in auditor.runs.list(kind="improvement").items] == [other.id, first.id]
