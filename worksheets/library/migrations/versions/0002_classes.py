"""Classes, children, packets, what was given to whom, ratings, and a worksheet's options."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("worksheet", sa.Column("options_json", sa.String, nullable=False, server_default="{}"))
    op.create_table(
        "school_class",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("taught_json", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_school_class"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "child",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("class_id", sa.Integer, nullable=False, index=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("interests_json", sa.String, nullable=False),
        sa.Column("reading", sa.String, nullable=False),
        sa.Column("difficulty", sa.String),
        sa.Column("word_bank", sa.Boolean, nullable=False),
        sa.Column("print_size", sa.Integer, nullable=False),
        sa.Column("pronoun", sa.String),
        sa.PrimaryKeyConstraint("id", name="pk_child"),
        _belongs_to("child", "class_id", "school_class"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "packet",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("class_id", sa.Integer, nullable=False, index=True),
        sa.Column("state_json", sa.String, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_packet"),
        _belongs_to("packet", "class_id", "school_class"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "packet_sheet",
        sa.Column("packet_id", sa.Integer, nullable=False),
        sa.Column("child_id", sa.Integer, nullable=False, index=True),
        sa.Column("sheet_json", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("packet_id", "child_id", name="pk_packet_sheet"),
        _belongs_to("packet_sheet", "packet_id", "packet"),
        _belongs_to("packet_sheet", "child_id", "child"),
    )
    op.create_table(
        "history",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("class_id", sa.Integer, nullable=False, index=True),
        sa.Column("child_id", sa.Integer, index=True),
        sa.Column("fingerprint", sa.String, nullable=False),
        sa.Column("given_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_history"),
        _belongs_to("history", "class_id", "school_class"),
        _belongs_to("history", "child_id", "child"),
    )
    op.create_table(
        "rating",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("rater", sa.String, nullable=False),
        sa.Column("batch", sa.String, nullable=False),
        sa.Column("identity", sa.String, nullable=False),
        sa.Column("problem_json", sa.String, nullable=False),
        sa.Column("rating_json", sa.String, nullable=False),
        sa.Column("rated_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_rating"),
    )


def _belongs_to(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{owner}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE")
