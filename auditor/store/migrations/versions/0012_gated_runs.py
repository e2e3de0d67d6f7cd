"""The gate of a run that is compared as it goes, and the clips that it holds back."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("run", sa.Column("gate", sa.JSON))
    op.add_column("clip", sa.Column("held", sa.Boolean, nullable=False, server_default=sa.false()))
