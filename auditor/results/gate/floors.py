"""The lowest means that markets are allowed, whatever the baseline scored."""

from collections.abc import Iterator, Mapping
from typing import cast

import numpy as np

from auditor.domain.score_table import STATUS_LETTERS, ScoreTable
from auditor.domain.scores import DIMENSIONS, Dimension
from auditor.domain.stats.intervals import Estimate, group_means, mean_interval
from auditor.results.gate import wording
from auditor.results.gate.pairing import Paired
from auditor.results.gate.records import ALL, Cell, Outcome
from auditor.results.gate.sufficiency import headline

#: A floor is not met by fewer prompts, unless they are all that there are.
_FEWEST_PROMPTS = 5


def floor_cells(paired: Paired, floors: Mapping[str, float]) -> Iterator[Cell]:
    """A floor is a policy, not a test: it is held against the mean of all the run's clips."""
    for place, floor in floors.items():
        market, _, named = place.partition(":")
        for dimension in [cast(Dimension, named)] if named else headline(paired):
            clips = _of_market(paired.whole_run, market)
            mean = _mean(clips, dimension)
            outcome: Outcome = "no_regression" if _enough(clips, dimension, mean.n) else "untested"
            if mean.value is not None and mean.value < floor:
                outcome = "regression"
            delta, low, high = (
                None if part is None else round(part - floor, 6)
                for part in (mean.value, mean.low, mean.high)
            )
            yield Cell(
                generator=paired.generator,
                market=market,
                dimension=dimension,
                kind="floor",
                outcome=outcome,
                n=mean.n,
                baseline=_mean(_of_market(paired.whole_baseline, market), dimension),
                run=mean,
                delta=delta,
                low=low,
                high=high,
                p=None,
                floor=floor,
                text=wording.floor(dimension, mean, floor, outcome),
            )


def _of_market(clips: ScoreTable, market: str) -> ScoreTable:
    return clips if market == ALL else clips.where(clips.market == market)


def _mean(clips: ScoreTable, dimension: Dimension) -> Estimate:
    prompts, index = np.unique(clips.prompt_id, return_inverse=True)
    return mean_interval(group_means(clips.scores(dimension), index, len(prompts)))


def _enough(clips: ScoreTable, dimension: Dimension, prompts: int) -> bool:
    """Most clips that it applies to have the score, over more than a few prompts."""
    statuses = clips.statuses[:, DIMENSIONS.index(dimension)]
    scored = np.count_nonzero(statuses == STATUS_LETTERS["scored"])
    due = np.count_nonzero(statuses != STATUS_LETTERS["not_applicable"])
    return bool(2 * scored > due) and prompts >= min(_FEWEST_PROMPTS, len(set(clips.prompt_id)))
