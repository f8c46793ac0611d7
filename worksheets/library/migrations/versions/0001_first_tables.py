"""Favorites, worksheets, settings and interests."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "favorite",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("identity", sa.String, nullable=False),
        sa.Column("problem_json", sa.String, nullable=False),
        sa.Column("interest", sa.String, nullable=False),
        sa.Column("standards", sa.String, nullable=False),
        sa.Column("search_text", sa.String, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False),
        sa.Column("removed_at", sa.DateTime),
        sa.PrimaryKeyConstraint("id", name="pk_favorite"),
        sa.UniqueConstraint("identity", name="uq_favorite_identity"),
    )
    op.create_table(
        "worksheet",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("paper", sa.String, nullable=False),
        sa.Column("problems_json", sa.String, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("is_current", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_worksheet"),
    )
    op.create_table(
        "setting",
        sa.Column("key", sa.String, nullable=False),
        sa.Column("value_json", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_setting"),
    )
    op.create_table(
        "interest",
        sa.Column("key", sa.String, nullable=False),
        sa.Column("profile_json", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_interest"),
    )
