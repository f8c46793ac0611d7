"""The tables. Changing one needs a new file in migrations/versions; a test compares the two."""

from datetime import datetime

from sqlalchemy import MetaData
from sqlmodel import Field, SQLModel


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


class SettingRow(Table, table=True):
    __tablename__ = "setting"

    key: str = Field(primary_key=True)
    value_json: str


class InterestRow(Table, table=True):
    __tablename__ = "interest"

    key: str = Field(primary_key=True)
    profile_json: str
