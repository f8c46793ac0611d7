"""Indexes that let a search pass over the favorites without reading the problems themselves."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_index("ix_favorite_search", "favorite", ["removed_at", "id", "standards", "search_text"])
    op.create_index("ix_favorite_filters", "favorite", ["removed_at", "standards", "interest"])
