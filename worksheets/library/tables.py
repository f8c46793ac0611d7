"""The tables. Changing one needs a new file in migrations/versions; a test compares the two."""

from datetime import datetime

from sqlalchemy import Index, MetaData
from sqlmodel import Field, SQLModel

# Or a running job or an open tab could take a new row for the deleted one that had its id.
_IDS_NEVER_REUSED = {"sqlite_autoincrement": True}


class Table(SQLModel):
    # SQLite alters a table by rebuilding it, and a migration can only drop a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
        }
    )


class FavoriteRow(Table, table=True):
    __tablename__ = "favorite"
    # Each holds all that its queries ask about, in a small part of the bytes of the rows.
    __table_args__ = (
        Index("ix_favorite_search", "removed_at", "id", "standards", "search_text"),
        Index("ix_favorite_filters", "removed_at", "standards", "interest"),
    )

    id: int | None = Field(default=None, primary_key=True)
    identity: str = Field(unique=True)
    problem_json: str
    interest: str
    standards: str
    search_text: str
    saved_at: datetime
    # A removed favorite stays for a while, so that undo puts it back in its place.
    removed_at: datetime | None = None


class WorksheetRow(Table, table=True):
    __tablename__ = "worksheet"

    id: int | None = Field(default=None, primary_key=True)
    title: str
    paper: str
    # Whole problems, not references: removing a favorite or upgrading never changes a reprint.
    problems_json: str
    changed_at: datetime
    is_current: bool
    options_json: str = Field(default="{}", sa_column_kwargs={"server_default": "{}"})


class SettingRow(Table, table=True):
    __tablename__ = "setting"

    key: str = Field(primary_key=True)
    value_json: str


class InterestRow(Table, table=True):
    __tablename__ = "interest"

    key: str = Field(primary_key=True)
    profile_json: str


class ClassRow(Table, table=True):
    __tablename__ = "school_class"
    __table_args__ = _IDS_NEVER_REUSED

    id: int | None = Field(default=None, primary_key=True)
    name: str
    taught_json: str = "[]"


class ChildRow(Table, table=True):
    __tablename__ = "child"
    __table_args__ = _IDS_NEVER_REUSED

    id: int | None = Field(default=None, primary_key=True)
    class_id: int = Field(foreign_key="school_class.id", ondelete="CASCADE", index=True)
    position: int
    name: str
    interests_json: str
    reading: str
    difficulty: str | None = None
    word_bank: bool
    print_size: int
    pronoun: str | None = None


class PacketRow(Table, table=True):
    __tablename__ = "packet"
    __table_args__ = _IDS_NEVER_REUSED

    id: int | None = Field(default=None, primary_key=True)
    class_id: int = Field(foreign_key="school_class.id", ondelete="CASCADE", index=True)
    # This outlives a deleted child, so it names children by id alone.
    state_json: str
    changed_at: datetime


class PacketSheetRow(Table, table=True):
    __tablename__ = "packet_sheet"

    packet_id: int = Field(foreign_key="packet.id", ondelete="CASCADE", primary_key=True)
    child_id: int = Field(foreign_key="child.id", ondelete="CASCADE", primary_key=True, index=True)
    sheet_json: str


class HistoryRow(Table, table=True):
    """A problem that was given to one child or, with no `child_id`, to the whole class."""

    __tablename__ = "history"

    id: int | None = Field(default=None, primary_key=True)
    class_id: int = Field(foreign_key="school_class.id", ondelete="CASCADE", index=True)
    child_id: int | None = Field(default=None, foreign_key="child.id", ondelete="CASCADE", index=True)
    fingerprint: str
    given_at: datetime


class RatingRow(Table, table=True):
    __tablename__ = "rating"

    id: int | None = Field(default=None, primary_key=True)
    rater: str
    batch: str
    identity: str
    problem_json: str
    rating_json: str
    rated_at: datetime
