"""Reservations, paid replies, the model that answered, and what a retry must be able to go back to.

A job that a vendor accepted, and whose clip was never collected, becomes possibly spent.
"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_UNCOLLECTED = """
INSERT INTO reservation (id, run_id, clip_id, stage, dollars)
SELECT clip.id, run.id, clip.id, 'generate', run.clip_price
FROM clip JOIN run ON run.id = clip.run_id
WHERE run.clip_price > 0 AND clip.sha256 IS NULL AND CAST(clip.job AS TEXT) NOT IN ('{}', 'null')
"""
_TOTAL = "(SELECT COALESCE(SUM(dollars), 0) FROM reservation WHERE run_id = run.id)"
_LAST_MODEL = """
SELECT verdict.model FROM clip JOIN verdict ON verdict.id = clip.verdict_id
WHERE clip.run_id = run.id AND verdict.model NOT LIKE '%, %'
ORDER BY verdict.created_at DESC LIMIT 1
"""
_VERDICT = sa.table("verdict", sa.column("id"), sa.column("body", sa.JSON), sa.column("model"))


def upgrade() -> None:
    op.create_table(
        "reservation",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("run_id", sa.String, nullable=False, index=True),
        sa.Column("clip_id", sa.String, nullable=False, index=True),
        sa.Column("stage", sa.String, nullable=False),
        sa.Column("dollars", sa.Float, nullable=False),
    )
    op.create_table(
        "reply",
        sa.Column("clip_id", sa.String, primary_key=True),
        sa.Column("question", sa.String, primary_key=True),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.add_column("run", sa.Column("possibly_spent", sa.Float, nullable=False, server_default="0"))
    op.add_column("run", sa.Column("judge_model", sa.String))
    op.add_column("run", sa.Column("judge_failures", sa.JSON))
    op.add_column("clip", sa.Column("retry_from", sa.String))
    op.add_column("clip", sa.Column("retried_job", sa.Integer))
    op.execute(_UNCOLLECTED)
    op.execute(f"UPDATE run SET possibly_spent = {_TOTAL}, spent = spent + {_TOTAL}")
    op.add_column("verdict", sa.Column("model", sa.String))
    _copy_models()
    op.execute(f"UPDATE run SET judge_model = ({_LAST_MODEL})")


def _copy_models() -> None:
    """In Python, since PostgreSQL cannot look into JSON that holds a NUL."""
    connection = op.get_bind()
    named = sa.cast(_VERDICT.c.body, sa.Text).like('%"model_version"%')
    query = sa.select(_VERDICT.c.id, _VERDICT.c.body).where(named)
    models = [
        {"which": verdict_id, "model": (body.get("usage") or {}).get("model_version")}
        for verdict_id, body in connection.execute(query.execution_options(yield_per=1000))
    ]
    if models:
        connection.execute(_VERDICT.update().filter_by(id=sa.bindparam("which")), models)
