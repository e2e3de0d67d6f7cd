"""Which models answered for a run's hosted judge. The one behind a name can change."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Engine, select

from auditor.store.tables import ClipRow, VerdictRow, table_of

_CLIP, _VERDICT = table_of(ClipRow), table_of(VerdictRow)


class Answer(NamedTuple):
    prompt_id: str
    model: str
    at: datetime


def answers(engine: Engine, run_id: str) -> list[Answer]:
    """One for each model that a judged clip's verdict names, the oldest first."""
    query = (
        select(_CLIP.c.prompt_id, _VERDICT.c.model, _VERDICT.c.created_at)
        .join(_VERDICT, _VERDICT.c.id == _CLIP.c.verdict_id)
        .where(_CLIP.c.run_id == run_id, _CLIP.c.status == "judged", _VERDICT.c.model != "")
    )
    with engine.connect() as connection:
        found = [
            Answer(prompt_id, model, at)
            for prompt_id, models, at in connection.execute(query)
            for model in models.split(", ")
        ]
    return sorted(found, key=lambda answer: answer.at)
