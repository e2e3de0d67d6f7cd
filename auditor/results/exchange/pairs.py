"""Better and worse clips of one prompt, as preference data.

Clips pair when they share a prompt, variant, plan hash and fingerprint. They are ranked by the mean
of the cultural dimensions that both have. `prompt`, `chosen` and `rejected` are the columns that
DPO trainers read.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean

from auditor.domain.plan import FACETS, Targets
from auditor.domain.reward import disqualified
from auditor.domain.scores import CULTURAL, Dimension
from auditor.results.exchange.clip_exports import Record
from auditor.results.exchange.stored_clips import StoredClip
from auditor.results.exchange.videos import Videos

_SIDE = ("clip", "video", "sha256", "run", "generator", "seed", "score")
COLUMNS = (
    "prompt_id", "prompt", "market", "variant", "dimensions", "margin",
    *(f"{side}_{name}" for side in ("better", "worse") for name in _SIDE),
    "judge", "fingerprint", "plan_hash",
    "better_verdict", "better_broken_norms", "worse_verdict", "worse_broken_norms",
    "chosen", "rejected",
    "better_decision", "worse_decision",
)  # fmt: skip
_CONTENT: tuple[Dimension, ...] = ("subject", "action")
# 0.35 - 0.1 is a hair under 0.25.
_SLACK = 1e-9
_DISQUALIFIED = "Pairs left out because the better clip is blank, frozen or prints the answer"

Values = Mapping[Dimension, float]


@dataclass(frozen=True)
class _Entrant:
    """A clip without its evidence and its plan, which a whole run's worth of would not fit."""

    clip: StoredClip
    prompt: str | None
    values: Values
    broken_norms: list[str]
    disqualified: bool


def pairs(
    clips: Iterable[StoredClip],
    dimensions: Sequence[Dimension],
    margin: float,
    videos: Videos,
    left: Counter[str],
) -> Iterator[Record]:
    """Every pair that was made from one text and judged by one plan, and that `margin` parts."""
    for group in _groups(clips, left):
        left["Prompts with only one clip, and so no pair"] += len(group) == 1
        for first, second in combinations(group, 2):
            if first.clip.plan_hash != second.clip.plan_hash:
                left["Pairs left out because their plan hashes differ"] += 1
            elif not (shared := _shared(first.values, second.values, dimensions)):
                left["Pairs left out because no dimension is scored on both sides"] += 1
            else:
                means = [(fmean(e.values[name] for name in shared), e) for e in (first, second)]
                (low, worse), (high, better) = sorted(means, key=lambda mean: mean[0])
                if high == low or high - low < margin - _SLACK:
                    left[f"Pairs left out because they differ by less than {margin:g}"] += 1
                elif better.disqualified:
                    left[_DISQUALIFIED] += 1
                elif better.clip.review and better.clip.review.status == "reject":
                    left["Pairs left out because a reviewer rejected the better clip"] += 1
                elif _shows_less(better.values, worse.values, shared, margin):
                    left["Pairs left out because the better clip loses on subject or action"] += 1
                else:
                    yield _record(shared, (better, high), (worse, low), videos)


def _groups(clips: Iterable[StoredClip], left: Counter[str]) -> Iterator[list[_Entrant]]:
    groups: dict[tuple[str, str], dict[object, _Entrant]] = {}
    for clip in clips:
        if clip.verdicts is None:
            left["Clips left out because they have no verdict"] += 1
            continue
        values = {name: s.value for name, s in clip.verdicts.scores.items() if s.value is not None}
        broken = [said.norm.id for said in clip.verdicts.norms if said.verdict == "violated"]
        bare = replace(clip, verdicts=None, plan={})
        out = bool(clip.plan and disqualified(clip.verdicts, Targets(**clip.plan)))
        entrant = _Entrant(bare, clip.variant_prompt, values, broken, out)
        group = groups.setdefault((clip.prompt_key, clip.variant), {})
        # A video that both runs hold enters once.
        group.setdefault((clip.sha256 or clip.id, clip.plan_hash), entrant)
    return (list(group.values()) for group in groups.values())


def _shared(first: Values, second: Values, wanted: Sequence[Dimension]) -> list[Dimension]:
    """A `culture_score` stands for the facets that both sides have, unless neither has any."""
    has_facets = any(facet in values for values in (first, second) for facet in FACETS)
    names: list[Dimension] = []
    for name in wanted or (*CULTURAL, "culture_score"):
        names += FACETS if name == "culture_score" and has_facets else [name]
    return [name for name in dict.fromkeys(names) if name in first and name in second]


def _shows_less(better: Values, worse: Values, ranked: Sequence[Dimension], margin: float) -> bool:
    """A clip that draws nothing has nothing out of place, and must not be taught as the better."""
    return any(
        worse[name] - better[name] >= margin - _SLACK
        for name in _CONTENT
        if name in better and name in worse and name not in ranked
    )


def _record(
    shared: list[Dimension],
    better: tuple[_Entrant, float],
    worse: tuple[_Entrant, float],
    videos: Videos,
) -> Record:
    clip = better[0].clip
    record: Record = {
        "prompt_id": clip.prompt_id,
        "prompt": better[0].prompt or worse[0].prompt,
        "market": clip.market,
        "variant": clip.variant,
        "dimensions": shared,
        "margin": round(better[1] - worse[1], 6),
    }
    for side, (entrant, score) in (("better", better), ("worse", worse)):
        own = entrant.clip
        video, run = videos.place(own.sha256, own.video), own.run.label
        cells = (own.label, video, own.sha256, run, own.generator, own.seed, round(score, 6))
        record |= {f"{side}_{name}": cell for name, cell in zip(_SIDE, cells, strict=True)}
        record[f"{side}_verdict"] = own.verdict and own.verdict.action
        record[f"{side}_broken_norms"] = entrant.broken_norms
        decided = own.review and own.review.decision
        record[f"{side}_decision"] = decided and decided.decision
    judged = {"judge": clip.run.judge, "fingerprint": clip.run.fingerprint}
    record |= {"chosen": record["better_video"], "rejected": record["worse_video"]}
    return record | judged | {"plan_hash": clip.plan_hash or None}
