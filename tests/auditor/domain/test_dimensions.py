import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pydantic import ValidationError

from auditor import DIMENSIONS, Auditor, Verdicts
from auditor.domain.dimensions import ABOUT, AS_ADDED
from auditor.domain.scores import unscored
from auditor.store import snapshots
from tests.support.clips import moving_square
from tests.support.processes import ROOT
from tests.support.seeding import Seeded, store_run
from tests.support.site import two_runs

DESCRIBED = 'ABOUT["humour"] = About("Humour", "cultural", "Does the joke land?", "A joke.")\n'
RUBRIC = 'RUBRICS["humour"] = Rubric("Does the joke land?", ("1.", "2.", "3.", "4.", "5."))\n'
MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "humour", "{head}"

def upgrade():
    op.add_column("score", sa.Column("humour", sa.Float))
"""


def test_dimensions_keep_the_order_in_which_rows_were_stored():
    assert " ".join(AS_ADDED).startswith(
        "identity context behavior culture_score element consistency text audio "
        "subject action realism quality"
    )
    assert set(ABOUT) == set(AS_ADDED) == set(DIMENSIONS)


def test_a_judge_may_not_leave_out_one_of_the_first_twelve():
    scores = {name: unscored("failed", "no reply") for name in DIMENSIONS if name != "element"}
    with pytest.raises(ValidationError, match="verdicts lack element"):
        Verdicts(scores=scores)


def add_humour(core):
    """All that a new dimension takes: two files changed, and one added."""
    for name, after, addition in (
        ("dimensions.py", '"quality",\n    "facet_mean",', ' "humour",'),
        ("dimensions.py", "\n}\n", DESCRIBED),
        ("rubrics.py", "\n}\n", RUBRIC),
    ):
        path = core / "domain" / name
        source = path.read_text("utf-8")
        assert source.count(after) == 1
        path.write_text(source.replace(after, after + addition), "utf-8")
    migration = MIGRATION.format(head=snapshots.revisions()[0])
    (core / "store/migrations/versions/humour.py").write_text(migration)


def run_with_humour(folder, *arguments):
    add_humour(Path(shutil.copytree(ROOT / "auditor", folder / "auditor")))
    path = [folder, ROOT, *(ROOT / name for name in ("api", "judges", "prompts", "generators"))]
    done = subprocess.run(
        [sys.executable, "-m", "tests.support.thirteenth", *map(str, arguments)],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, path))},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.sqlite
def test_a_new_dimension_takes_three_files_and_all_that_was_stored_still_reads(tmp_path):
    video = moving_square(tmp_path / "clip.mp4")
    with Auditor() as auditor:
        two_runs(auditor)
        clip = Seeded("one", scores={"element": 0.9, "subject": 0.8}, video=video)
        audit = store_run(auditor, None, [clip], kind="audit")
        report = auditor.report(audit).model_dump(mode="json")
        card = auditor.scorecards.scorecard(["after"]).model_dump(mode="json")
        comparison = auditor.gate.compare("after", "before").model_dump(mode="json")
        auditor.exchange.export("after", tmp_path / "old.csv")
        auditor.operations.backup(tmp_path / "old.zip")

    now = run_with_humour(tmp_path, audit, video)

    assert now["dimensions"][8:11] == ["audio", "humour", "subject"]
    assert now["restored"] == now["report"]
    unknown = {"status": "not_assessed", "reason": "the judge did not know this dimension"}
    assert now["report"]["clips"][0]["scores"].pop("humour").items() >= unknown.items()
    assert now["report"] == report
    assert now["third_party"]["scores"]["humour"].items() >= unknown.items()
    assert now["by_rubric"]["scores"]["humour"]["status"] == "scored"

    letters = [[row[name] for name in ("humour", "subject", "quality")] for row in now["statuses"]]
    assert letters == [["f", "n", "s"], ["n", "s", "a"]]
    assert now["scorecard"]["cells"] == card["cells"]
    assert any("humour (not assessed)" in note for note in now["scorecard"]["notes"])
    assert now["imported"]["dimensions"] == card["dimensions"]
    assert "humour" in now["newer_scorecard"]["dimensions"]
    assert now["worst"]["scores"]["humour"] == 0.15
    assert now["comparison"] == comparison
    assert now["across"]["verdict"] == "regression"
    assert "humour" not in {cell["dimension"] for cell in now["across"]["regressions"]}

    exported = map(json.loads, (tmp_path / "new.jsonl").read_text("utf-8").splitlines())
    assert {row["status"] for row in exported if row["dimension"] == "humour"} == {"not_assessed"}
    for path in (f"/audits/{audit}", f"/v1/audits/{audit}/report.html"):
        assert "Humour not assessed" in now["pages"][path]
    assert "Humour" in now["pages"]["/runs/newer"]
