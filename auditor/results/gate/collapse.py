"""Whether a market collapsed, or was hardly seen. Either rules out a pass, whatever the options.

The family's tests cannot tell: 11 prompts that all fall to 0 are too few for them, and a loss that
is part refusals, part failures and part low scores is split among them. Here a score has collapsed
if half of it is gone, with lost clips left out or with them counted as 0. That is a regression
where chance cannot explain it, and otherwise a doubt.
"""

from collections import Counter
from collections.abc import Iterator
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from auditor.domain.scores import DIMENSIONS, Dimension
from auditor.domain.stats.paired import permutation
from auditor.domain.stats.power import MIN_PAIRS, POOLED, USUAL_SD
from auditor.results.gate import wording
from auditor.results.gate.family import PairedTest
from auditor.results.gate.pairing import Paired, Values
from auditor.results.gate.records import ALL, Doubt
from auditor.results.gate.sufficiency import headline, main_scores

#: One level of a rubric. Half of a score that was low already is no collapse.
LEAST_FALL = 0.25
#: The other dimensions make hundreds of small cells, so they must fall this many standard errors.
_STANDARD_ERRORS = 4
#: The share of a market's scored clips whose loss leaves too little to go by.
_TOO_MANY_LOST = 1 / 3
_ROUNDING = 1e-9


def collapsed(before: Values, after: Values, least: float = LEAST_FALL) -> bool:
    old, new = float(before.mean()), float(after.mean())
    return old - new >= max(old / 2, least) - _ROUNDING


def collapse_tests(paired: Paired) -> Iterator[PairedTest]:
    """Of each market whose headline would have collapsed, had all its changes been for the worse.

    That does not depend on which way they went, so the other markets need no share of the error.
    """
    for dimension in headline(paired):
        sides = delivered(paired, dimension)
        before, after = map(paired.by_prompt, sides)
        choices = paired.choices(sides[1] - sides[0])
        for market, rows in _markets(paired, before):
            old, new = before[rows], after[rows]
            middle, fall = (old + new) / 2, -choices[rows].min(axis=1)
            if collapsed(middle + fall / 2, middle - fall / 2):
                place = paired.generator, paired.variant, market
                yield PairedTest(
                    *place, "collapse", dimension, old, new, *permutation(choices[rows])
                )


def doubts(paired: Paired, partial: bool) -> Iterator[Doubt]:
    """A market may have several, the gravest first."""
    for market, text in (*_unseen(paired, partial), *_fallen(paired)):
        yield Doubt(generator=paired.generator, variant=paired.variant, market=market, text=text)


def _unseen(paired: Paired, partial: bool) -> Iterator[tuple[str, str]]:
    columns = [DIMENSIONS.index(dimension) for dimension in main_scores(paired)]
    had, has, both = (
        paired.by_prompt(~np.isnan(values[:, columns]).all(axis=1))
        for values in (paired.baseline.values, paired.run.values, paired.values[0])
    )
    prompts = Counter[str]()
    for side in (paired.baseline,) if partial else (paired.baseline, paired.whole_run):
        prompts |= Counter(dict(zip(side.prompt_id, side.market, strict=True)).values())
    for market in sorted(filter(None, prompts)):
        rows = paired.markets == market
        old, new, pairs = had[rows].sum(), has[rows].sum(), int((both[rows] > 0).sum())
        if old and old - new >= _TOO_MANY_LOST * old - _ROUNDING:
            lost = (paired.run.market == market) & np.isnan(paired.run.values[:, columns]).all(1)
            yield market, wording.lost(old / rows.sum(), new / rows.sum(), paired.run.status[lost])
        elif pairs < MIN_PAIRS and 2 * pairs <= prompts[market]:
            yield market, wording.unseen(pairs, int((had[rows] > 0).sum()), prompts[market])


def _fallen(paired: Paired) -> Iterator[tuple[str, str]]:
    first = headline(paired)
    for dimension in dict.fromkeys((*first, *POOLED)):
        scores, with_lost = paired.scores(dimension), delivered(paired, dimension)
        same = np.array_equal(scores, with_lost, equal_nan=True)
        for sides in (scores,) if same else (scores, with_lost):
            before, after = _each_once(paired, *sides)
            if np.isnan(before).all():
                continue
            noise = 0 if dimension in first else max(USUAL_SD, float(np.nanstd(after - before)))
            for market, rows in _markets(paired, before):
                old, new = before[rows], after[rows]
                least = max(LEAST_FALL, _STANDARD_ERRORS * noise / sqrt(len(rows)))
                if collapsed(old, new, least):
                    fall = float(old.mean()), float(new.mean()), len(rows)
                    yield market, wording.collapse(dimension, *fall, sides is with_lost)


def delivered(paired: Paired, dimension: Dimension) -> tuple[Values, Values]:
    """One value a pair on each side, with 0 for no score, unless its prompt has none at all."""
    stored = paired.baseline.scores(dimension), paired.run.scores(dimension)
    has = ~np.isnan(stored)
    applies = paired.by_prompt(has.any(axis=0))[paired.prompt] > 0
    values = np.nan_to_num(np.where(has.all(axis=0), paired.scores(dimension), stored))
    before, after = np.where(applies, values, np.nan)
    return before, after


def _each_once(paired: Paired, before: Values, after: Values) -> Iterator[Values]:
    """Each side's mean for each prompt, in which a clip that is in several pairs counts once."""
    rows = np.flatnonzero(~np.isnan(before))
    spare = rows[1:][np.diff(paired.bundle[rows]) == 0]
    for clips, values in ((paired.baseline, before.copy()), (paired.run, after.copy())):
        values[spare[clips.clip_id[spare] == clips.clip_id[spare - 1]]] = np.nan
        yield paired.by_prompt(values)


def _markets(paired: Paired, values: Values) -> Iterator[tuple[str, NDArray[np.intp]]]:
    """The prompts that have a value, in each market, or in all where there are no markets."""
    known = ~np.isnan(values)
    for market, prompts in paired.scopes.items():
        if (market != ALL or len(paired.scopes) == 1) and known[prompts].any():
            yield market, prompts[known[prompts]]
