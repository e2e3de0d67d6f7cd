"""Each generator's latest result for each prompt, whichever run holds it.

So a night that failed, or a run of other prompts, displaces only what it has a result for.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC
from operator import attrgetter

import numpy as np
from more_itertools import map_reduce

from auditor.base.plurals import counted
from auditor.domain.score_table import ScoreTable
from auditor.results.scorecards.grid import Grid, numbered, numbered_pairs
from auditor.results.scorecards.history import Entry
from auditor.results.scorecards.records import Source
from auditor.results.scorecards.wording import listed, subject


@dataclass(frozen=True)
class Latest:
    grid: Grid
    #: Those whose clips are in the grid, and those that were skipped, newest first.
    sources: list[Source]

    @property
    def runs(self) -> list[str]:
        return list(dict.fromkeys(source.run for source in self.sources if source.prompts))

    def notes(self) -> list[str]:
        """For each generator that does not simply speak through its newest run."""
        notes = []
        for generator, own in map_reduce(self.sources, attrgetter("generator")).items():
            if own[1:]:
                used, skipped = _prompts(own, "prompts"), _prompts(own, "skipped")
                notes.append(
                    f"The latest results of {subject(generator)} are those of {used}."
                    + f" Skipped for want of a score: {skipped}." * bool(skipped)
                )
        return notes


def latest(table: ScoreTable, entries: Sequence[Entry]) -> Latest:
    """`table` holds the base clips of `entries`, which has the newest first."""
    grid, runs = Grid(table), list({entry.run: entry for entry in entries}.values())
    ages = {entry.run: age for age, entry in enumerate(runs)}
    age = np.fromiter(map(ages.__getitem__, table.run_id), np.int64, len(table))
    markets = numbered(table.market)[1]
    places, place = numbered_pairs(grid.generator, markets)
    # Not the grid's prompts: one whose plan has changed replaces its old self.
    prompts, prompt = numbered_pairs(place, numbered(table.prompt_id)[1])

    # A result goes before a verdict that lacks the headline, and that before no verdict.
    result = ~np.isnan(table.scores(grid.headline)) | (table.status == "refused")
    lack = np.where(result, 0, np.where(table.status == "judged", 1, 2))
    best = np.full(len(prompts), 3 * len(runs))
    np.minimum.at(best, prompt, lack * len(runs) + age)
    chosen = best[prompt] % max(len(runs), 1)
    # A generator of which only stopped or failed runs were tried, and in vain, is not there yet.
    done = np.array([entry.status == "done" for entry in runs], dtype=bool)
    present = np.bincount(place, (lack < 2) | done[age], len(places))[place] > 0
    kept = present & (age == chosen)

    once = numbered_pairs(prompt, age)[0]
    used, skipped = (
        Counter(zip(age[rows].tolist(), grid.generator[rows].tolist(), strict=True))
        for rows in (once[kept[once]], once[(age < chosen)[once]])
    )
    sources = [
        Source(
            generator=grid.generators[maker],
            run=runs[run].run,
            name=runs[run].name,
            at=runs[run].at.replace(tzinfo=UTC),
            prompts=used[run, maker],
            skipped=skipped[run, maker],
        )
        for run, maker in sorted(used | skipped)
    ]
    return Latest(grid.where(kept), sources)


def _prompts(sources: Sequence[Source], field: str) -> str:
    counts = ((getattr(source, field), source.name or source.run) for source in sources)
    return listed([f"{counted(n, 'prompt')} in {run}" for n, run in counts if n], 3)
