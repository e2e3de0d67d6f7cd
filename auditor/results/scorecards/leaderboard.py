"""Generators ranked on what they deliver, pair by pair.

Each pair is compared on the prompts and facets that those two share, so a third generator never
changes a lead. `rank` is 1 plus the generators that clearly beat this one, and `worst_rank` the
lowest place left open. The tests decide ties, and the intervals can be wider.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

import numpy as np

from auditor.base.plurals import counted
from auditor.domain.numerals import THIN_BELOW
from auditor.domain.plan import FACETS
from auditor.domain.scores import CULTURAL, Dimension
from auditor.domain.stats.intervals import DIFFERENCES, mean_intervals
from auditor.domain.stats.ranking import ERROR, rank, two_sided
from auditor.results.scorecards.delivered import Delivered
from auditor.results.scorecards.figures import (
    Lead,
    Leaderboard,
    Place,
    QualityRanking,
    Reversal,
    Unranked,
)
from auditor.results.scorecards.grid import Floats, Grid
from auditor.results.scorecards.wording import names, subject

#: Two generators compare on `THIN_BELOW` shared prompts, or on this share of the wider one's.
_LEAST_SHARE = 0.2

#: From two generators, the one that is ahead first, to their values by prompt.
_Pairs = Mapping[tuple[int, int], Floats]


def leaderboard(grid: Grid, dimension: Dimension) -> Leaderboard:
    delivered, makers = Delivered(grid, dimension), grid.generators
    parts = FACETS if dimension == "culture_score" else ()
    facets = [sum(bool(grid.coverage[part][row]) for part in parts) for row in range(len(makers))]
    attested = sorted(range(len(makers)), key=lambda row: (-facets[row], -delivered.prompts[row]))
    rows = [row for row in attested if delivered.prompts[row]]
    pairs = _pairs(delivered, rows)
    gaps = {pair: (ahead - behind)[~np.isnan(ahead)] for pair, (ahead, behind) in pairs.items()}
    p = {pair: two_sided(own) for pair, own in gaps.items()}
    linked = _linked(rows, pairs) if pairs else _lone(rows, delivered.prompts)
    ranking = rank(linked, p)
    order, several = ranking.order, len(ranking.order) > 1

    used = _beside_rivals(delivered, pairs, order) if several else delivered.values
    own = grid.generator[grid.first], grid.prompt[grid.first]
    figures = grid.figures(used[own], delivered.causes(used), own[0])
    refused = delivered.refusals(used)
    places = [
        Place(
            **figures[row],
            generator=makers[row],
            refused=refused[row],
            rank=ranking.ranks(row)[0] if several else None,
            worst_rank=ranking.ranks(row)[1] if several else None,
            tied_with=[makers[other] for other in order if ranking.tied(row, other)],
        )
        for row in order
    ]

    cells = np.repeat(np.arange(len(gaps)), [len(own) for own in gaps.values()])
    sizes = mean_intervals(np.concatenate([[], *gaps.values()]), cells, len(gaps), DIFFERENCES)
    position = {row: place for place, row in enumerate(dict.fromkeys([*order, *attested]))}
    leads = {
        (position[ahead], position[behind]): Lead(
            **vars(sizes[cell]),
            ahead=makers[ahead],
            behind=makers[behind],
            p=float(f"{chance:.3g}"),
            tied=chance > ERROR,
        )
        for cell, ((ahead, behind), chance) in enumerate(p.items())
    }

    def reason(row: int) -> str:
        if row in linked:
            return "on what it shares with each of the others, it fits nowhere in their order"
        if row in rows:
            prompts = counted(delivered.prompts[row], "prompt")
            return f"it has results for {prompts}, and shares too few with the others"
        return f"no clip was scored on {dimension}"

    return Leaderboard(
        dimension=dimension,
        prompts=int((~np.isnan(used[order])).any(axis=0).sum()),
        places=places,
        leaders=[makers[row] for row in order if not ranking.above[row]],
        leads=[leads[key] for key in sorted(leads)],
        unranked=[
            Unranked(generator=makers[row], reason=reason(row))
            for row in attested
            if row not in order
        ],
    )


def _pairs(delivered: Delivered, rows: Sequence[int]) -> _Pairs:
    """Those that share enough, in the order of `rows`."""
    pairs = {}
    for one, other in combinations(rows, 2):
        sides = delivered.pair(one, other)
        wider = max(delivered.prompts[one], delivered.prompts[other])
        if (~np.isnan(sides[0])).sum() >= min(THIN_BELOW, _LEAST_SHARE * wider):
            if np.nansum(sides[0] - sides[1]) > -1e-9:
                pairs[one, other] = sides
            else:
                pairs[other, one] = sides[::-1]
    return pairs


def _linked(rows: Sequence[int], pairs: _Pairs) -> list[int]:
    """Those that a chain of comparisons joins to the first pair."""
    found = set(next(iter(pairs)))
    while more := [pair for pair in pairs if len(found.intersection(pair)) == 1]:
        found.update(*more)
    return [row for row in rows if row in found]


def _lone(rows: Sequence[int], prompts: Sequence[int]) -> list[int]:
    """Where no two compare, one stands alone only if the others have next to nothing."""
    wide = [row for row in rows if prompts[row] >= _LEAST_SHARE * max(prompts)]
    return wide if len(wide) == 1 else []


def _beside_rivals(delivered: Delivered, pairs: _Pairs, ranked: Collection[int]) -> Floats:
    """Each one's values where a rival has any, as they stand beside the best attested rival."""
    used = np.full_like(delivered.values, np.nan)
    for pair, sides in pairs.items():
        if all(row in ranked for row in pair):
            known = used[list(pair)]
            used[list(pair)] = np.where(np.isnan(known), sides, known)
    return used


def quality_ranking(grid: Grid, culture: Leaderboard) -> QualityRanking | None:
    """Only a pair that both rankings clearly order can agree or disagree."""
    looks: list[Dimension] = [name for name in ("quality", "realism") if name in grid.dimensions]
    if not looks or culture.dimension not in (*CULTURAL, "culture_score"):
        return None
    quality = leaderboard(grid, looks[0])
    faithful = {(lead.ahead, lead.behind): lead.tied for lead in culture.leads}
    both = [
        lead
        for lead in quality.leads
        if (lead.ahead, lead.behind) in faithful or (lead.behind, lead.ahead) in faithful
    ]
    if not both:
        return None
    clear = [lead for lead in both if not lead.tied]
    alike = [lead for lead in clear if faithful.get((lead.ahead, lead.behind)) is False]
    reversals = [
        Reversal(better_looking=lead.ahead, more_faithful=lead.behind)
        for lead in clear
        if faithful.get((lead.behind, lead.ahead)) is False
    ]
    about = f"{quality.dimension} and by {culture.dimension}"
    if reversals:
        first = reversals[0].better_looking
        others = [r.more_faithful for r in reversals if r.better_looking == first]
        text = (
            f"The rankings by {about} disagree: {subject(first)} looks better than "
            f"{names(others, 3)}, but is less faithful."
        )
        return QualityRanking(
            verdict="disagrees", text=text, reversals=reversals, leaderboard=quality
        )
    if len(alike) == len(both):
        text = f"The rankings by {about} agree."
        return QualityRanking(verdict="agrees", text=text, reversals=[], leaderboard=quality)
    text = (
        f"No disagreement shows between the rankings by {about}, but with "
        f"{len(both) - len(alike)} of {len(both)} pairs tied in one or both, it is not ruled out."
    )
    return QualityRanking(verdict="unclear", text=text, reversals=[], leaderboard=quality)
