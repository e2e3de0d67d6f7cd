import json
from xml.etree import ElementTree

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from auditor import Auditor
from auditor_api.cli import app
from auditor_api.rest import create_app
from tests.support.comparing import changed, clips, dropped
from tests.support.seeding import store_run

HOSTILE = "<img src=x> [a](b) | @team [red]\x1b[2J"


@pytest.fixture(autouse=True)
def runs():
    with Auditor() as auditor:
        store_run(auditor, "old", clips())
        store_run(auditor, "worse", changed(dropped(clips()), generator=HOSTILE))
        store_run(auditor, "rejudged", clips(1), judge="other")


def compare(*arguments):
    return CliRunner().invoke(app, ["compare", *map(str, arguments)])


def test_each_verdict_has_its_exit_code():
    for arguments, code, said in [
        (["old", "old"], 0, "Pass."),
        (["worse", "old"], 3, "Japan: element went from 0.74 to 0.49: -0.25"),
        (["old", "old", "--detect", "0.05"], 4, "It would take"),
        (["old", "old", "--floor", "JP=0.9"], 3, "below its floor of 0.9"),
        (["rejudged", "old"], 2, "auditor runs rejudge old --judge other"),
        (["nothing", "old"], 2, "nothing"),
        (["old", "old", "--detect", "nan"], 2, "detect"),
        (["old", "old", "--floor", "JP"], 2, "MARKET=SCORE"),
        (["old", "old", "--floor", "JP:taste=1"], 2, "'taste' is not one of"),
        (["old", "old", "--junit", "."], 2, "Cannot write"),
    ]:
        result = compare(*arguments)
        assert (result.exit_code, said in result.output) == (code, True), result.output
        assert "\x1b[2J" not in result.output


def test_one_comparison_gives_json_markdown_and_junit(tmp_path):
    page, report = tmp_path / "out" / "gate.md", tmp_path / "gate.xml"
    result = compare("worse", "old", "--json", "--markdown", page, "--junit", report)
    said = json.loads(result.stdout)
    assert (result.exit_code, said["verdict"]) == (3, "regression")
    assert {"market": "JP", "dimension": "element", "delta": -0.25}.items() <= (
        said["regressions"][0].items()
    )
    text = page.read_text(encoding="utf-8")
    assert text.startswith("## Regression: worse against old")
    assert not any(live in text for live in (" <img", "[a](b)", "@team", "\x1b"))
    suite = ElementTree.parse(report).find("testsuite")
    assert suite.get("failures") == str(len(said["regressions"]))
    assert "-0.25" in suite.find("testcase[@classname='Japan']/failure").get("message")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["rejudged", "old"], "auditor runs rejudge old"),
        (["old", "old", "--detect", "2"], "detect"),
        (["old", "old"], "did not finish"),
    ],
)
def test_a_comparison_that_gives_no_verdict_leaves_no_earlier_one(
    tmp_path, monkeypatch, arguments, said
):
    page, report = tmp_path / "gate.md", tmp_path / "gate.xml"
    page.write_text("## Pass")
    report.write_text("<testsuites errors='0'/>")
    if said == "did not finish":
        monkeypatch.setenv("AUDITOR_CONFIG", str(tmp_path / "absent.toml"))
    assert compare(*arguments, "--markdown", page, "--junit", report).exit_code == 2
    assert page.read_text().startswith("## Not compared")
    assert said in ElementTree.parse(report).find("testsuite/testcase/error").text


def test_the_route_answers_as_the_command_does():
    with TestClient(create_app(Auditor()), base_url="http://localhost") as client:

        def get(run, **query):
            return client.get(f"/v1/runs/{run}/compare/old", params=query)

        options = "--floor", "IN=0.9", "--floor", "JP=0.1", "--pooled", "--json"
        reply = get("worse", floor=["IN=0.9", "JP=0.1"], pooled=True)
        assert reply.json() == json.loads(compare("worse", "old", *options).stdout)
        assert get("old", format="markdown").text.startswith("## Pass")
        unsure = ElementTree.fromstring(get("old", format="junit", detect=0.01).content)
        assert (unsure.get("failures"), unsure.get("errors")) == ("0", "2")
        assert [get(run).status_code for run in ("nothing", "rejudged")] == [404, 409]
        for bad in ({"detect": 0}, {"floor": "Narnia=1"}, {"floor": "JP=inf"}, {"flor": "JP=1"}):
            assert get("old", **bad).status_code == 422
