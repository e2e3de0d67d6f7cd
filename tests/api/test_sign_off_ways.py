# ruff: noqa: F811
"""Sign-off on the pages, over HTTP, in the terminal and in exports."""

import json

import httpx
import pytest
from typer.testing import CliRunner

from auditor import DIMENSIONS, Client, ForbiddenError, SignOffRequest
from auditor_api.cli import app
from auditor_api.rest import create_app
from tests.support.campaigns import answer_all, start
from tests.support.keyed import client_of, make_key
from tests.support.seeding import Seeded, store_run
from tests.support.site import MARKUP, Page, auditor, client, video  # noqa: F401


def one_clip(auditor, video, level, **fields):
    scores, intruder = dict.fromkeys(DIMENSIONS, level), "chess" if level < 0.5 else None
    clip = Seeded("p", scores=scores, video=video, name="spot.mp4", intruder=intruder)
    store_run(auditor, "r", [clip], **fields)
    return auditor.runs.clips("r").items[0].id


def pages_of(clip, kind):
    lists = ["/checks/r"] if kind == "check" else ["/runs/r", "/runs/r/clips", "/markets/JP"]
    return [f"/runs/r/clips/{clip}", *lists]


@pytest.mark.parametrize("kind", ["suite", "check"])
def test_a_low_rating_and_then_a_decision_replace_the_verdict(auditor, client, video, kind):
    clip = one_clip(auditor, video, 0.9, kind=kind)

    def badges_and_text():
        for path in pages_of(clip, kind):
            reply = client.get(path)
            page = Page(reply)
            assert not any("onerror" in attributes for _, attributes in page.tags)
            cleared = "Nothing found</span>" in reply.text or "Nothing found." in page.text
            yield cleared, page.text

    assert next(badges_and_text())[0]
    _, tokens = start(auditor, "r", {"Ana": "JP"}, mode="review", dimensions=["element"])
    answer_all(auditor, tokens["Ana"], "1")
    for cleared, text in badges_and_text():
        assert not cleared and "Rated 1 of 5" in text and "By Ana, on element" in text

    body = {"decision": "reject", "reviewer": "Aiko", "note": MARKUP}
    assert client.post(f"/v1/clips/{clip}/sign-off", json=body).status_code == 200
    for cleared, text in badges_and_text():
        assert not cleared and "Rejected" in text and MARKUP in text


def test_a_check_lists_a_rejected_clip_first_and_an_approved_one_last(auditor):
    clips = [Seeded(f"p{n}", scores={"text": n / 10}, name=f"{n}.mp4") for n in (1, 4, 9)]
    store_run(auditor, "r", clips, kind="check")
    for name, decision in (("1.mp4", "approve"), ("9.mp4", "reject")):
        request = SignOffRequest(decision=decision, reviewer="Aiko")
        auditor.sign_offs.decide(auditor.sign_offs.clip_id("r", name), request)
    assert [clip.name for clip in auditor.checks.report("r").clips] == ["9.mp4", "4.mp4", "1.mp4"]


def test_a_key_decides_under_its_own_name_and_a_reader_gets_no_form(auditor, video):
    clip, served = one_clip(auditor, video, 0.1), create_app(auditor)
    keys = {
        "qa": make_key(auditor, "qa", "read", "rate"),
        "admin": make_key(auditor, "admin"),
        "read": make_key(auditor, "read"),
    }

    def remote(name):
        http = client_of(served, keys[name])

        def relay(sent):
            reply = http.request(
                sent.method, str(sent.url), content=sent.content, headers=sent.headers
            )
            return httpx.Response(reply.status_code, content=reply.content)

        return Client("http://localhost", transport=httpx.MockTransport(relay))

    def reviewer(key, name=None):
        request = SignOffRequest(decision="approve", reviewer=name)
        return remote(key).sign_off(clip, request).decision.reviewer

    assert [reviewer("qa"), reviewer("qa", "qa/Ben")] == ["qa", "qa/Ben"]
    assert [reviewer("admin"), reviewer("admin", "Aiko")] == ["admin", "Aiko"]
    with pytest.raises(ForbiddenError, match="qa/Aiko"):
        reviewer("qa", "Aiko")
    [listed] = remote("read").sign_offs("r", market="Japan").items
    assert len(listed.review.history) == 4
    pages = {name: client_of(served, keys[name]).get(f"/runs/r/clips/{clip}") for name in keys}
    assert [name for name, page in pages.items() if "/sign-off" in page.text] == ["qa", "admin"]


def test_the_commands_decide_and_the_exports_say_so(auditor, video, tmp_path):
    clip = one_clip(auditor, video, 0.1)

    def command(*words, code=0):
        result = CliRunner().invoke(app, words)
        assert result.exit_code == code, result.output
        return " ".join(result.output.split())

    by = ("--reviewer", "Aiko")
    said = command("sign-off", "false-alarm", "spot.mp4", "--run", "r", "--finding", "1", *by)
    assert "False alarm By Aiko" in said and "Looks like chess" in said
    command("sign-off", "approve", clip, "--note", "It is shogi.", *by)
    assert "no video 'x'" in command("sign-off", "reject", "x", "--run", "r", *by, code=2)
    for words in (["sign-off", "list"], ["runs", "clips"], ["runs", "clips", "--evidence"]):
        assert "Approved" in command(*words, "r")

    auditor.exchange.export("r", tmp_path / "scores.json")
    row = json.loads((tmp_path / "scores.json").read_text())[0]
    assert [row[name] for name in ("verdict", "decision", "decided_by", "decision_note")] == [
        "fix", "approve", "Aiko", "It is shogi.",
    ]  # fmt: skip
    assert [one["decision"] for one in row["finding_decisions"]] == ["false_alarm"]
    for name in ("scores.csv", "scores.xlsx"):
        auditor.exchange.export("r", tmp_path / name)
        auditor.exchange.import_scores(tmp_path / name, name)
        assert auditor.runs.clips(name).total == 1

    auditor.ratings.export(tmp_path / "ratings.csv")
    assert auditor.ratings.import_file(tmp_path / "ratings.csv").unchanged == 2
