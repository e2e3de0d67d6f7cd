"""What a user would get from each generator on each prompt, which rankings and trends rest on.

A refusal delivers nothing, and so counts as 0. A failure says nothing of the generator's clips,
and is left out.
"""

import numpy as np

from auditor.domain.scores import DIMENSIONS, Dimension
from auditor.domain.shared_facets import FACET_COLUMNS, comparable
from auditor.domain.stats.intervals import group_means
from auditor.results.scorecards.grid import CAUSE, Codes, Floats, Grid


class Delivered:
    """On one dimension. A row is one of the grid's generators, and NaN is no result."""

    def __init__(self, grid: Grid, dimension: Dimension) -> None:
        self._grid, self._column = grid, DIMENSIONS.index(dimension)
        scored, causes = ~np.isnan(grid.table.scores(dimension)), grid.causes[:, self._column]
        self._refused = causes == CAUSE["refused"]
        # Refusals alone must not stand for a generator whose clips are not scored on this.
        unscored = np.isin(
            causes, (CAUSE["not_applicable"], CAUSE["not_assessed"], CAUSE["failed"])
        )
        self._refused &= ((grid.count(scored) > 0) | (grid.count(unscored) == 0))[grid.generator]
        self._counted = scored | self._refused
        self._share = group_means(np.where(self._counted, scored, np.nan), grid.unit, grid.units)

        self._units = np.full((len(grid.generators), grid.prompts), -1)
        self._units[grid.generator[grid.first], grid.prompt[grid.first]] = np.arange(grid.units)
        own = np.where(self._share == 0, 0, self._share * grid.means[:, self._column])
        #: Rows by prompts.
        self.values: Floats = np.where(self._units < 0, np.nan, own[self._units])
        #: How many prompts each row has a result for.
        self.prompts: list[int] = (~np.isnan(self.values)).sum(axis=1).tolist()
        self._facets = ~np.isnan(grid.means[:, FACET_COLUMNS]) @ (
            1 << np.arange(len(FACET_COLUMNS))
        )

    def pair(self, one: int, other: int) -> Floats:
        """Two rows on the prompts and the facets that both have, whatever the other rows hold."""
        sides, units = self.values[[one, other]], self._units[[one, other]]
        shared = ~np.isnan(sides).any(axis=0)
        uneven = shared & (self._facets[units[0]] != self._facets[units[1]])
        if uneven.any():
            units = units[:, uneven]
            means, share = comparable(self._grid.means[units]), self._share[units]
            sides[:, uneven] = np.where(share == 0, 0, share * means[..., self._column])
        return np.where(np.isnan(sides).any(axis=0), np.nan, sides)

    def causes(self, used: Floats) -> Codes:
        """Why each clip is left out of `used`, which is `values` with more of them NaN."""
        unused = np.isnan(used[self._grid.generator, self._grid.prompt])
        own = self._grid.causes[:, self._column]
        return np.where(self._counted, unused * CAUSE["unpaired"], own)

    def refusals(self, used: Floats) -> list[int]:
        """How many clips of each row count as 0 in `used`."""
        counts: list[int] = self._grid.count(self._refused & (self.causes(used) == 0)).tolist()
        return counts
