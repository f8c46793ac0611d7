"""What a teacher keeps: classes, favorites, worksheets, settings and what is known about each interest."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlmodel import col, delete, select

from worksheets.library.classes import Classes
from worksheets.library.database import Database
from worksheets.library.favorites import Favorites
from worksheets.library.folder import CannotSaveError
from worksheets.library.packets import Packets
from worksheets.library.recovery import open_guarded
from worksheets.library.sheets import Sheets
from worksheets.library.tables import InterestRow, SettingRow
from worksheets.paths import home_folder
from worksheets.sheet import Worksheet

__all__ = ["Library", "Worksheet", "library_path"]


def library_path() -> Path:
    return home_folder() / "library.sqlite3"


class Library(Classes, Favorites, Packets, Sheets):
    """Each call is one transaction. Share it between threads freely; there is nothing to close."""

    def __init__(self, path: Path | str | None = None) -> None:
        """With no `path` it is the teacher's own, which is set aside if it is ever found damaged."""
        self.path = Path(path) if path else library_path()
        self.database = Database(self.path) if path else open_guarded(self.path)

    def setting(self, key: str, default: Any = None) -> Any:
        with self.database.transaction() as session:
            row = session.get(SettingRow, key)
            return json.loads(row.value_json) if row else default

    def set_setting(self, key: str, value: Any) -> None:
        """`value` is anything that JSON can hold."""
        with self.database.transaction(write=True) as session:
            session.merge(SettingRow(key=key, value_json=json.dumps(value)))

    def keep_place(self, key: str, value: Any) -> None:
        """A setting that only says where she was. A full disk must not stop her from going there."""
        with suppress(CannotSaveError):
            self.set_setting(key, value)

    def load_interest(self, key: str) -> str | None:
        with self.database.transaction() as session:
            row = session.get(InterestRow, key)
            return row.profile_json if row else None

    def save_interest(self, key: str, json_text: str) -> None:
        with self.database.transaction(write=True) as session:
            session.merge(InterestRow(key=key, profile_json=json_text))

    def forget_interest(self, key: str) -> None:
        with self.database.transaction(write=True) as session:
            session.exec(delete(InterestRow).where(col(InterestRow.key) == key))

    def interest_keys(self) -> list[str]:
        with self.database.transaction() as session:
            return sorted(session.exec(select(InterestRow.key)))
