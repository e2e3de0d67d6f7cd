"""Gathers a file's scores into clips, and makes each clip's verdicts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple, get_args

from auditor.domain.dimensions import in_groups
from auditor.domain.headline import with_headline
from auditor.domain.norms import NormVerdict
from auditor.domain.plan import FACETS
from auditor.domain.scores import (
    DIMENSIONS,
    Dimension,
    Finding,
    Score,
    Verdicts,
    facet_mean,
    unscored,
    violation,
)
from auditor.domain.triage import Action, triage
from auditor.results.exchange.prompt_ids import Prompt
from auditor.tables import each
from auditor.trust.score_files.records import JUDGE_FAILED, ScoreRecord

SOURCE = "imported"
NO_TARGET = "Not in the imported file."
NO_EVIDENCE = "Imported, with no evidence."
NO_REASON = "The imported file gives no reason."
#: Leads the text that a file gives as evidence, which no judge here has seen.
IMPORTED_TEXT = "Imported, unchecked: "
ABSENT = "the imported file has no row for it"

_WORST_FIRST = get_args(Action)
_ABSENT = unscored("not_assessed", ABSENT)


class ImportedScore(NamedTuple):
    """What a row says of one dimension."""

    dimension: str
    status: str
    score: float | None
    reason: str | None
    target: str | None
    evidence: str | None
    intruders: tuple[str, ...]


class Said(NamedTuple):
    """All that a file says of one clip."""

    scores: tuple[ImportedScore, ...]
    norms: tuple[NormVerdict, ...]
    verdict: tuple[Action, str] | None

    def parts(self) -> Iterator[object]:
        """For a digest that stored runs hold, and that no order of rows may change."""
        yield from map(tuple, self.scores)
        yield from sorted(said.model_dump_json() for said in self.norms)
        yield from self.verdict or ()


class ClipKey(NamedTuple):
    prompt_id: str
    generator: str | None
    variant: str
    seed: int | None
    name: str


@dataclass
class ImportedClip:
    key: ClipKey
    #: By dimension. Under None is the row, if any, that says why the clip has no scores.
    records: dict[str | None, ScoreRecord] = field(default_factory=dict)

    def loss(self) -> ScoreRecord | None:
        """The row that says why the clip has no verdict, if it has none."""
        if whole := self.records.get(None):
            return whole
        first = next(iter(self.records.values()))
        failed = all(record.status == "failed" for record in self.records.values())
        return first if failed and first.clip_status != "judged" else None

    @property
    def status(self) -> str:
        return loss.status if (loss := self.loss()) else "judged"

    @property
    def judge_failed(self) -> bool:
        return any(record.clip_status == JUDGE_FAILED for record in self.records.values())

    def said(self) -> Said:
        scores = tuple(
            ImportedScore(name, r.status, r.score, r.reason, r.target, r.evidence, r.intruders)
            for name in DIMENSIONS
            if (r := self.records.get(name))
        )
        rows = self.records.values()
        stated = {(r.verdict, r.verdict_text or NO_REASON) for r in rows if r.verdict}
        worst_first = sorted(stated, key=lambda one: (_WORST_FIRST.index(one[0]), one))
        return Said(scores, tuple(r.norm for r in rows if r.norm), next(iter(worst_first), None))


def gather(records: Sequence[ScoreRecord], prompts: Sequence[Prompt]) -> list[ImportedClip]:
    """`prompts` has each record's. One name under two generators, say, is two clips."""
    clips: dict[ClipKey, ImportedClip] = {}

    def add(pair: tuple[ScoreRecord, Prompt]) -> None:
        record, prompt = pair
        _check(record)
        variant = record.variant or "base"
        key = ClipKey(prompt.id, record.generator, variant, record.seed, record.clip)
        if key not in clips:
            clips[key] = ImportedClip(key)
        _add(clips[key].records, record)

    each(zip(records, prompts, strict=True), add)
    return list(clips.values())


