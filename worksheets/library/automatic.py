"""Automatic backups: plain copies of the library in the data folder, one a day, in rotation."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from worksheets.library.database import Database
from worksheets.library.folder import cannot_save, folder_lock, make_folder, put_in_place, remove_drafts
from worksheets.library.inspection import check_whole, contents_at

DAYS_KEPT = 5
WEEKS_KEPT = 5
_NAME = "library-%Y-%m-%d-%H%M%S.sqlite3"
# A backup must not take the room that her next save needs.
_LIBRARIES_OF_ROOM = 3
_SECONDS_IN_A_DAY = 24 * 60 * 60


@dataclass(frozen=True, order=True)
class AutomaticBackup:
    taken_at: datetime
    path: Path

    @property
    def when(self) -> str:
        at = self.taken_at
        return f"{at:%A, %B} {at.day}, {at.year} at {at.hour % 12 or 12}:{at:%M} {'ap'[at.hour >= 12]}m"


def backups_folder(library_path: Path) -> Path:
    return library_path.with_name("backups")


def automatic_backups(library_path: Path) -> list[AutomaticBackup]:
    """The newest first. Any other file in their folder is not ours to touch."""
    found = []
    for path in backups_folder(library_path).glob("*"):
        with suppress(ValueError):
            found.append(AutomaticBackup(datetime.strptime(path.name, _NAME), path))
    return sorted(found, reverse=True)


def back_up_if_due(database: Database, now: datetime, *, rotate: bool) -> None:
    """Raises DamagedError rather than keep a copy that fails its check."""
    path = database.path
    if not _is_due(path, now):
        return
    with folder_lock(path):
        if not _is_due(path, now):
            return
        remove_drafts(path, older_than_seconds=_SECONDS_IN_A_DAY)
        if shutil.disk_usage(path.parent).free < _LIBRARIES_OF_ROOM * path.stat().st_size:
            raise cannot_save(path, is_full=True)
        make_folder(backups_folder(path))
        with database.draft_copy() as draft:
            check_whole(draft)
            put_in_place(draft, backups_folder(path) / now.strftime(_NAME))
        if rotate:
            # One that is dated after `now` was made under another clock, and must not crowd out today's.
            for backup in _outdated([each for each in automatic_backups(path) if each.taken_at <= now]):
                backup.path.unlink()


def _is_due(path: Path, now: datetime) -> bool:
    """An empty library is not worth a place in the rotation, nor one that has not changed."""
    last = next(
        (each.taken_at for each in automatic_backups(path) if each.taken_at.date() <= now.date()), None
    )
    if not contents_at(path):
        return False
    return last is None or (last.date() != now.date() and path.stat().st_mtime >= last.timestamp())


def _outdated(newest_first: Sequence[AutomaticBackup]) -> set[AutomaticBackup]:
    """Days and weeks without a backup are not counted, so a summer away loses none."""
    first_of_each_week = {backup.taken_at.isocalendar()[:2]: backup for backup in newest_first}
    return set(newest_first[DAYS_KEPT:]) - set(list(first_of_each_week.values())[:WEEKS_KEPT])
