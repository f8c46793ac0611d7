"""Working from a copy in memory, when the library's own folder cannot be saved in."""

import sqlite3
from pathlib import Path
from uuid import uuid4

from worksheets.library.connection import connect, explained, reading
from worksheets.library.database import Database
from worksheets.library.folder import CannotSaveError

# Writing and printing need a worksheet, settings and interests that can change. These they do not need.
_LASTING = ("favorite", "school_class", "child", "packet", "packet_sheet", "rating")


class BorrowedDatabase(Database):
    """It refuses what she would expect to find tomorrow, and keeps the rest until the program ends."""

    def __init__(self, path: Path, reason: CannotSaveError) -> None:
        self.reason = reason
        self._address = f"file:/{uuid4()}?vfs=memdb"
        # The memory is shared by every connection to that address, and goes with the last.
        self._holder = sqlite3.connect(self._address, uri=True, check_same_thread=False)
        if path.exists():
            with reading(path) as source:
                source.execute("VACUUM INTO ?", [self._address])
        super().__init__(path)
        refusal = str(reason).replace("'", "''")
        with explained(path):
            for table in _LASTING:
                for change in ("INSERT", "UPDATE", "DELETE"):
                    self._holder.execute(
                        f"CREATE TRIGGER no_{change}_{table} BEFORE {change} ON {table} "
                        f"BEGIN SELECT RAISE(ABORT, '{refusal}'); END"
                    )

    def connect(self) -> sqlite3.Connection:
        return connect(self._address)

    def copy_to(self, copy: sqlite3.Connection) -> None:
        super().copy_to(copy)
        for (name,) in copy.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            copy.execute(f"DROP TRIGGER {name}")

    def _before_upgrading(self, revision: str) -> None:
        """The file itself stays as it was."""
