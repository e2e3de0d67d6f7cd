# ruff: noqa: F811
import pytest

from auditor import (
    Auditor,
    ConflictError,
    Finding,
    InputError,
    NotFoundError,
    Settings,
    SignOffRequest,
)
from auditor.trust.tuning.service import _Rated
from tests.support.campaigns import auditor, videos  # noqa: F401
from tests.support.rated import world
from tests.support.seeding import Seeded, store_run, verdicts_of

CHESS = Finding(dimension="element", text="It is chess.")
PIECES = Finding(dimension="element", text="The pieces are round.")
SIGN = Finding(dimension="text", text="The sign is garbled.")
SHOES = Finding(dimension="behavior", text="Shoes indoors.", norm="jp-shoes")


def clip_with(auditor, run, video, *findings):
    clip = Seeded("p", scores={"element": 0.1 if findings else 0.9}, video=video)
    clip.verdicts = verdicts_of(clip).model_copy(update={"findings": findings})
    store_run(auditor, run, [clip], judge=run)
    return auditor.runs.clips(run).items[0].id


def decide(auditor, clip, decision, finding=None, reviewer="Aiko", **more):
    request = SignOffRequest(decision=decision, finding=finding, reviewer=reviewer, **more)
    return auditor.sign_offs.decide(clip, request)


def rated(auditor, run):
    return {one.dimension: one.rating for one in auditor.ratings.current(run)}


def test_the_latest_decision_stands_and_the_rest_are_history(auditor, videos):
    clip = clip_with(auditor, "r", videos[0], CHESS, SIGN)
    assert auditor.runs.clip(clip).review is None
    assert decide(auditor, clip, "false_alarm", 2).status == "undecided"
    assert auditor.ratings.campaigns.queue("r") == []
    assert decide(auditor, clip, "approve").status == "approve"
    assert decide(auditor, clip, "reject", 1, "Ben").status == "reject"
    # Nothing about the other finding takes that back.
    assert decide(auditor, clip, "approve", 2).status == "reject"
    review = decide(auditor, clip, "approve", 1, note=" It will do. ")
    assert review == decide(auditor, clip, "approve", 1, note="It will do.")
    assert (review.status, len(review.history)) == ("approve", 5)
    assert (review.history[0].finding, review.history[0].note) == (CHESS.text, "It will do.")
    shown = auditor.runs.clip(clip)
    assert (shown.review, shown.verdict.action) == (review, "fix")


def test_decisions_amount_to_ratings(auditor, videos):
    clip = clip_with(auditor, "r", videos[0], CHESS, PIECES, SHOES)
    decide(auditor, clip, "false_alarm", 1)
    assert rated(auditor, "r") == {}
    assert auditor.ratings.videos() == {auditor.runs.clip(clip).video.sha256}
    decide(auditor, clip, "approve", 2)
    assert rated(auditor, "r") == {"element": 3}
    decide(auditor, clip, "false_alarm")
    assert rated(auditor, "r") == {"element": 5, "norm:jp-shoes": 5, "culture_score": 5}
    decide(auditor, clip, "reject")
    assert rated(auditor, "r") == {"element": 3, "norm:jp-shoes": None, "culture_score": 1}
    assert all(one.picked for one in auditor.ratings.current("r"))


def test_an_approval_follows_the_video_until_a_new_kind_of_fault_is_found(auditor, videos):
    first = clip_with(auditor, "first", videos[0], CHESS)
    alike = clip_with(auditor, "alike", videos[0], PIECES)
    keener = clip_with(auditor, "keener", videos[0], CHESS, SIGN)
    other = clip_with(auditor, "other", videos[1], CHESS)
    store_run(auditor, "terse", [Seeded("p", scores={"audio": 0.1}, video=videos[0])])
    terse = auditor.sign_offs.clip_id("terse", "p")
    decide(auditor, first, "approve")
    statuses = [auditor.runs.clip(clip).review.status for clip in (first, alike, keener, terse)]
    assert statuses == ["approve", "approve", "undecided", "undecided"]
    assert auditor.runs.clip(other).review is None
    decide(auditor, keener, "reject", 2)
    listed = auditor.sign_offs.of_runs(["first", "keener", "other"])
    assert [(clip.id, clip.review.status) for clip in listed.items] == [(first, "reject")]
    assert auditor.sign_offs.of_runs("first", "IN").items == []


def test_clips_that_share_a_video_are_decided_apart(auditor, videos):
    store_run(auditor, "r", [Seeded("p", video=videos[0], seed=seed) for seed in (0, 1)])
    decide(auditor, auditor.runs.clips("r").items[1].id, "reject")
    first, second = auditor.runs.clips("r").items
    assert (first.review, second.review.status) == (None, "reject")
    assert [one.clip for one in auditor.ratings.current("r")] == [second.id]
    with pytest.raises(InputError, match=f"2 clips are called 'p'.*{second.id}"):
        auditor.sign_offs.clip_id("r", "p")


@pytest.mark.parametrize("random", [True, None])
def test_sign_offs_change_no_measure_of_the_judge(auditor, random):
    """The raters sign off too, echoing the judge, both before their ratings arrive and after."""
    made = world({"JP": 0.3}, prompts=24)
    for clip in made.clips:
        clip.intruder = "chess"

    def measured(run):
        row = auditor._store.runs.find(run)
        results = auditor.validation.validate([run]).model_dump()["results"]
        calibrated = [
            one.model_dump(exclude={"run"}) for one in auditor.validation.calibrated(row.id)
        ]
        learned = _Rated(auditor._store, [row]).examples("element", ["element"])
        return results, calibrated, [example.rating for example in learned]

    def echo(run, clips):
        for clip in auditor.runs.clips(run).items[clips]:
            said = "reject" if clip.scores["element"] < 0.7 else "false_alarm"
            decide(auditor, clip.id, said, 1, "JP-0")

    made.store(auditor, "r")
    echo("r", slice(0, 2))
    auditor.ratings.add(made.rows(range(22)), run="r", random=random)
    echo("r", slice(20, 24))
    made.store(auditor, "blind")
    auditor.ratings.add(made.rows(range(22)), run="blind", random=random)
    with_them = measured("r")
    assert with_them == measured("blind")
    assert with_them[0] and bool(with_them[1]) == bool(random)


def test_a_decision_that_makes_no_sense_is_refused_and_leaves_nothing(auditor, videos):
    clean = clip_with(auditor, "clean", videos[0])
    store_run(auditor, "refused", [Seeded("p", status="refused")])
    refused = auditor.runs.clips("refused").items[0].id
    for error, words, arguments in [
        (InputError, "raised no alarm", (clean, "false_alarm")),
        (InputError, "0 findings, so there is no finding 1", (clean, "reject", 1)),
        (InputError, "Name the reviewer", (clean, "reject", None, " ")),
        (ConflictError, "has no video", (refused, "approve")),
        (NotFoundError, "No clip has the id", ("0", "approve")),
    ]:
        with pytest.raises(error, match=words):
            decide(auditor, *arguments)
    assert auditor.ratings.stamp() == 0


@pytest.mark.sqlite
def test_a_backup_holds_the_history(auditor, videos, tmp_path):
    clip = clip_with(auditor, "r", videos[0], CHESS)
    decide(auditor, clip, "reject", 1, note="将棋ではない")
    review = decide(auditor, clip, "approve")
    auditor.operations.backup(tmp_path / "backup.zip")
    with Auditor(Settings(home=tmp_path / "restored")) as restored:
        restored.operations.restore(tmp_path / "backup.zip")
        assert restored.runs.clip(clip).review == review
        assert len(decide(restored, clip, "reject").history) == 3
