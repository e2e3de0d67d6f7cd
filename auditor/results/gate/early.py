"""The gate over a run that is made in rounds: what to make next, and the verdict once none is.

A fifth of the error goes to e-values, which may raise an alarm after any round. The rest is shared
among the markets and their pool, and each spends its share on the usual tests once it has had all
its prompts. Leaving a market unfinished can therefore cause no false alarm.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, inf

import numpy as np
from more_itertools import map_reduce, partition, unique_everseen

from auditor.domain.stats.paired import family_size
from auditor.domain.stats.power import ERROR, MIN_PAIRS
from auditor.results.gate import wording
from auditor.results.gate.collapse import collapse_tests, collapsed, doubts
from auditor.results.gate.decision import Decision, verdict_of
from auditor.results.gate.evidence import EARLY_ERROR, MISS, SUSPECT, Evidence, Measure, Reading
from auditor.results.gate.family import PairedTest, paired_tests
from auditor.results.gate.floors import floor_cells
from auditor.results.gate.pairing import Paired
from auditor.results.gate.records import ALL, Cell, CompareOptions, Doubt, Outcome, Power
from auditor.results.gate.sufficiency import main_scores, powers

#: How many prompts a market has had after each of its first rounds. Then they grow by a quarter.
_ROUNDS, _GROWTH = (MIN_PAIRS // 2, MIN_PAIRS, MIN_PAIRS + 2), 1.25
#: The share of the markets that a round goes to: those that look worst.
_AT_ONCE = 1 / 3

Tested = tuple[PairedTest, Outcome]


class EarlyGate:
    def __init__(self, paired: Paired, options: CompareOptions) -> None:
        self.paired, self.options = paired, options
        self.evidence = Evidence(paired, options)
        run = paired.whole_run
        #: The market of each prompt of the run. Those that have none make up `ALL`.
        self.markets = {p: m or ALL for p, m in zip(run.prompt_id, run.market, strict=True)}
        self.prompts = paired.baseline.prompt_id[np.unique(paired.prompt, return_index=True)[1]]
        self.main = main_scores(paired)
        #: A market's share has two halves: for the main scores, and for all its other tests.
        self.share = (ERROR - EARLY_ERROR) / len(paired.scopes) / 2

    def look(self, untried: Sequence[str]) -> "Look":
        """`untried` are the prompts that have clips to come, in a random order."""
        return Look(self, untried)

    @cached_property
    def last_tests(self) -> dict[str, list[Tested]]:
        """Each market's. They mean nothing while it has prompts to come."""
        views = self.paired.views
        tests = (t for view in views for t in (*paired_tests(view), *collapse_tests(view)))
        return map_reduce(tests, lambda test: test.market, reducefunc=self._in_halves)

    def _in_halves(self, tests: list[PairedTest]) -> list[Tested]:
        halves = partition(lambda test: test.kind == "score" and test.dimension in self.main, tests)
        return [each for half in halves for each in self._held_together(list(half))]

    def _held_together(self, tests: list[PairedTest]) -> list[Tested]:
        level = self.share / family_size([test.least for test in tests], self.share)
        tested = ((test, test.outcome(level, self.options.min_effect)) for test in tests)
        return [
            (test, outcome)
            for test, outcome in tested
            if test.kind != "collapse"
            or (outcome == "regression" and collapsed(test.before, test.after))
        ]


