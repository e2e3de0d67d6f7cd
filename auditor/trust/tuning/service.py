"""From rated runs to a saved judge."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from statistics import fmean

from auditor.domain.scores import DIMENSIONS, Dimension, Verdicts
from auditor.domain.triage import DECIDING
from auditor.domain.tuning import Tuning, readings
from auditor.errors import ConflictError, InputError
from auditor.plugins.tuned import SavedJudges, tuned_card
from auditor.ports import JudgeCard
from auditor.settings import Profile
from auditor.store import Store
from auditor.store.tables import RunRow
from auditor.trust.ratings.questions import RATEABLE
from auditor.trust.ratings.records import HIGHEST, LOWEST
from auditor.trust.tuning.fitting import Example, fit_head
from auditor.trust.tuning.records import TuningReport
from auditor.trust.validation.dimension_maps import listed, parse_maps
from auditor.trust.validation.stored import judged_run


def tune(
    store: Store,
    saved: SavedJudges,
    taken: Collection[str],
    runs: Sequence[str],
    name: str,
    maps: Sequence[str],
) -> TuningReport:
    saved.place(name)
    if name in taken:
        raise ConflictError(f"A judge is already named {name!r}. Choose another name.")
    rows = [store.runs.find(run) for run in runs]
    profile, card = _one_judge(rows)
    rated = _Rated(store, rows)
    fitted = [
        fit_head(dimension, scores, rated.examples(dimension, scores))
        for dimension, scores in _stand_ins(rated.ratings.keys(), parse_maps(maps)).items()
    ]
    report = TuningReport(
        judge=rows[0].judge, dimensions=[f.result for f in fitted], saved=None, fingerprint=None
    )
    if heads := {score: f.head for f in fitted if f.head for score in f.result.scores}:
        inherited = card.risk if heads.keys().isdisjoint(DECIDING) else None
        report.risk = next((f.risk for f in fitted if f.risk), inherited)
        tuning = Tuning(base=card.fingerprint, heads=heads, risk=report.risk)
        saved.save(name, profile, tuning)
        report.saved, report.fingerprint = name, tuned_card(card, tuning).fingerprint
    return report


class _Rated:
    """Each video under each prompt once, in however many of the runs it is."""

    def __init__(self, store: Store, rows: Sequence[RunRow]) -> None:
        #: By dimension, subject and rater.
        self.ratings: dict[str, dict[str, dict[str, float]]] = defaultdict(
            lambda: defaultdict(dict)
        )
        self._judged: dict[str, tuple[str, Verdicts]] = {}
        self._picked: set[str] = set()
        for row in rows:
            run, stored = judged_run(store, row), store.runs.load(row.id)
            for one in run.ratings:
                if one.rating is not None and not one.signed_off:
                    self.ratings[one.dimension][run.subjects[one.clip]][one.rater] = one.rating
                    self._picked |= {run.subjects[one.clip]} if one.picked else set()
            for clip in stored.clips:
                if clip.id in run.subjects and clip.verdict_id in stored.verdicts:
                    unit = stored.plans[clip.prompt_id].prompt or clip.sha256 or ""
                    said = Verdicts(**stored.verdicts[clip.verdict_id].body)
                    self._judged[run.subjects[clip.id]] = unit, said

    def examples(self, dimension: str, scores: Sequence[Dimension]) -> list[Example]:
        found = []
        for subject, (unit, said) in self._judged.items():
            given = self.ratings[dimension].get(subject)
            values = [value for name in scores if (value := said.scores[name].value) is not None]
            if given and values:
                rating = (fmean(given.values()) - LOWEST) / (HIGHEST - LOWEST)
                picked = subject in self._picked
                found.append(Example(unit, readings(said), fmean(values), rating, picked))
        return found


def _one_judge(rows: Sequence[RunRow]) -> tuple[Profile, JudgeCard]:
    if len({row.fingerprint for row in rows}) != 1:
        raise InputError("Name one or more runs that were scored under one judge fingerprint.")
    row = rows[0]
    if not (row.judge_profile and row.judge_card):
        raise InputError(f"The run {row.label} was not scored by a judge here, so none can learn.")
    profile, card = Profile(**row.judge_profile), JudgeCard(**row.judge_card)
    if "tuning" in profile.options or card.fingerprint != row.fingerprint:
        raise InputError(
            f"The run {row.label} was scored by a tuned judge, or in an earlier release. Judge it "
            "with an untuned judge by `auditor runs rejudge`, and tune on that run."
        )
    return profile, card


def _stand_ins(rated: Collection[str], maps: Mapping[str, list[str]]) -> dict[str, list[Dimension]]:
    for dimension, names in maps.items():
        if dimension not in rated:
            raise InputError(f"Nobody rated {dimension[:100]!r}. Rated are: {listed(rated)}.")
        if unknown := [name for name in names if name not in RATEABLE]:
            raise InputError(f"{unknown[0][:100]!r} is not one of {', '.join(RATEABLE)}.")
    mapped = [name for names in maps.values() for name in names]
    if twice := [name for name in mapped if mapped.count(name) > 1]:
        raise InputError(f"{twice[0]} can learn from one rated dimension only. Keep one map.")
    same = {str(name): [str(name)] for name in RATEABLE if name in rated and name not in mapped}
    if not (chosen := same | dict(maps)):
        raise InputError(
            f"No rated dimension has a score's name. Rated are: {listed(rated)}. Import ratings, "
            "or map them to scores, as in alignment=subject+action."
        )
    return {key: [name for name in DIMENSIONS if name in names] for key, names in chosen.items()}
