"""The search for a better prompt: which clips to make next, and what those made so far show.

It audits the prompt, tries rewrites on the seeds that went worst, and then sets the best against
the original on fresh seeds. Only those count towards the gain, since picking the best of several
tries flatters it. A search has no state but its clips, so any process can take it up.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Literal

from auditor.domain.rewording import Remedy, Rewriter, Wording
from auditor.domain.scores import DIMENSIONS, Dimension, Verdicts
from auditor.domain.stats.gain import FEWEST_SEEDS, paired_gain
from auditor.domain.stats.intervals import Estimate

Outcome = Literal[
    "improved", "not_confirmed", "side_effect", "same_clips", "no_better_try", "nothing_to_fix",
    "no_remedy", "not_scored",
]  # fmt: skip

#: The seeds of the audit and of each try. An audit that finds no fault looks at as many again.
SEEDS = 2
#: An audit, one try and the shortest confirmation.
FEWEST_CLIPS = 2 * SEEDS + 2 * FEWEST_SEEDS
#: Seeds this far from the first are fresh.
_FRESH = 2 * SEEDS
#: A confirmation that shows no gain on so many seeds is given up, which can raise no false claim.
_FIRST_LOOK = FEWEST_SEEDS - 1
#: A try that leads by so much is not held up by more tries, unless this many seeds would be left.
_CLEAR_LEAD, _AMPLE_SEEDS = 0.2, 8
#: What the user asked for, culture aside.
_ASKED_FOR: tuple[Dimension, ...] = ("subject", "action")


@dataclass(frozen=True)
class Take:
    """One clip of a search."""

    wording: Wording
    seed: int
    verdicts: Verdicts | None = None
    refused: bool = False
    #: The hash of its video, if the generator was not given the seed.
    unseeded: str | None = None

    @property
    def score(self) -> float | None:
        return self.verdicts.scores["culture_score"].value if self.verdicts else None

    @property
    def has_fault(self) -> bool:
        if (said := self.verdicts) is None:
            return False
        return any(s.is_fault for s in (said.scores["culture_score"], *said.elements, *said.probes))


@dataclass(frozen=True)
class Round:
    """Clips to make: each wording on each seed."""

    purpose: str
    wordings: Sequence[Wording]
    seeds: Sequence[int]


def first_round(original: Wording, seed: int) -> Round:
    return Round("Auditing the prompt", [original], range(seed, seed + SEEDS))


def mean_score(takes: Iterable[Take]) -> float | None:
    scores = [take.score for take in takes if take.score is not None]
    return fmean(scores) if scores else None


class Search:
    def __init__(self, rewriter: Rewriter, takes: Sequence[Take]) -> None:
        """`takes` are in the order in which they were asked for."""
        self._rewriter, self.original, self._seed = rewriter, rewriter.original, takes[0].seed
        #: The clips that the search chooses by, the original's first.
        self.tries: dict[Wording, list[Take]] = {}
        #: Those of the confirmation.
        self.fresh = [take for take in takes if take.seed >= self._seed + _FRESH]
        for take in takes:
            if take.seed < self._seed + _FRESH:
                self.tries.setdefault(take.wording, []).append(take)
        self._audit = self.tries[self.original]

    def next_round(self, room: int) -> Round | None:
        """What to make with `room` clips left. None ends the search."""
        if self.fresh:
            promising = len(self.fresh) == 2 * _FIRST_LOOK and (self.gain.value or 0) > 0
            return self._confirmation(room // 2) if promising else None
        if mean_score(self._audit) is None:
            return None
        spare = room - 2 * FEWEST_SEEDS
        if not any(take.has_fault for take in self._audit):
            again = len(self._audit) == SEEDS and spare >= 2 * SEEDS
            return first_round(self.original, self._seed + SEEDS) if again else None
        # One try more is not worth leaving a leader with the very shortest confirmation.
        if spare >= SEEDS + 2 * bool(self.leader) and (wording := self._next_try(room)):
            worst = sorted(self._audit, key=lambda take: (not take.has_fault, take.score or 0))
            seeds = sorted(take.seed for take in worst[:SEEDS])
            return Round(f"Trying rewrite {len(self.tries)}", [wording], seeds)
        return self._confirmation(_FIRST_LOOK) if spare >= 0 else None

    @cached_property
    def leader(self) -> Wording | None:
        """The best try, if it scored above the original. The earliest wins a tie."""
        if self.fresh:
            return next((t.wording for t in self.fresh if t.wording != self.original), None)
        best = max(self.tries, key=self._lead)
        return None if best == self.original else best

    @cached_property
    def changes(self) -> dict[Dimension, Estimate]:
        """The leader less the original, on fresh seeds."""
        import numpy as np

        from auditor.domain.shared_facets import comparable

        sides = [
            {take.seed: take.verdicts for take in self.fresh if take.wording == wording}
            for wording in (self.original, self.leader)
        ]
        seeds = [seed for seed in sides[0] if all(side.get(seed) for side in sides)]
        values = np.array([[_values(side[seed]) for seed in seeds] for side in sides], dtype=float)
        before, after = comparable(values.reshape(2, len(seeds), len(DIMENSIONS)))
        return {
            name: paired_gain(column[~np.isnan(column)].tolist())
            for name, column in zip(DIMENSIONS, (after - before).T, strict=True)
        }

    @property
    def gain(self) -> Estimate:
        return self.changes["culture_score"]

    @property
    def outcome(self) -> Outcome:
        """Of a search that has ended."""
        if self.fresh:
            return self._confirmed()
        if mean_score(self._audit) is None:
            return "not_scored"
        if not any(take.has_fault for take in self._audit):
            return "nothing_to_fix"
        if len(self.tries) == 1:
            return "no_remedy"
        return "not_confirmed" if self.leader else "no_better_try"

    def _confirmed(self) -> Outcome:
        if (self.gain.low or 0) <= 0:
            return "not_confirmed"
        # With a seed of its own, a generator repeats the very clip that the try was picked for.
        picked = {take.unseeded for takes in self.tries.values() for take in takes} - {None}
        if all(take.unseeded in picked for take in self.fresh if take.verdicts):
            return "same_clips"
        refused = [take.wording for take in self.fresh if take.refused]
        oftener = len(refused) > 2 * refused.count(self.original)
        if oftener or any((self.changes[name].high or 0) < 0 for name in _ASKED_FOR):
            return "side_effect"
        return "improved"

    def _lead(self, wording: Wording) -> float:
        return round((mean_score(self.tries[wording]) or 0) - (mean_score(self._audit) or 0), 6)

    def _next_try(self, room: int) -> Wording | None:
        clear = self.leader is not None and self._lead(self.leader) >= _CLEAR_LEAD
        if clear and room < SEEDS + 2 * _AMPLE_SEEDS:
            return None
        if self.leader and not any(take.has_fault for take in self.tries[self.leader]):
            return None
        wordings = map(self._rewriter.wording, self._candidates(widely=not clear))
        return next((wording for wording in wordings if wording not in self.tries), None)

    def _candidates(self, *, widely: bool) -> Iterator[set[Remedy]]:
        """What answers every fault so far. Failing that more, and then less, of what could."""
        rewriter = self._rewriter
        said = [t.verdicts for takes in self.tries.values() for t in takes if t.verdicts]
        needed = set[Remedy]().union(*map(rewriter.for_faults, said))
        yield needed
        if widely:
            yield set(rewriter.remedies)
            yield {remedy for remedy in needed if not remedy.avoid}
            yield from ({remedy} for remedy in rewriter.remedies if remedy in needed)

    def _confirmation(self, seeds: int) -> Round | None:
        if self.leader is None or seeds < 1:
            return None
        first = self._seed + _FRESH + len(self.fresh) // 2
        wordings = [self.original, self.leader]
        return Round("Confirming on fresh seeds", wordings, range(first, first + seeds))


def _values(verdicts: Verdicts | None) -> list[float | None]:
    return [verdicts.scores[name].value if verdicts else None for name in DIMENSIONS]
