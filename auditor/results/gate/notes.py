"""What a reader should know before trusting a comparison."""

from collections.abc import Iterator, Sequence

import numpy as np

from auditor.base.plurals import counted
from auditor.results.gate.family import LOST_CLIPS
from auditor.results.gate.pairing import TRIED, Paired
from auditor.results.gate.records import Cell, CompareOptions


def pairing_notes(paired: Paired, several: bool) -> Iterator[str]:
    prefix = f"{paired.generator or 'Unnamed'}: " if several else ""
    yield from (prefix + note for note in _of_pairing(paired))


def _of_pairing(paired: Paired) -> Iterator[str]:
    run, baseline = paired.run, paired.baseline
    if paired.generator != paired.baseline_generator:
        new, old = (name or "unnamed" for name in (paired.generator, paired.baseline_generator))
        yield f"The run's generator, {new}, is set against the baseline's, {old}."
    ours, theirs = set(paired.whole_run.prompt_id), set(paired.whole_baseline.prompt_id)
    if absent := len(theirs - ours):
        hint = "" if paired.covered.all() else " If that is meant, compare with --partial."
        yield f"The run lacks {absent:,} of the baseline's {counted(len(theirs), 'prompt')}.{hint}"
    if added := len(ours - theirs):
        yield f"Left out, as the baseline lacks them: {counted(added, 'prompt')} of the run."
    if unmatched := set(paired.whole_run.variant) - set(paired.whole_baseline.variant):
        yield f"Left out, as the baseline lacks them: the variants {', '.join(sorted(unmatched))}."
    if variants := [str(view.variant) for view in paired.views[1:]]:
        yield (
            f"The variants {', '.join(variants)} are tested together and each alone. "
            "Power is for a drop in all of them."
        )
    for side, whole in (("run", paired.whole_run), ("baseline", paired.whole_baseline)):
        if untried := int(np.count_nonzero(~np.isin(whole.status, TRIED))):
            yield f"Never judged, and so missing: {counted(untried, 'clip')} of the {side}."
    _, first = np.unique(paired.bundle, return_index=True)
    if len(first) < len(run):
        yield "One side has more seeds, so some clips of the other are in several pairs."
    if reseeded := int(np.count_nonzero(run.seed[first] != baseline.seed[first])):
        yield f"Seeds differ in {counted(reseeded, 'pair')}. The tests hold, but with more noise."
    if (run.plan_hash == "").any() or (baseline.plan_hash == "").any():
        yield "Imported scores have no plan hash: prompts are paired by their id and any text."
    lost, regained = (
        len(
            set(
                one.clip_id[
                    np.isin(one.status, list(LOST_CLIPS.values())) & (other.status == "judged")
                ]
            )
        )
        for one, other in ((run, baseline), (baseline, run))
    )
    if lost:
        yield (
            f"Refused or failed in the run but judged in the baseline: {counted(lost, 'clip')}. "
            f"The reverse: {regained:,}. Scores leave both out."
        )


def effect_notes(cells: Sequence[Cell], options: CompareOptions) -> Iterator[str]:
    if small := sum(cell.outcome == "under_min_effect" for cell in cells):
        yield (
            f"The minimum effect of {options.min_effect:g} let through "
            f"{counted(small, 'significant drop')}."
        )
    if options.min_effect >= options.detect:
        yield (
            f"Power is that of the tests. With a minimum effect of {options.min_effect:g}, a drop "
            f"of {options.detect:g} is reported at most half of the time."
        )
