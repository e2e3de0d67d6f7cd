"""The gate's verdict, as a pure function of paired clips."""

from collections.abc import Sequence
from dataclasses import dataclass

from more_itertools import unique_everseen

from auditor.domain.stats.paired import family_size
from auditor.domain.stats.power import ERROR
from auditor.results.gate.collapse import collapse_tests, collapsed, doubts
from auditor.results.gate.family import PairedTest, paired_tests
from auditor.results.gate.floors import floor_cells
from auditor.results.gate.pairing import Paired
from auditor.results.gate.records import Cell, CompareOptions, Doubt, GateVerdict, Outcome, Power
from auditor.results.gate.sufficiency import powers

#: The part of the error that goes to collapses, in a comparison that could show one.
_COLLAPSE_ERROR = ERROR / 5


@dataclass(frozen=True)
class Decision:
    verdict: GateVerdict
    level: float
    tests: list[tuple[PairedTest, Outcome]]
    floors: list[Cell]
    power: list[Power]
    doubts: list[Doubt]


def decide(pairs: Sequence[Paired], options: CompareOptions) -> Decision:
    views = [view for paired in pairs for view in paired.views]
    collapses, spent = _collapses(views)
    error = ERROR - spent
    family = [test for view in views for test in paired_tests(view)]
    size = family_size([test.least for test in family], error)
    tests = [(test, test.outcome(error / size, options.min_effect)) for test in family]
    floors = [cell for paired in pairs for cell in floor_cells(paired, options.floors)]
    # Scores that did not move take no share of the error, but might in a run that had dropped.
    widest = max(size, sum(test.kind == "score" and test.p is not None for test in family))
    power = [each for paired in pairs for each in powers(paired, options, error / widest)]

    # A market is named for its gravest finding alone.
    named = {_place(test) for test, outcome in tests if outcome == "regression"}
    collapses = [test for test in unique_everseen(collapses, _place) if _place(test) not in named]
    tests += ((test, "regression") for test in collapses)
    named |= set(map(_place, collapses))
    found = (doubt for view in views for doubt in doubts(view, options.partial))
    unsure = [doubt for doubt in unique_everseen(found, _place) if _place(doubt) not in named]

    verdict = verdict_of(bool(named), floors, power, unsure)
    return Decision(verdict, error / size, tests, floors, power, unsure)


def verdict_of(
    regressed: bool, floors: Sequence[Cell], power: Sequence[Power], unsure: Sequence[Doubt]
) -> GateVerdict:
    held = {cell.outcome for cell in floors}
    if regressed or "regression" in held:
        return "regression"
    if unsure or "untested" in held or not all(each.enough for each in power):
        return "inconclusive"
    return "pass"


def _collapses(views: Sequence[Paired]) -> tuple[list[PairedTest], float]:
    """Those that chance cannot explain, and the error that was spent on looking."""
    family = [test for view in views for test in collapse_tests(view)]
    level = _COLLAPSE_ERROR / family_size([test.least for test in family], _COLLAPSE_ERROR)
    significant = (test for test in family if test.outcome(level, 0) == "regression")
    found = [test for test in significant if collapsed(test.before, test.after)]
    return found, _COLLAPSE_ERROR * any(test.least <= level for test in family)


def _place(finding: PairedTest | Doubt) -> tuple[str | None, str]:
    return finding.generator, finding.market
