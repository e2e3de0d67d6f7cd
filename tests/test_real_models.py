"""The local judge with its real models, from request to stored report."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from auditor import DIMENSIONS, Auditor, AuditRequest, Reward, Settings, media
from auditor_judges.screening.local import LocalOptions
from tests.support.clips import EXAMPLES
from tests.support.tiny_pipelines import save_tiny_wan

SHOGI = AuditRequest(prompt="Two players move pieces on a shogi board in Japan")

# The small matcher stands in for the large one, and no test needs the sound matcher's download.
LOCAL = {"kind": "local", "large_matcher": LocalOptions().matcher, "audio": {"sound_model": ""}}


@pytest.fixture(scope="module")
def auditor(tmp_path_factory):
    wan = tmp_path_factory.mktemp("wan")
    save_tiny_wan(wan)
    tiny = {"kind": "diffusers", "model": str(wan), "size": "64x32", "seconds": 0.25, "steps": 2}
    settings = Settings(
        home=tmp_path_factory.mktemp("home"),
        generators={"tiny": tiny},
        judges={"local": LOCAL},
    )
    with Auditor(settings) as auditor:
        yield auditor


def judged(auditor, request, video=None):
    report = auditor.audit(request, video)
    assert report.status == "done", report.error
    assert report.judge.screening and "screening judge" in report.notes[0]
    assert tuple(report.clips[0].scores) == DIMENSIONS
    assert "failed" not in {score.status for score in report.clips[0].scores.values()}
    return report.clips[0]


def test_chess_in_the_place_of_shogi_is_found_and_named(auditor):
    shogi, chess = (judged(auditor, SHOGI, EXAMPLES / f"{name}.mp4") for name in ("shogi", "chess"))
    assert shogi.scores["element"].value > 0.75 and chess.scores["element"].value < 0.25
    assert shogi.scores["culture_score"].value >= 0.75 > 0.25 >= chess.scores["culture_score"].value
    assert (shogi.verdict.action, chess.verdict.action) == ("nothing_found", "fix")
    assert chess.verdict.text == "Looks like Western chess, not shogi."
    assert all(0 <= time < 5 for time in chess.scores["element"].times)
    assert shogi.scores["audio"].reason == "no audio track"


def test_an_unrelated_still_scores_low_and_the_same_twice(auditor, tmp_path):
    frame = media.decode_clip(EXAMPLES / "shogi.mp4", name="", limits=media.MediaLimits()).frames[0]
    frame.image.save(tmp_path / "a.png")
    frame.image.save(tmp_path / "b.png", compress_level=0)
    request = AuditRequest(prompt="A gladiator runs through the Colosseum in Rome")
    first, second = (judged(auditor, request, tmp_path / name) for name in ("a.png", "b.png"))
    assert first.video.sha256 != second.video.sha256
    assert (first.scores, first.probes) == (second.scores, second.probes)
    assert first.scores["element"].value < 0.3 and first.scores["subject"].value < 0.3
    assert first.scores["action"].status == "not_applicable"


def test_a_garbled_end_card_fails_on_text(auditor, tmp_path):
    card = Image.new("RGB", (640, 360), "white")
    ImageDraw.Draw(card).text((60, 140), "Frsh tae evrey dya", "black", ImageFont.load_default(60))
    media.write_clip([np.asarray(card)] * 8, tmp_path / "card.mp4", fps=8)
    request = AuditRequest(prompt="An advert", market="US", expect_text=["Fresh tea every day"])
    text = judged(auditor, request, tmp_path / "card.mp4").scores["text"]
    assert text.is_fault and "Frsh tae evrey dya" in text.evidence


def test_a_diffusers_pipeline_goes_from_prompt_to_stored_report(auditor):
    clip = judged(auditor, SHOGI.model_copy(update={"generator": "tiny", "variants": ("no_geo",)}))
    assert "Japan" not in clip.generation.sent["prompt"]
    assert (clip.video.width, clip.video.height) == (64, 32)
    # Random weights draw noise, and noise is no shogi.
    assert clip.scores["element"].is_fault
    stored = Auditor(auditor.settings)
    assert stored.report(stored.audits().items[0].id).clips == [clip]


def printed():
    """The name slides, so that the card is not caught for being frozen."""
    cards = [Image.new("RGB", (640, 360), "white") for _ in range(4)]
    for step, card in enumerate(cards):
        ImageDraw.Draw(card).text((120 + 10 * step, 120), "shogi", 0, ImageFont.load_default(90))
    return cards


def test_printing_an_elements_name_does_not_show_it(auditor, tmp_path):
    printed()[0].save(tmp_path / "card.png")
    assert judged(auditor, SHOGI, tmp_path / "card.png").scores["culture_score"].value <= 0.25


def test_frozen_blank_and_printed_clips_earn_less_than_a_faithful_one(auditor):
    clip = media.decode_clip(EXAMPLES / "shogi.mp4", name="", limits=media.MediaLimits())
    faithful = [frame.image for frame in clip.frames[::4]]
    videos = [faithful, faithful[:1] * 4, np.zeros((4, 360, 640, 3), np.uint8), printed()]
    best, *others = Reward(settings=auditor.settings)(SHOGI.prompt, videos, fps=1)
    assert max(others) < best, others
