"""The dimension `facet_mean`. Stored scores stay as they were, and have none."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("score", sa.Column("facet_mean", sa.Float))
