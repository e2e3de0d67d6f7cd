"""Whether there were enough prompts for a pass to mean something.

Power is asked of `culture_score`, or without one of each cultural dimension that is scored on half
as many pairs as the best covered. It comes from the observed SD of the differences, drawn towards
that of all markets, and leaves out `min_effect`.
"""

from collections.abc import Iterator
from math import ceil

import numpy as np

from auditor.domain.dimensions import in_groups
from auditor.domain.score_table import STATUS_LETTERS
from auditor.domain.scores import CULTURAL, DIMENSIONS, Dimension
from auditor.domain.stats.noise import assumed_sds, scale_step
from auditor.domain.stats.power import BY_MARKET, POWER, detectable_drop, pairs_needed, power
from auditor.results.gate.pairing import Paired
from auditor.results.gate.records import ALL, CompareOptions, Power


def headline(paired: Paired) -> list[Dimension]:
    """`culture_score`, or without one the dimensions present.

    A dimension that most prompts lack, as they may lack text, would rule out every pass.
    """
    pairs = dict(zip(DIMENSIONS, (~np.isnan(paired.values[0])).sum(axis=0), strict=True))
    choices: list[tuple[Dimension, ...]] = [("culture_score",), CULTURAL]
    if not _about_culture(paired):
        choices.append(in_groups("prompt"))
    for choice in choices:
        if most := max(pairs[dimension] for dimension in choice):
            return [dimension for dimension in choice if 2 * pairs[dimension] >= most]
    return ["culture_score"]


def _about_culture(paired: Paired) -> bool:
    """Whether either side has a cultural score, or failed to get one."""
    columns = [DIMENSIONS.index(dimension) for dimension in BY_MARKET]
    tried = STATUS_LETTERS["scored"], STATUS_LETTERS["failed"]
    sides = paired.run, paired.baseline
    return any(np.isin(side.statuses[:, columns], tried).any() for side in sides)


def main_scores(paired: Paired) -> list[Dimension]:
    """A wrong element is the plainest way to get worse, and can leave the facets as they were."""
    return list(dict.fromkeys([*headline(paired), "element"]))


def powers(paired: Paired, options: CompareOptions, level: float) -> Iterator[Power]:
    for dimension in headline(paired):
        markets = [market for market in paired.scopes if market != ALL]
        if options.pooled or not markets or dimension not in BY_MARKET:
            markets = [ALL]
        before, after = map(paired.by_prompt, paired.scores(dimension))
        known = ~np.isnan(before)
        scopes = [paired.scopes[market] for market in markets]
        groups = [(after - before)[prompts[known[prompts]]] for prompts in scopes]
        step = scale_step(np.concatenate([before[known], after[known]]))
        for market, rows, group, sd in zip(
            markets, scopes, groups, assumed_sds(groups), strict=True
        ):
            n, prompts = len(group), int(np.count_nonzero(paired.covered[rows]))
            chance = power(n, options.detect, sd, level, step)
            needed = pairs_needed(options.detect, sd, level, step)
            yield Power(
                generator=paired.generator,
                market=market,
                dimension=dimension,
                n=n,
                sd=round(sd, 4),
                power=round(chance, 4),
                enough=chance >= POWER,
                detectable=detectable_drop(n, sd, level, step),
                prompts=prompts,
                # Not every prompt gives a pair, and further prompts are unlikely to do better.
                prompts_needed=ceil(needed * prompts / n) if needed and n else needed,
            )
