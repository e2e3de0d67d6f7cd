"""Watches a run's judge for failure and for change. Each function works under the run's lock."""

from sqlalchemy import Connection, exists, func, select

from auditor.store import transitions
from auditor.store.rows import batches, new_id
from auditor.store.tables import PlanRow, now, table_of
from auditor.store.transitions import CLIP, RUN, RunState

#: So many failures in a row stop a run. One prompt's clips may all be at fault, so they need more.
FAILURES, FAILURES_OF_ONE_PROMPT = 5, 15

_PLAN = table_of(PlanRow)
_OF_THE_RUN = (
    "kind", "suite", "created_at", "judge", "judge_profile", "judge_card", "fingerprint",
    "judge_model", "judge_queue", "generator", "source_id", "caller",
)  # fmt: skip
_OF_A_CLIP = (
    "prompt_id", "position", "generator", "variant", "seed", "reason", "name", "sha256", "video",
    "generation", "verdict_id",
)  # fmt: skip
_LAST_STATUS = func.coalesce(CLIP.c.retry_from, CLIP.c.status)


def succeeded(connection: Connection, run: RunState) -> None:
    if run.judge_failures:
        transitions.set_run(connection, run.id, judge_failures=None)


def failed(connection: Connection, run: RunState, prompt_id: str, reason: str) -> None:
    """Count a failure. Once the run stops for them, resuming it tries the failed clips too."""
    prompts = [*(run.judge_failures or ()), prompt_id]
    transitions.set_run(connection, run.id, judge_failures=prompts)
    if len(prompts) < (FAILURES if len(set(prompts)) > 1 else FAILURES_OF_ONE_PROMPT):
        return
    unjudged = (CLIP.c.run_id == run.id, CLIP.c.status == "failed", CLIP.c.sha256.is_not(None))
    connection.execute(CLIP.update().where(*unjudged).values(retry_from="failed"))
    said = f"The judge keeps failing, so the run stopped. Resume it once this is mended: {reason}"
    transitions.halt(connection, run, "judge", said)


def answered(connection: Connection, run: RunState, model: str) -> list[str]:
    """Record the model behind the judge's name. Returns what a reader must know of it."""
    if model == run.judge_model:
        return []
    transitions.set_run(connection, run.id, judge_model=model)
    changed = (
        f"The judge's model changed from {run.judge_model} to {model}, and their scores do not "
        "compare. `auditor runs rejudge` gives all the clips to the newer."
    )
    return [changed] if run.judge_model else []


def start_over(connection: Connection, run: RunState) -> None:
    """Put back each judged clip for another judge. The first one's scores become their own run."""
    own = CLIP.c.run_id == run.id
    if connection.scalar(select(exists().where(own, _LAST_STATUS == "judged"))):
        kept = _copy(connection, run.id)
        said = f"The judge changed, so its clips were judged again. Run {kept} has the old scores."
        transitions.set_run(connection, run.id, judge_model=None, notes=[*(run.notes or ()), said])
    unjudged = {"status": "ready", "reason": None, "verdict_id": None, "retry_from": None}
    connection.execute(CLIP.update().where(own, CLIP.c.verdict_id.is_not(None)).values(unjudged))


def _copy(connection: Connection, run_id: str) -> str:
    """A finished run of the clips that are settled. Returns its id."""
    copy = new_id()
    about = connection.execute(select(*RUN.c[_OF_THE_RUN]).filter_by(id=run_id)).mappings().one()
    connection.execute(RUN.insert(), {**about, "id": copy, "status": "done", "finished_at": now()})
    plans = connection.execute(select(_PLAN).filter_by(run_id=run_id)).mappings().all()
    for rows in batches(plans):
        connection.execute(_PLAN.insert(), [{**row, "run_id": copy} for row in rows])
    settled = select(*CLIP.c[_OF_A_CLIP], _LAST_STATUS.label("status")).where(
        CLIP.c.run_id == run_id, _LAST_STATUS.in_(transitions.SETTLED_CLIP)
    )
    for rows in batches(connection.execute(settled).mappings().all()):
        connection.execute(CLIP.insert(), [{**row, "id": new_id(), "run_id": copy} for row in rows])
    return copy
