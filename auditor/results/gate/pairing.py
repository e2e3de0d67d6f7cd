"""Sets each clip of a run beside its counterpart in the baseline.

Equal seeds pair first, then the rest in order. Where one side has more seeds, the other's clips
serve in several pairs, so that every clip counts. A clip that the run lacks is paired with a blank.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle
from math import lcm

import numpy as np
from numpy.typing import ArrayLike, NDArray

from auditor.domain.score_table import Objects, ScoreTable
from auditor.domain.scores import DIMENSIONS, Dimension
from auditor.domain.shared_facets import comparable
from auditor.domain.stats.intervals import group_means
from auditor.errors import InputError
from auditor.results.gate.records import ALL, CompareOptions

Values = NDArray[np.float64]

#: The status of a blank.
ABSENT = "absent"
#: The statuses of a clip that has had its turn.
TRIED = ("judged", "refused", "failed")

_MOST_TURNS = 840


@dataclass(frozen=True)
class Paired:
    """The clips of one generator, and those of the baseline's generator that it is set against."""

    generator: str | None
    baseline_generator: str | None
    #: Every clip that the generator has on each side, paired or not.
    whole_run: ScoreTable
    whole_baseline: ScoreTable
    #: One row a pair of clips, and the number of each pair's prompt.
    run: ScoreTable
    baseline: ScoreTable
    prompt: NDArray[np.int64]
    #: Pairs that share a clip have the same number, and the numbers never fall.
    bundle: NDArray[np.int64]
    #: The market of each prompt of the baseline.
    markets: Objects
    #: Set where the pairs are those of one variant among several.
    variant: str | None = None

    @cached_property
    def views(self) -> list["Paired"]:
        """All variants together, and then each alone, since one can fall while others rise."""
        variants = dict.fromkeys(self.run.variant[self.present])
        return [self, *(self._only(variant) for variant in variants if len(variants) > 1)]

    def without(self, prompts: Iterable[str]) -> "Paired":
        """As if neither side had these."""
        gone = set(prompts)
        return self._where(lambda clips: np.array([p not in gone for p in clips.prompt_id], bool))

    def _only(self, variant: str) -> "Paired":
        return replace(self._where(lambda clips: clips.variant == variant), variant=variant)

    def _where(self, keeps: Callable[[ScoreTable], NDArray[np.bool_]]) -> "Paired":
        rows = keeps(self.run)
        kept, prompt = np.unique(self.prompt[rows], return_inverse=True)
        return replace(
            self,
            whole_run=self.whole_run.where(keeps(self.whole_run)),
            whole_baseline=self.whole_baseline.where(keeps(self.whole_baseline)),
            run=self.run.where(rows),
            baseline=self.baseline.where(rows),
            prompt=prompt,
            bundle=self.bundle[rows],
            markets=self.markets[kept],
        )

    @cached_property
    def present(self) -> NDArray[np.bool_]:
        """The pairs that hold no blank."""
        return np.asarray(self.run.status != ABSENT)

    @cached_property
    def covered(self) -> Values:
        """The share of each prompt's pairs that hold no blank."""
        return self.by_prompt(self.present)

    @cached_property
    def scopes(self) -> dict[str, NDArray[np.intp]]:
        """The prompts of each market, and of all."""
        markets = sorted(set(self.markets) - {None})
        each = {market: np.flatnonzero(self.markets == market) for market in markets}
        return each | {ALL: np.arange(len(self.markets))}

    @cached_property
    def values(self) -> tuple[Values, Values]:
        """Pairs by dimensions, the baseline's and then the run's. NaN unless both are scored."""
        before, after = comparable(np.stack([self.baseline.values, self.run.values]))
        lacking = np.isnan(before) | np.isnan(after)
        before[lacking] = after[lacking] = np.nan
        return before, after

    def by_prompt(self, of_pairs: ArrayLike) -> Values:
        """The mean over each prompt's seeds and variants, which are not independent."""
        return group_means(of_pairs, self.prompt, len(self.markets))

    def scores(self, dimension: Dimension) -> tuple[Values, Values]:
        """One value a pair, the baseline's and then the run's."""
        column = DIMENSIONS.index(dimension)
        return self.values[0][:, column], self.values[1][:, column]

    def choices(self, differences: Values) -> Values:
        """Each prompt's mean difference, and then the others that were as likely by chance.

        If nothing changed, any clip of a bundle might have been the one that its pairs share. The
        bundles of a prompt are not independent, so they take their turns together.
        """
        known = ~np.isnan(differences)
        seen, prompt = differences[known], self.prompt[known]
        _, first, pairs = np.unique(self.bundle[known], return_index=True, return_counts=True)
        clips = pairs[:, None] + 1
        turn = np.arange(min(lcm(2, *np.unique(clips).tolist()), _MOST_TURNS)) % clips
        swapped = np.where(turn, clips * seen[first[:, None] + turn - 1], 0)
        sums = np.zeros((len(self.markets), turn.shape[1]))
        np.add.at(sums, prompt[first], swapped)
        counts = np.bincount(prompt, minlength=len(self.markets)).clip(1)
        return np.asarray(self.by_prompt(differences)[:, None] - sums / counts[:, None])


