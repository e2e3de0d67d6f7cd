import json
import re
import runpy

import fake_adapters
import numpy as np
import pytest

from auditor import Auditor, media
from tests.support.brightness import judge_by_brightness
from tests.support.processes import ROOT, configure
from tests.support.tiny_pipelines import save_tiny_wan

PROMPT = "Two players move pieces on a shogi board in Japan"


@pytest.fixture(autouse=True)
def _fakes():
    configure("""
        planner = {kind = "bank", sentence_model = ""}
        judges.local = {kind = "fake"}
        generators.lab = {kind = "fake"}
    """)


def run(example, *arguments):
    runpy.run_path(str(ROOT / "examples" / example))["main"]([*map(str, arguments)])


def first_frame(path):
    return np.asarray(media.decode_clip(path, name="", limits=media.MediaLimits()).frames[0].image)


def test_best_of_n_keeps_the_clip_that_the_judge_liked_best(tmp_path, monkeypatch, capsys):
    seen, judge = [], fake_adapters.FakeJudge.judge

    def prefers_the_second(self, clip, targets, work):
        seen.append(first_frame(clip).astype(int))
        self.options["value"] = 0.9 if len(seen) == 2 else 0.4
        return judge(self, clip, targets, work)

    monkeypatch.setattr(fake_adapters.FakeJudge, "judge", prefers_the_second)
    call = {"height": 32, "width": 64, "num_frames": 5, "num_inference_steps": 1}
    call["max_sequence_length"] = 16
    options = ["-n", 3, "--model", save_tiny_wan(tmp_path / "wan"), "--call", json.dumps(call)]

    run("best_of_n.py", PROMPT, tmp_path / "best.mp4", *options)

    assert re.findall(r"seed \d: (\S+)", capsys.readouterr().out) == ["0.40", "0.90", "0.40"]
    kept = first_frame(tmp_path / "best.mp4")
    assert np.argmin([np.abs(frame - kept).mean() for frame in seen]) == 1


def test_preference_pairs_are_ready_for_dpo_and_never_prefer_a_frozen_clip(
    tmp_path, monkeypatch, capsys
):
    shades = iter([51, 153, 255])

    def flat(path, shade):
        media.write_clip(np.full((4, 16, 16, 3), next(shades), np.uint8), path, fps=8)

    monkeypatch.setattr(fake_adapters, "moving_square", flat)
    judge_by_brightness(monkeypatch, defects={1: "Nothing moves."})
    (tmp_path / "one.csv").write_text(f"prompt\n{PROMPT}\n")
    with Auditor() as auditor:
        auditor.prompts.import_file(tmp_path / "one.csv", "one")

    run("preference_pairs.py", "lab", tmp_path / "dpo", "--suite", "one", "--seeds", 3)

    [pair] = map(json.loads, (tmp_path / "dpo" / "pairs.jsonl").read_text().splitlines())
    levels = [first_frame(tmp_path / "dpo" / pair[side]).mean() for side in ("chosen", "rejected")]
    assert pair["prompt"] == PROMPT and levels == pytest.approx([153, 51], abs=2)
    assert "blank, frozen or prints the answer: 2" in capsys.readouterr().out
