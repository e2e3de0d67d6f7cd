"""Scores and ratings of the same clips, lined up as columns, wherever they came from."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from math import isnan
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from auditor.domain.plan import FACETS
from auditor.domain.score_table import Objects
from auditor.domain.scores import DIMENSIONS
from auditor.domain.stats.agreement import Panel
from auditor.domain.stats.jackknife import Floats, Ints, totals
from auditor.domain.stats.numbering import numbered
from auditor.errors import InputError
from auditor.trust.ratings.records import HIGHEST, LOWEST

_MOST_SERIES = 1000


class Clip(NamedTuple):
    #: A clip of no known prompt counts as a prompt of its own.
    prompt: str | None
    market: str | None = None
    generator: str | None = None
    variant: str | None = None


class Scorer(NamedTuple):
    name: str
    fingerprint: str | None


class Answer(NamedTuple):
    first: int
    second: int
    rater: str
    #: 1 if the first was preferred, 0 if the second, and a half for a tie.
    won: float


@dataclass(frozen=True)
class DimensionRatings:
    """What people said on one dimension."""

    panel: Panel
    #: For every clip: its mean rating from 0 to 1, or NaN; and whether anyone answered at all.
    means: Floats
    answered: NDArray[np.bool_]
    #: Worked out from other dimensions' ratings.
    derived: bool


@dataclass(frozen=True)
class Study:
    """Every column has one row a clip. Scores are NaN where there is none."""

    clips: list[Clip]
    prompts: Ints
    markets: Objects
    generators: Objects
    #: By the judge's label, which no two share.
    scores: dict[str, dict[str, Floats]]
    fingerprints: dict[str, str | None]
    rated: dict[str, DimensionRatings]
    raters: list[str]
    answers: list[Answer]
    notes: list[str]


@dataclass
class StudyBuilder:
    """A study in the making. Clips go by the numbers that `number` gives them."""

    clips: list[Clip] = field(default_factory=list)
    scores: defaultdict[Scorer, defaultdict[str, dict[int, float]]] = field(
        default_factory=lambda: defaultdict(lambda: defaultdict(dict))
    )
    #: By dimension, then by clip and rater. None is N/A.
    ratings: defaultdict[str, dict[tuple[int, str], float | None]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    answers: dict[tuple[int, int, str], Answer] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    _numbers: dict[Hashable, int] = field(default_factory=dict)

    def number(self, key: Hashable, clip: Clip) -> int:
        if (number := self._numbers.setdefault(key, len(self.clips))) == len(self.clips):
            self.clips.append(clip)
        return number

    def add_scores(self, scorer: Scorer, clips: Sequence[int], values: Floats) -> None:
        """`values` has a row for each of the clips, and a column for each of `DIMENSIONS`."""
        for dimension, column in zip(DIMENSIONS, values.T.tolist(), strict=True):
            scored = zip(clips, column, strict=True)
            self.scores[scorer][dimension].update((c, v) for c, v in scored if not isnan(v))

    def study(self) -> Study:
        if (series := len(self.ratings) + sum(map(len, self.scores.values()))) > _MOST_SERIES:
            raise InputError(
                f"The judges and dimensions make {series:,} series, and the limit is "
                f"{_MOST_SERIES:,}. Check that the columns 'judge' and 'dimension' hold names."
            )
        size = len(self.clips)
        prompts = numbered(clip.prompt or number for number, clip in enumerate(self.clips))
        ratings = dict(self.ratings)
        if means := self._facet_ratings():
            ratings.setdefault("culture_score", self._held_to_element(means))
        raters = sorted({rater for said in ratings.values() for _, rater in said})
        labels = _labels(list(self.scores))
        return Study(
            clips=self.clips,
            prompts=prompts,
            markets=np.array([clip.market for clip in self.clips], dtype=object),
            generators=np.array([clip.generator for clip in self.clips], dtype=object),
            scores={
                labels[scorer]: {name: _column(own, size) for name, own in scores.items() if own}
                for scorer, scores in self.scores.items()
            },
            fingerprints={label: scorer.fingerprint for scorer, label in labels.items()},
            rated={
                name: _rated(said, raters, prompts, name not in self.ratings)
                for name, said in ratings.items()
            },
            raters=raters,
            answers=list(self.answers.values()),
            notes=list(dict.fromkeys(self.notes)),
        )

    def _held_to_element(
        self, means: dict[tuple[int, str], float | None]
    ) -> dict[tuple[int, str], float | None]:
        """As the judge's headline is, on the clips that have a `facet_mean` beside it."""
        held = {clip for scores in self.scores.values() for clip in scores.get("facet_mean", ())}
        element = self.ratings.get("element", {})
        return means | {
            key: min(mean, limit)
            for key, mean in means.items()
            if key[0] in held and mean is not None and (limit := element.get(key)) is not None
        }

    def _facet_ratings(self) -> dict[tuple[int, str], float | None]:
        """Nobody rates the headline. It starts from the facets, if all scored were rated."""
        scored = defaultdict(set)
        for scores in self.scores.values():
            for facet in FACETS:
                for clip in scores.get(facet, ()):
                    scored[clip].add(facet)
        said = {facet: self.ratings.get(facet, {}) for facet in FACETS}
        derived: dict[tuple[int, str], float | None] = {}
        for key in dict.fromkeys(key for own in said.values() for key in own):
            facets = sorted(scored[key[0]])
            if facets and all(key in said[facet] for facet in facets):
                values = [value for facet in facets if (value := said[facet][key]) is not None]
                derived[key] = fmean(values) if values else None
        return derived


def _labels(scorers: list[Scorer]) -> dict[Scorer, str]:
    """A name, with part of the fingerprint where two protocols share the name."""
    uses = Counter(scorer.name for scorer in scorers)
    short = Counter((name, (mark or "")[:8]) for name, mark in scorers)

    def label(name: str, mark: str | None) -> str:
        if uses[name] == 1 or not mark:
            return name
        return f"{name} ({mark[:8] if short[name, mark[:8]] == 1 else mark})"

    return {scorer: label(*scorer) for scorer in scorers}


def _column(values: dict[int, float], size: int) -> Floats:
    column = np.full(size, np.nan)
    column[list(values)] = list(values.values())
    return column


def _rated(
    said: dict[tuple[int, str], float | None], raters: list[str], prompts: Ints, derived: bool
) -> DimensionRatings:
    numbers, size = {rater: number for number, rater in enumerate(raters)}, len(prompts)
    clips = np.array([clip for clip, _ in said], dtype=np.int64)
    by = np.array([numbers[rater] for _, rater in said], dtype=np.int64)
    values = np.array(list(said.values()), dtype=np.float64)
    panel = Panel(clips, by, prompts[clips], values).where(~np.isnan(values))
    counts = totals(panel.clips, size=size)
    means = totals(panel.clips, panel.values, size) / np.where(counts > 0, counts, np.nan)
    return DimensionRatings(
        panel, (means - LOWEST) / (HIGHEST - LOWEST), totals(clips, size=size) > 0, derived
    )