@dataclass(frozen=True)
class Look:
    gate: EarlyGate
    untried: Sequence[str]

    @cached_property
    def next_round(self) -> list[str]:
        """The prompts to try next, with the markets taking turns. None once it has a verdict."""
        if self._regressed:
            return []
        sizes = Counter(self.gate.markets.values())
        tried = {market: sizes[market] - len(self._waiting[market]) for market in self._open}
        chosen = [market for market in self._open if tried[market] < _ROUNDS[0]]
        if not chosen:
            ranked = sorted(self._open, key=self._suspicion, reverse=True)
            suspects = [market for market in ranked if self._suspicion(market) >= SUSPECT]
            chosen = (suspects or ranked)[: ceil(_AT_ONCE * len(sizes))]
        prompts = []
        for market in chosen:
            n = tried[market]
            goal = next((each for each in _ROUNDS if each > n), ceil(n * _GROWTH))
            prompts += self._waiting[market][: goal - n]
        return prompts

    @cached_property
    def seen(self) -> Paired:
        return self.gate.paired.without(self.untried)

    def decision(self) -> Decision:
        tests = [*((test, "regression") for test in self._alarms), *self._last, *self._so_far()]
        tests = list(unique_everseen(tests, lambda each: (each[0].market, _measure(each[0]))))
        # A market is named for its gravest finding alone.
        named = {
            t.market for t, outcome in tests if outcome == "regression" and t.kind != "collapse"
        }
        tests = [
            each for each in tests if each[0].kind != "collapse" or each[0].market not in named
        ]
        named |= {test.market for test, outcome in tests if outcome == "regression"}
        unsure = [*(doubt for doubt in self._doubts if doubt.market not in self._waiting)]
        if not self._regressed:
            unsure += map(self._unfinished, self._open)
        unsure = [d for d in unique_everseen(unsure, lambda d: d.market) if d.market not in named]
        level = self.gate.share / (len(self.gate.main) * len(self.seen.views))
        power = [self._power(each) for each in powers(self.seen, self.gate.options, level)]
        verdict = verdict_of(bool(named), self._floors, power, unsure)
        return Decision(verdict, level, tests, self._floors, power, unsure)

    @cached_property
    def _waiting(self) -> dict[str, list[str]]:
        return dict(map_reduce(self.untried, self.gate.markets.__getitem__))

    def _is_whole(self, market: str) -> bool:
        return not self.untried if market == ALL else market not in self._waiting

    @cached_property
    def _readings(self) -> dict[str, Reading]:
        untried = set(self.untried)
        seen = np.array([prompt not in untried for prompt in self.gate.prompts], dtype=bool)
        return {market: self.gate.evidence.read(market, seen) for market in self.gate.paired.scopes}

    def _suspicion(self, market: str) -> float:
        return self._readings[market].suspicion if market in self._readings else -inf

    @cached_property
    def _alarms(self) -> list[PairedTest]:
        return [test for reading in self._readings.values() for test in reading.alarms]

    @cached_property
    def _last(self) -> list[Tested]:
        whole = filter(self._is_whole, self.gate.paired.scopes)
        return [each for market in whole for each in self.gate.last_tests.get(market, ())]

    def _so_far(self) -> list[Tested]:
        """The figures of the unfinished markets, where only an e-value can raise an alarm."""
        tests = (test for view in self.seen.views for test in paired_tests(view))
        return [
            (test, "untested")
            if test.p is None
            else (
                replace(test, p=self._readings[test.market].p.get(_measure(test), 1)),
                "no_regression",
            )
            for test in tests
            if not self._is_whole(test.market)
        ]

    @cached_property
    def _floors(self) -> list[Cell]:
        floors = self.gate.options.floors
        due = {place: floors[place] for place in floors if self._is_whole(place.split(":")[0])}
        return list(floor_cells(self.gate.paired, due))

    @cached_property
    def _regressed(self) -> bool:
        outcomes = [*(outcome for _, outcome in self._last), *(f.outcome for f in self._floors)]
        return bool(self._alarms) or "regression" in outcomes

    @cached_property
    def _doubts(self) -> list[Doubt]:
        return [
            each for view in self.seen.views for each in doubts(view, self.gate.options.partial)
        ]

    @cached_property
    def _open(self) -> list[str]:
        """The markets that have prompts to come, and need them. A floor needs all of them."""
        floors = {place.split(":")[0] for place in self.gate.options.floors}
        cleared = {market for market, each in self._readings.items() if each.cleared} - floors
        if unsettled := [market for market in self._waiting if market not in cleared]:
            return unsettled
        if ALL not in cleared:
            return list(self._waiting)
        in_doubt = {doubt.market for doubt in self._doubts}
        return [market for market in self._waiting if market in in_doubt]

    def _unfinished(self, market: str) -> Doubt:
        text = wording.unfinished(len(self._waiting[market]))
        return Doubt(generator=self.gate.paired.generator, variant=None, market=market, text=text)

    def _power(self, usual: Power) -> Power:
        if self._readings[usual.market].cleared:
            return usual.model_copy(update={"power": 1 - MISS, "enough": True})
        return usual if self._is_whole(usual.market) else usual.model_copy(update={"enough": False})


def _measure(test: PairedTest) -> Measure:
    return Measure(test.variant, test.kind, test.dimension)