def pair(run: ScoreTable, baseline: ScoreTable, options: CompareOptions) -> list[Paired]:
    ours = _generators(run, options.generator, "run")
    theirs = _generators(baseline, options.baseline_generator, "baseline")
    if options.generator in theirs and options.generator and not options.baseline_generator:
        theirs = [options.generator]
    matched = _match(ours, theirs)
    pairs = [
        _pair(new, old, _clips_of(run, new), _clips_of(baseline, old), options.partial)
        for new, old in matched
    ]
    if not options.partial:
        nothing = run.where(np.arange(0))
        absent = [old for old in theirs if all(old != used for _, used in matched)]
        pairs += (_pair(old, old, nothing, _clips_of(baseline, old), False) for old in absent)
    return pairs


def untried_prompts(clips: ScoreTable) -> list[str]:
    """Those with a clip that has not had its turn."""
    return list(dict.fromkeys(clips.prompt_id[~np.isin(clips.status, TRIED)]))


def _generators(clips: ScoreTable, chosen: str | None, side: str) -> list[str | None]:
    names: list[str | None] = list(dict.fromkeys(clips.generator))
    if not names:
        raise InputError(f"The {side} has no clips.")
    if chosen is not None and chosen not in names:
        raise InputError(f"The {side} has no generator {chosen!r}. It has {_listed(names)}.")
    return names if chosen is None else [chosen]


def _match(
    ours: Sequence[str | None], theirs: Sequence[str | None]
) -> list[tuple[str | None, str | None]]:
    """Names matter only where there is a choice: a new checkpoint seldom has the old one's."""
    if len(theirs) == 1:
        return [(name, theirs[0]) for name in ours]
    new = [name for name in ours if name not in theirs]
    old = [name for name in theirs if name not in ours]
    if new and not len(new) == len(old) == 1:
        raise InputError(
            f"The run has {_listed(ours)} and the baseline has {_listed(theirs)}, so it is not "
            "clear which to compare. Choose with --generator and --baseline-generator."
        )
    return [(name, name if name in theirs else old[0]) for name in ours]


def _listed(names: Sequence[str | None]) -> str:
    return ", ".join("an unnamed generator" if name is None else repr(name) for name in names)


def _clips_of(clips: ScoreTable, generator: str | None) -> ScoreTable:
    own = clips.generator == generator
    return clips if own.all() else clips.where(own)


def _pair(
    generator: str | None, old: str | None, run: ScoreTable, baseline: ScoreTable, partial: bool
) -> Paired:
    ours = _by_prompt_and_variant(run)
    rows: list[tuple[int, int, int, int]] = []
    markets: list[str | None] = []
    for prompt_id, variants in _by_prompt_and_variant(baseline).items():
        own = ours.get(prompt_id, {})
        bundles: list[list[tuple[int, int]]] = []
        for variant, theirs in variants.items():
            if variant in own:
                bundles += _by_seed(own[variant], run.seed, theirs, baseline.seed)
            elif not partial:
                bundles += ([(len(run) + row, row)] for row in theirs)
        for bundle in bundles:
            rows += [(after, before, len(markets), len(rows)) for after, before in bundle]
        if bundles:
            markets.append(baseline.market[rows[-1][1]])
    in_run, in_baseline, prompt, numbers = np.array(rows, dtype=np.int64).reshape(-1, 4).T
    blanks = replace(
        baseline,
        status=np.full(len(baseline), ABSENT, dtype=object),
        values=np.full_like(baseline.values, np.nan),
    )
    return Paired(
        generator=generator,
        baseline_generator=old,
        whole_run=run,
        whole_baseline=baseline,
        run=ScoreTable.joined([run, blanks]).where(in_run),
        baseline=baseline.where(in_baseline),
        prompt=prompt,
        bundle=numbers,
        markets=np.array(markets, dtype=object),
    )


def _by_prompt_and_variant(clips: ScoreTable) -> dict[str, dict[str, list[int]]]:
    rows: dict[str, dict[str, list[int]]] = {}
    for row, (prompt_id, variant) in enumerate(zip(clips.prompt_id, clips.variant, strict=True)):
        rows.setdefault(prompt_id, {}).setdefault(variant, []).append(row)
    return rows


def _by_seed(
    ours: list[int], our_seeds: Objects, theirs: list[int], their_seeds: Objects
) -> list[list[tuple[int, int]]]:
    """A bundle of pairs for each clip of the side that has fewer. Spare ones are dealt in turn."""
    free = {their_seeds[row]: row for row in reversed(theirs)}
    twins = {row: free.pop(our_seeds[row]) for row in ours if our_seeds[row] in free}
    taken = set(twins.values())
    new, old = [row for row in ours if row not in twins], [r for r in theirs if r not in taken]
    bundles = [[each] for each in (*twins.items(), *zip(new, old, strict=False))]
    for bundle, row in zip(cycle(bundles), new[len(old) :]):
        bundle.append((row, bundle[0][1]))
    for bundle, row in zip(cycle(bundles), old[len(new) :]):
        bundle.append((bundle[0][0], row))
    return bundles
