"""The clips that got worse, for a person to look at side by side."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from more_itertools import unique_everseen

from auditor.domain.scores import DIMENSIONS
from auditor.results.gate.family import LOST_CLIPS
from auditor.results.gate.pairing import TRIED, Paired
from auditor.results.gate.records import ALL, Cell, Kind, WorseClip
from auditor.results.gate.sufficiency import main_scores

_SHOWN = 100
#: A judge's scores have two decimals.
_FALL = 0.005
_LOST_AS = {status: kind for kind, status in LOST_CLIPS.items()}


def worse_clips(
    pairs: Sequence[Paired], regressions: Sequence[Cell]
) -> tuple[list[WorseClip], int]:
    """The worst of them, and how many there are."""
    found = [each for paired in pairs for each in _worse(paired, regressions)]
    found.sort(key=lambda each: each[0], reverse=True)
    # A clip that is in several pairs is shown beside the best of its counterparts.
    found = list(unique_everseen(found, lambda each: each[1].run.clip_id[each[2]]))
    return [_record(*each[1:]) for each in found[:_SHOWN]], len(found)


def _worse(
    paired: Paired, regressions: Sequence[Cell]
) -> Iterator[tuple[tuple[bool, float], Paired, int, int, Kind | None]]:
    """Each with its rank: whether it is behind a regression, and how far it fell."""
    own = [cell for cell in regressions if cell.generator == paired.generator]
    flagged = {(c.market, c.variant, c.dimension, c.kind == "unscored") for c in own}
    collapses = [cell for cell in own if cell.kind == "collapse"]
    flagged |= {(c.market, c.variant, lost, False) for c in collapses for lost in LOST_CLIPS}
    flagged |= {(c.market, c.variant, c.dimension, True) for c in collapses}
    main = [DIMENSIONS.index(dimension) for dimension in main_scores(paired)]
    regressed = {DIMENSIONS.index(cell.dimension) for cell in own if cell.dimension in DIMENSIONS}
    before, after = paired.values
    falls = np.nan_to_num(before - after)
    had, has = ~np.isnan(paired.baseline.values), ~np.isnan(paired.run.values)

    def is_flagged(row: int, name: str, unscored: bool = False) -> bool:
        places = product((paired.run.market[row], ALL), (paired.run.variant[row], None))
        return any((*place, name, unscored) in flagged for place in places)

    for row in np.flatnonzero(had.any(axis=1) & np.isin(paired.run.status, TRIED)).tolist():
        if lost := _LOST_AS.get(paired.run.status[row]):
            column = next(c for c in (*main, *range(len(DIMENSIONS))) if had[row, c])
            rank = is_flagged(row, lost), paired.baseline.values[row, column]
            yield rank, paired, row, column, lost
            continue
        choices: list[tuple[tuple[bool, float], int, Kind | None]] = []
        for column in sorted({*main, *regressed}):
            name = DIMENSIONS[column]
            behind = is_flagged(row, name)
            if falls[row, column] > _FALL and (behind or column in main):
                choices.append(((behind, falls[row, column]), column, None))
            elif had[row, column] and not has[row, column] and is_flagged(row, name, True):
                choices.append(((True, paired.baseline.values[row, column]), column, "unscored"))
        if choices:
            rank, column, lost = max(choices, key=lambda choice: choice[0])
            yield rank, paired, row, column, lost


def _record(paired: Paired, row: int, column: int, lost: Kind | None) -> WorseClip:
    before, after = (round(float(side[row, column]), 6) for side in paired.values)
    return WorseClip(
        clip=paired.run.clip_id[row],
        baseline_clip=paired.baseline.clip_id[row],
        prompt_id=paired.run.prompt_id[row],
        market=paired.run.market[row],
        generator=paired.generator,
        variant=paired.run.variant[row],
        dimension=DIMENSIONS[column],
        baseline=paired.baseline.values[row, column] if lost else before,
        run=None if lost else after,
        delta=None if lost else round(after - before, 6),
        lost=lost,
    )
