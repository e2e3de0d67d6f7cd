"""A stored improvement as callers see it."""

from collections.abc import Sequence

from auditor.domain.improving import Outcome, Search, Take, mean_score
from auditor.domain.plan import Plan
from auditor.domain.rewording import Wording
from auditor.domain.stats.intervals import Estimate
from auditor.results.reports.audit import clip_report, judge_notes, judge_report
from auditor.runs.improving.records import Confirmation, Improvement, Try
from auditor.runs.records import RunSummary
from auditor.store.improving import search_of, wording_of
from auditor.store.runs import StoredRun
from auditor.trust.standing import Standing

_SUMMARIES: dict[Outcome, str] = {
    "improved": "The rewrite scored higher on fresh seeds.",
    "not_confirmed": "The best try showed no sure gain on fresh seeds, so keep the original.",
    "side_effect": "The rewrite gained on culture, but it was refused more often or lost the "
    "prompt's subject or action, so keep the original.",
    "same_clips": "The generator takes no seed and made the same clips again, so the gain may be "
    "the luck of one draw.",
    "no_better_try": "No rewrite scored above the original.",
    "nothing_to_fix": "The judge found no fault in the prompt's elements or probes.",
    "no_remedy": "The prompt already says all that its plan could add. Give it an element or a "
    "probe of your own.",
    "not_scored": "No clip of the prompt got a culture score, so there is nothing to compare.",
}
_UNDECIDED = "It has not run to its end, so no gain is confirmed."
_SHARED = (
    "id", "status", "possibly_spent", "max_cost", "created_at", "finished_at", "progress", "error",
)  # fmt: skip


def improvement(stored: StoredRun, run: RunSummary, standing: Standing) -> Improvement:
    """`run` was read first, so it is never further along than `stored`."""
    search = search_of(stored.run, stored.plans, stored.clips, stored.verdicts)
    plan = Plan(**stored.plans[stored.clips[0].prompt_id].body)
    reports = {
        (wording_of(stored.plans[clip.prompt_id], clip), clip.seed): clip_report(
            stored, clip, standing
        )
        for clip in stored.clips
    }

    def shown(wording: Wording, among: Sequence[Take]) -> Try:
        takes = [take for take in among if take.wording == wording]
        score = mean_score(takes)
        return Try(
            **vars(wording),
            added=wording.prompt.removeprefix(search.original.prompt),
            score=score and round(score, 4),
            clips=[reports[wording, take.seed] for take in takes],
        )

    # A gain that is read part-way, as by cancelling at a lucky moment, would flatter the rewrite.
    outcome = search.outcome if run.status == "done" else None
    confirmation, best = None, search.leader
    if search.fresh and best:
        changes = search.changes if outcome else {}
        confirmation = Confirmation(
            before=shown(search.original, search.fresh),
            after=shown(best, search.fresh),
            changes={name: change for name, change in changes.items() if change.n},
        )
    original, *tries = (shown(wording, takes) for wording, takes in search.tries.items())
    judge = judge_report(stored.run, standing, [plan.market])
    return Improvement(
        **{name: getattr(run, name) for name in _SHARED},
        **vars(best if best and outcome == "improved" else search.original),
        improved=outcome == "improved",
        gain=_gain(search, outcome),
        outcome=outcome,
        summary=_SUMMARIES[outcome] if outcome else _UNDECIDED,
        cost=run.spent,
        clips=sum(clip.sha256 is not None for clip in stored.clips),
        max_clips=stored.run.max_clips,
        original=original,
        tries=tries,
        confirmation=confirmation,
        generator=stored.run.generator,
        judge=judge,
        plan=plan,
        notes=[*judge_notes(judge, [*reports.values()], standing), *plan.notes, *run.notes],
    )


def _gain(search: Search, outcome: Outcome | None) -> Estimate:
    if outcome == "same_clips":
        return Estimate(reason="the generator made no fresh clip")
    if outcome and search.fresh:
        return search.gain
    return Estimate(reason="no rewrite was confirmed")
