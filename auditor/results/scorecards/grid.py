"""Clips arranged by generator and prompt, from which any mean with its interval is one call."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cached_property
from itertools import count
from typing import Any, TypeVar, get_args

import numpy as np
from numpy.typing import NDArray

from auditor.domain.dimensions import HEADLINES
from auditor.domain.score_table import STATUS_LETTERS, ScoreTable
from auditor.domain.scores import CULTURAL, DIMENSIONS, Dimension
from auditor.domain.stats.intervals import SCORES, Bounds, group_means, mean_intervals
from auditor.results.scorecards.figures import LeftOut

Floats = NDArray[np.float64]
Codes = NDArray[np.signedinteger[Any]]
_Key = TypeVar("_Key", bound=Hashable)

_CAUSES: tuple[LeftOut, ...] = get_args(LeftOut)
#: Why a clip is left out, as a code. Zero is a clip that counts.
CAUSE: dict[LeftOut, int] = {cause: code for code, cause in enumerate(_CAUSES, 1)}
_OF_STATUS: dict[str, LeftOut] = {
    "refused": "refused",
    "failed": "clip_failed",
    "pending": "pending",
    "ready": "pending",
    "cancelled": "cancelled",
}


def numbered(keys: Iterable[_Key]) -> tuple[list[_Key], Codes]:
    """The distinct keys in order of appearance, and each key's place among them."""
    places: dict[_Key, int] = defaultdict(count().__next__)
    codes = np.fromiter(map(places.__getitem__, keys), dtype=np.int64)
    return list(places), codes


def numbered_pairs(one: Codes, other: Codes) -> tuple[Codes, Codes]:
    """The first row of each distinct pair of codes, in order, and each row's pair."""
    return _distinct(one * (other.max(initial=0) + 1) + other)


def _distinct(keys: Codes) -> tuple[Codes, Codes]:
    """The first row of each key, in the keys' order, and each row's place among them."""
    size = int(keys.max(initial=0)) + 1
    if size > 20 * len(keys):
        return np.unique(keys, return_index=True, return_inverse=True)[1:]
    # Without sorting, which takes several times as long.
    first = np.full(size, len(keys))
    np.minimum.at(first, keys, np.arange(len(keys)))
    seen = first < len(keys)
    return first[seen], (np.cumsum(seen) - 1)[keys]


def _renumbered(codes: Codes) -> tuple[Codes, Codes]:
    """As `_distinct`, but in order of appearance."""
    first, places = _distinct(codes)
    order = np.argsort(first)
    return first[order], np.argsort(order)[places]


def column_means(values: Floats, groups: Codes, size: int) -> Floats:
    width = values.shape[1]
    # With one seed, each group is one row.
    if np.bincount(groups, minlength=1).max() <= 1:
        means = np.full((size, width), np.nan)
        means[groups] = values
        return means
    cells = groups[:, None] * width + np.arange(width)
    return group_means(values.ravel(), cells.ravel(), size * width).reshape(size, width)


def count_causes(causes: Codes, cells: Codes, size: int) -> list[dict[LeftOut, int]]:
    width = len(_CAUSES) + 1
    counts = np.bincount(cells * width + causes, minlength=size * width).reshape(size, width)
    return [
        {cause: n for cause, n in zip(_CAUSES, row, strict=True) if n} if any(row) else {}
        for row in counts[:, 1:].tolist()
    ]