def _check(record: ScoreRecord) -> None:
    if record.dimension is None and record.status not in ("refused", "failed", "cancelled"):
        raise record.error("dimension", "is empty")
    if record.dimension and record.dimension not in DIMENSIONS and record.norm is None:
        raise record.error(
            "dimension",
            f"{record.dimension[:40]!r} is not one of {', '.join(DIMENSIONS)}. Only "
            "`auditor validate --scores` takes other names",
        )
    if record.score is not None and not 0 <= record.score <= 1:
        advice = "; on a scale of 1 to 5, write (s - 1) / 4" * (1 < record.score <= 5)
        raise record.error(record.column, f"{record.score:g} is not a score from 0 to 1{advice}")


def _add(held: dict[str | None, ScoreRecord], record: ScoreRecord) -> None:
    slot = None if record.status in ("refused", "cancelled") else record.dimension
    if slot is None:
        rival = next((other for other in held.values() if other.score is not None), None)
    else:
        rival = held.get(None) if record.score is not None else None
    if rival:
        lost, scored = (record, rival) if slot is None else (rival, record)
        raise record.error(
            "status" if slot is None else record.column,
            f"the clip {record.clip!r} is {lost.status} in {lost.place}, yet has a score in "
            f"{scored.place}. Keep one of the two",
        )
    first = held.setdefault(slot, record)
    if (first.status, first.score) != (record.status, record.score):
        raise record.error(
            record.column,
            f"{slot or 'the status'} of the clip {record.clip!r} is {_shown(record)} here, but "
            f"{_shown(first)} in {first.place}. Keep one, or tell the two clips apart by a column "
            "clip, generator, variant or seed",
        )


def _shown(record: ScoreRecord) -> str:
    return record.status if record.score is None else repr(record.score)


def verdicts_of(said: Said) -> Verdicts:
    given = {one.dimension: one for one in said.scores}
    scores: dict[Dimension, Score] = {
        name: _score(given[name]) if name in given else _ABSENT for name in DIMENSIONS
    }
    values = {facet: value for facet in FACETS if (value := scores[facet].value) is not None}
    mean = facet_mean({facet: scores[facet] for facet in FACETS})
    if values:
        # Imported scores keep all their digits, so their mean does too.
        exact = {"value": fmean(values.values()), "evidence": f"{IMPORTED_TEXT}{mean.evidence}"}
        mean = mean.model_copy(update=exact)
    derived = [name for name in in_groups("overall") if name not in given or _is_blank(given[name])]
    for name in in_groups("overall"):
        if scores[name].value is not None:
            scores[name] = scores[name].model_copy(update={"parts": (*values,)})
    # Beside a headline that the file gives, nothing is made up.
    if "culture_score" in derived and given.keys() & set(FACETS):
        scores = with_headline(Verdicts(scores=scores | dict.fromkeys(derived, mean))).scores
    findings = [
        Finding(dimension=name, text=f"The imported file reports {intruder}.", intruder=intruder)
        for name in DIMENSIONS
        for intruder in (given[name].intruders if name in given else ())
    ]
    norms = tuple(norm.model_copy(update={"sources": (SOURCE,)}) for norm in said.norms)
    findings += [violation(norm) for norm in norms if norm.verdict == "violated"]
    verdicts = Verdicts(scores=scores, findings=tuple(findings), norms=norms)
    # The file's verdict may rest on more than its scores, but never clears what they fault.
    rank = _WORST_FIRST.index
    if said.verdict and rank(said.verdict[0]) <= rank(triage(verdicts).action):
        return verdicts.model_copy(update={"imported_verdict": said.verdict})
    return verdicts


def _is_blank(row: ImportedScore) -> bool:
    return row.status == "not_assessed" and not row.reason


def _score(row: ImportedScore) -> Score:
    evidence = row.evidence and IMPORTED_TEXT + row.evidence.removeprefix(IMPORTED_TEXT)
    if row.score is None:
        reason = row.reason or _reason(row.status)
        fields = {"status": row.status, "reason": reason, "target": row.target}
        return Score.model_validate({**fields, "evidence": evidence})
    return Score(
        status="scored",
        value=row.score,
        target=row.target or NO_TARGET,
        evidence=evidence or NO_EVIDENCE,
        sources=(SOURCE,),
    )


def _reason(status: str) -> str:
    says = "gives no score" if status == "not_assessed" else f"says {status.replace('_', ' ')}"
    return f"the imported file {says}"
