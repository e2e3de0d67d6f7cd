"""`auditor norms` and /v1/norms, with a hosted judge whose service is a stand-in."""

import json

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from auditor import Auditor
from auditor_api.cli import app
from auditor_api.rest import create_app
from tests.support.clips import moving_square
from tests.support.loopback import Server, keep_to_loopback
from tests.support.model_services import completion, filled_in
from tests.support.processes import configure


def only_the_first_is_broken(request):
    reply = filled_in(request.json["response_format"]["json_schema"]["schema"])
    changes = {"in_setting": False, "verdict": "violated", "reason": "Boots [red]indoors\x1b[2J."}
    reply = {key: entry | changes for key, entry in reply.items()}
    if "norm_1" in reply:
        reply["norm_1"]["in_setting"] = True
    return completion(json.dumps(reply))


@pytest.fixture
def service(monkeypatch):
    keep_to_loopback(monkeypatch)
    with Server(only_the_first_is_broken) as server:
        configure(
            "default_judge = 'j'\n[judges.old]\nkind = 'fake'\n[judges.j]\nkind = 'openai-chat'\n"
            f"base_url = '{server.url}/v1'\nmodel = 'm'\ninstruments = []\n"
            "[planner]\nkind = 'bank'\nsentence_model = ''"
        )
        yield server


@pytest.fixture
def clip(tmp_path):
    return moving_square(tmp_path / "clip.mp4")


@pytest.fixture
def client(service):
    with Auditor() as auditor:
        yield TestClient(create_app(auditor), base_url="http://127.0.0.1")


def run(*arguments):
    return CliRunner().invoke(app, ["norms", *map(str, arguments)])


def test_a_clip_is_audited_for_its_markets_norms_and_paid_for_once(service, clip):
    shown = run("audit", clip, "--market", "Japan")
    assert shown.exit_code == 0, shown.output
    assert "violated" in shown.stdout and "Boots [red]indoors" in shown.stdout
    assert "Needs a person. Unexamined norm verdict" in shown.stdout
    assert "Their setting is not seen" in shown.stdout and "\x1b[2J" not in shown.stdout

    [judged] = json.loads(run("audit", clip, "--market", "JP", "--json").stdout)["clips"]
    assert [v["verdict"] for v in judged["norms"]] == ["violated"] + ["not_observable"] * 5
    assert [finding["norm"] for finding in judged["findings"]] == ["jp-shoes-off-indoors"]
    assert {score["status"] for score in judged["scores"].values()} == {"not_applicable"}
    # The second audit only asks which model answers.
    assert len(service.requests) == 3


def test_a_norm_is_added_listed_and_removed():
    added = run("add", "Knock first.", "--market", "Sweden", "--id", "knock", "--json")
    assert json.loads(added.stdout)["market"] == "SE"
    assert run("list", "--market", "SE").stdout.split() == ["knock", "-", "Knock", "first."]
    assert run("remove", "knock").exit_code == 0
    assert run("add", " ", "--market", "SE").exit_code == 2
    assert json.loads(run("list", "--market", "SE", "--json").stdout) == []


def test_an_upload_is_audited_for_the_norms_given(client, clip):
    fields = {"norm": ["jp-bow-in-greeting", "Be on time."], "judge": "old"}
    reply = client.post("/v1/norms/audits?wait=60", data=fields, files={"video": clip.read_bytes()})
    assert (reply.status_code, reply.json()["market"]) == (200, "JP")
    [judged] = client.get(reply.headers["location"]).json()["clips"]
    assert [v["status"] for v in judged["norms"]] == ["not_assessed"] * 2


def test_a_kept_norm_can_be_passed_with_a_prompt(client):
    norm = {"id": "hush", "market": "JP", "text": "Players keep quiet."}
    assert client.post("/v1/norms", json=norm).status_code == 201
    assert client.post("/v1/norms", json=norm | {"text": "Other."}).status_code == 409
    assert client.get("/v1/norms?market=JP").json()["items"][-1]["id"] == "hush"
    prompt = client.get("/v1/prompts/jp-shogi").json()["prompt"]
    for body in ("json", "data"):
        plan = client.post("/v1/plans", **{body: {"prompt": prompt, "norm": "hush"}}).json()
        assert [each["text"] for each in plan["norms"]] == ["Players keep quiet."]
    assert client.delete("/v1/norms/hush").status_code == 200
    assert client.get("/v1/norms/hush").status_code == 404


def test_bad_requests_name_their_cause(client):
    def refusal(**request):
        reply = client.post("/v1/norms/audits", **request)
        assert 400 <= reply.status_code < 500
        return reply.text

    assert "multipart" in refusal(json={"video": "clip.mp4", "market": "JP"})
    assert "named `video`" in refusal(data={"market": "JP"}, files={"clip": b"x"})
    assert "market" in refusal(files={"video": b"x"})
    assert "a.mp4" in refusal(data={"market": "JP"}, files={"video": ("a.mp4", b"<html>")})
