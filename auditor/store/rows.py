"""Makes rows, and inserts them in bulk."""

import uuid
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import Connection

from auditor.domain.plan import Plan
from auditor.domain.scores import Verdicts
from auditor.store.scores import score_row
from auditor.store.tables import (
    PlanRow,
    ScoreRow,
    Table,
    VerdictRow,
    table_of,
)

_Item = TypeVar("_Item")


def new_id() -> str:
    return uuid.uuid4().hex


def plan_row(run_id: str, plan: Plan) -> PlanRow:
    copied = {"market", "prompt", "element", "aspect", "domain", "geography_pair", "plan_hash"}
    body = plan.model_dump(mode="json")
    return PlanRow(run_id=run_id, prompt_id=plan.id, body=body, **{k: body[k] for k in copied})


def verdict_rows(
    sha256: str, plan_hash: str, fingerprint: str, said: Verdicts, seconds: float | None = None
) -> tuple[VerdictRow, ScoreRow]:
    verdict = VerdictRow(
        id=new_id(),
        sha256=sha256,
        plan_hash=plan_hash,
        fingerprint=fingerprint,
        model=said.usage.model_version if said.usage else None,
        complete=said.complete,
        body=said.model_dump(mode="json"),
        seconds=seconds,
    )
    return verdict, score_row(verdict.id, said)


def insert_rows(connection: Connection, rows: Iterable[Table]) -> None:
    """Rows of one table, a batch at a time."""
    for batch in batches(rows):
        connection.execute(table_of(type(batch[0])).insert(), [row_values(row) for row in batch])


def row_values(row: Table) -> dict[str, Any]:
    return {name: getattr(row, name) for name in type(row).model_fields}


def batches(items: Iterable[_Item]) -> Iterator[list[_Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, 2000)):
        yield batch
