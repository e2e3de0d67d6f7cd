"""Stores finished runs directly, with whatever scores a test needs."""

from dataclasses import dataclass, field
from pathlib import Path

from auditor import DIMENSIONS, Finding, JudgeCard, Plan, Verdicts, media
from auditor.domain.plan import FACETS, VARIANTS
from auditor.domain.scores import facet_mean, scored, unscored
from auditor.store.rows import new_id, plan_row, verdict_rows
from auditor.store.tables import ClipRow, RunRow, now


@dataclass
class Seeded:
    """`scores` maps a dimension to a value or a status; those left out are not applicable."""

    prompt_id: str
    market: str | None = "JP"
    scores: dict = field(default_factory=dict)
    generator: str | None = "lab"
    variant: str = "base"
    seed: int | None = 0
    status: str = "judged"
    aspect: str | None = "game"
    domain: str | None = None
    element: str = "shogi"
    intruder: str | None = None
    reason: str | None = None
    name: str | None = None
    video: Path | None = None
    plan: Plan | None = None
    #: In place of `scores` and `intruder`.
    verdicts: Verdicts | None = None


def store_run(auditor, name, clips, *, judge="judge", screening=False, makeup=None, **fields):
    """Judges with different names get different fingerprints. `fields` are the run's own."""
    store = auditor._store
    card = JudgeCard(makeup=makeup or {"name": judge}, screening=screening)
    defaults = {"kind": "suite", "status": "done", "suite": "core", "finished_at": now()}
    run = RunRow(
        id=new_id(),
        name=name,
        judge=judge,
        judge_profile={"kind": "fake"},
        judge_card=card.model_dump(mode="json"),
        fingerprint=card.fingerprint,
        **defaults | fields,
    )
    plans, rows, verdicts, videos = {}, [], [], {}
    for position, clip in enumerate(clips):
        if clip.prompt_id not in plans:
            plans[clip.prompt_id] = plan_row(run.id, clip.plan or plan_of(clip))
        own = ("prompt_id", "generator", "variant", "seed", "status", "name")
        row = ClipRow(
            id=new_id(), run_id=run.id, position=position, **{k: getattr(clip, k) for k in own}
        )
        if clip.video:
            if clip.video not in videos:
                info = media.check_clip(clip.video, name="clip", limits=auditor.settings.limits)
                videos[clip.video] = store.clips.put(clip.video), info.model_dump(mode="json")
            row.sha256, row.video = videos[clip.video]
        if clip.status == "judged":
            row.sha256 = row.sha256 or new_id() * 2
            key = row.sha256, plans[clip.prompt_id].plan_hash, card.fingerprint
            verdicts.append(verdict_rows(*key, clip.verdicts or verdicts_of(clip)))
            row.verdict_id = verdicts[-1][0].id
        elif clip.status in ("refused", "failed"):
            row.reason = clip.reason or f"It was {clip.status}."
        rows.append(row)
    return store.runs.create(run, plans.values(), rows, verdicts).id


def plan_of(clip):
    prompt = f"A scene with {clip.element}, {clip.prompt_id}"
    return Plan(
        id=clip.prompt_id,
        prompt=prompt,
        subject="a scene",
        variants={name: prompt if name == "base" else f"{prompt} ({name})" for name in VARIANTS},
        geography_pair=True,
        **{key: getattr(clip, key) for key in ("market", "element", "aspect", "domain")},
    )


def verdicts_of(clip):
    scores = {name: _score(clip.scores.get(name, "not_applicable")) for name in DIMENSIONS}
    if "culture_score" not in clip.scores:
        scores["culture_score"] = facet_mean({facet: scores[facet] for facet in FACETS})
    text = f"Looks like {clip.intruder}, not {clip.element}."
    found = Finding(dimension="element", text=text, times=(0.5,), intruder=clip.intruder)
    return Verdicts(scores=scores, findings=[found] if clip.intruder else [])


def _score(value):
    if isinstance(value, str):
        return unscored(value, "as seeded")
    return scored(value, target="the target", evidence="what was seen", times=[0.5], sources=["x"])
