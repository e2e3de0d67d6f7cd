"""Keeps an improvement's search in a run's rows. Each function works in the caller's transaction.

Each rewrite is a copy of the plan whose `enriched` variant is the new text. So it has the
original's plan hash, and its judge is told the original prompt.
"""

import math
from collections.abc import Iterable, Mapping

from sqlalchemy import Connection, func, select

from auditor.domain.improving import Round, Search, Take
from auditor.domain.plan import Plan
from auditor.domain.rewording import Rewriter, Wording
from auditor.domain.scores import Verdicts
from auditor.store.rows import insert_rows, new_id, plan_row
from auditor.store.tables import ClipRow, PlanRow, RunRow, VerdictRow, table_of

_RUN, _PLAN = table_of(RunRow), table_of(PlanRow)
_CLIP, _VERDICT = table_of(ClipRow), table_of(VerdictRow)
_ORDERED = select(func.count()).where(_CLIP.c.run_id == _RUN.c.id).correlate(_RUN).scalar_subquery()
#: For a query of runs: how many more clips an improvement may order. NULL for any other run.
UNORDERED = _RUN.c.max_clips - _ORDERED


def wording_of(plan: PlanRow, clip: ClipRow) -> Wording:
    return Wording(plan.body["variants"][clip.variant], plan.negative_prompt)


def search_of(
    run: RunRow,
    plans: Mapping[str, PlanRow],
    clips: Iterable[ClipRow],
    verdicts: Mapping[str, VerdictRow],
) -> Search:
    """`clips` are in the order of their positions."""
    takes, plan = [], None
    for clip in clips:
        own, verdict = plans[clip.prompt_id], verdicts.get(clip.verdict_id or "")
        plan = plan or Plan(**own.body)
        unseeded = (clip.generation or {}).get("seed_honoured") is False
        takes.append(
            Take(
                wording_of(own, clip),
                clip.seed or 0,
                Verdicts(**verdict.body) if verdict else None,
                refused=clip.status == "refused",
                unseeded=clip.sha256 if unseeded else None,
            )
        )
    assert plan is not None
    return Search(Rewriter(plan, takes_negative_prompt=bool(run.takes_negative_prompt)), takes)


def extend(connection: Connection, run_id: str) -> bool:
    """Add the next round to a locked run whose clips are all settled. False if there is none."""
    run = RunRow(**connection.execute(select(_RUN).filter_by(id=run_id)).mappings().one())
    if run.max_clips is None:
        return False
    own = select(_CLIP).filter_by(run_id=run_id).order_by(_CLIP.c.position)
    said = select(_VERDICT).join(_CLIP).where(_CLIP.c.run_id == run_id)
    planned = select(_PLAN).filter_by(run_id=run_id)
    clips = [ClipRow(**row) for row in connection.execute(own).mappings()]
    verdicts = {row.id: VerdictRow(**row._asdict()) for row in connection.execute(said)}
    plans = {row.prompt_id: PlanRow(**row._asdict()) for row in connection.execute(planned)}
    search, room = search_of(run, plans, clips, verdicts), run.max_clips - len(clips)
    # If nothing fits the money that is left, the run stops at its cap as any does, to be resumed.
    wanted = search.next_round(min(room, _affordable(run))) or search.next_round(room)
    if wanted:
        _order(connection, run, wanted, plans, clips)
    return wanted is not None


def _affordable(run: RunRow) -> int:
    each = (run.clip_price or 0) + (run.verdict_price or 0)
    if run.max_cost is None or not each:
        return run.max_clips or 0
    return math.floor(round((run.max_cost - run.spent) / each, 6))


def _order(
    connection: Connection,
    run: RunRow,
    wanted: Round,
    plans: Mapping[str, PlanRow],
    clips: list[ClipRow],
) -> None:
    original = Plan(**plans[clips[0].prompt_id].body)
    places = {wording_of(plans[c.prompt_id], c): (c.prompt_id, c.variant) for c in clips}
    for wording in wanted.wordings:
        if wording not in places:
            variants = original.variants | {"enriched": wording.prompt}
            changed = {"id": f"{original.id}-try-{len(places)}", "variants": variants}
            row = plan_row(run.id, original.model_copy(update=changed))
            row.negative_prompt = wording.negative_prompt
            insert_rows(connection, [row])
            places[wording] = (row.prompt_id, "enriched")
    orders = [(seed, *places[wording]) for seed in wanted.seeds for wording in wanted.wordings]
    rows = (
        ClipRow(
            id=new_id(),
            run_id=run.id,
            prompt_id=prompt_id,
            position=position,
            generator=run.generator,
            variant=variant,
            seed=seed,
            status="pending",
        )
        for position, (seed, prompt_id, variant) in enumerate(orders, len(clips))
    )
    insert_rows(connection, rows)
    connection.execute(_RUN.update().filter_by(id=run.id).values(progress=wanted.purpose))