class Grid:
    """A unit is one generator on one prompt. Its clips are averaged before anything else is."""

    def __init__(self, table: ScoreTable, codes: tuple[Codes, Codes] | None = None) -> None:
        """`codes` tell each clip's generator and prompt, where that is known already."""
        self.table = table
        if codes is None:
            # A prompt whose plan has changed is another prompt.
            prompts = zip(table.prompt_id, table.plan_hash, table.market, strict=True)
            codes = numbered(table.generator)[1], numbered(prompts)[1]
        #: Each clip's generator and prompt, and the first clip of each prompt.
        firsts, self.generator = _renumbered(codes[0])
        self.of_prompt, self.prompt = _renumbered(codes[1])
        self.generators: list[str | None] = table.generator[firsts].tolist()
        self.prompts = len(self.of_prompt)
        #: Each unit's first clip, and each clip's unit.
        self.first, self.unit = numbered_pairs(self.generator, self.prompt)
        self.units = len(self.first)

    def where(self, clips: NDArray[np.bool_]) -> "Grid":
        if clips.all():
            return self
        rows = np.flatnonzero(clips)
        return Grid(self.table.where(rows), (self.generator[rows], self.prompt[rows]))

    @cached_property
    def means(self) -> Floats:
        """Units by dimensions."""
        return column_means(self.table.values, self.unit, self.units)

    @cached_property
    def causes(self) -> Codes:
        """Clips by dimensions."""
        of_letter = np.zeros(128, dtype=np.int8)
        for unscored in ("not_applicable", "not_assessed", "failed"):
            of_letter[ord(STATUS_LETTERS[unscored])] = CAUSE[unscored]
        causes = of_letter[self.table.statuses.view(np.uint32)]
        unjudged = np.flatnonzero(self.table.status != "judged")
        for status, cause in _OF_STATUS.items():
            causes[unjudged[self.table.status[unjudged] == status]] = CAUSE[cause]
        return causes

    @cached_property
    def dimensions(self) -> list[Dimension]:
        """Those with any score."""
        return [name for name in DIMENSIONS if self.coverage[name].any()]

    @cached_property
    def headline(self) -> Dimension:
        """The most telling dimension on which two generators are widely scored, or else one.

        So a newcomer that has less changes nothing for those that have more.
        """
        cultural = [name for name in HEADLINES if name == "culture_score" or name in CULTURAL]
        choices = cultural if set(cultural) & set(self.dimensions) else list(HEADLINES)
        prompts = np.array([self.coverage[name] for name in choices])
        holders = ((prompts > 0) & (2 * prompts >= prompts.max(axis=0))).sum(axis=1)
        return choices[int(np.minimum(holders, 2).argmax())]

    @cached_property
    def coverage(self) -> dict[Dimension, Codes]:
        """On how many prompts each generator is scored."""
        makers, size = self.generator[self.first], len(self.generators)
        return {
            name: np.bincount(makers[scored], minlength=size)
            for name, scored in zip(DIMENSIONS, ~np.isnan(self.means).T, strict=True)
        }

    def count(self, clips: NDArray[np.bool_]) -> Codes:
        """How many of these clips each generator has."""
        return np.bincount(self.generator[clips], minlength=len(self.generators))

    def groups(self, labels: Iterable[Any] | None = None) -> tuple[list[tuple[Any, Any]], Codes]:
        """The pairs of a generator and a label, and each unit's pair. `labels` has one a prompt."""
        makers = self.generator[self.first]
        if labels is None:
            return [(generator, None) for generator in self.generators], makers
        names, codes = numbered(labels)
        codes = codes[self.prompt[self.first]]
        first, groups = numbered_pairs(makers, codes)
        return [(self.generators[makers[unit]], names[codes[unit]]) for unit in first], groups

    def figures(
        self, means: Floats, causes: Codes, groups: Codes, bounds: Bounds = SCORES
    ) -> list[dict[str, Any]]:
        """The fields of a `Figure` for each group, from a mean a unit and a cause a clip."""
        size = int(groups.max(initial=-1)) + 1
        estimates = mean_intervals(means, groups, size, bounds)
        left = np.flatnonzero(causes)
        left_out = count_causes(causes[left], groups[self.unit[left]], size)
        # A scorecard has thousands of cells, so only one that needs a reason becomes an `Estimate`.
        limits = (np.round([estimates.value, estimates.low, estimates.high], 6) + 0.0).T.tolist()
        return [
            {"value": value, "low": low, "high": high, "n": n, "left_out": left_out[cell]}
            if n > 1
            else {**vars(estimates[cell]), "left_out": left_out[cell]}
            for cell, ((value, low, high), n) in enumerate(
                zip(limits, estimates.n.tolist(), strict=True)
            )
        ]

    def scores(self, dimension: Dimension, groups: Codes) -> list[dict[str, Any]]:
        column = DIMENSIONS.index(dimension)
        return self.figures(self.means[:, column], self.causes[:, column], groups)
