"""Runs that search for a better prompt."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("run", sa.Column("max_clips", sa.Integer))
    op.add_column("run", sa.Column("takes_negative_prompt", sa.Boolean))
    op.add_column("plan", sa.Column("negative_prompt", sa.String))
