"""Backing up the library and restoring it on the Advanced tab, and the notice when it is in trouble."""

import io
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import gradio as gr

from edumath_ui.panel import Press, on, panel, render
from edumath_ui.screens.shared import Frame
from edumath_ui.transfers import Upload, offer_file
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.library.automatic import AutomaticBackup, automatic_backups
from worksheets.library.backup import SUFFIX, backup_of, contents_of, opened_backup, restore, restore_file
from worksheets.library.borrowed import BorrowedDatabase
from worksheets.library.inspection import contents_at
from worksheets.library.recovery import close_offer, waiting_offer

_MAX_MEGABYTES = 100


@dataclass
class Restoring:
    """The file that waits for a yes, and then where the library that it replaced was put."""

    chosen: Upload | AutomaticBackup | None = None
    aside: Path | None = None


def build(frame: Frame, exports: Path) -> None:
    library = frame.workshop.library
    box = panel("backup", _draw())
    state = gr.State(Restoring())

    def press(restoring: Restoring, event: gr.EventData) -> tuple[str, Any]:
        try:
            return _act(Press.of(event), restoring, library, exports), frame.worksheet_label()
        except EdumathError as error:
            return _draw(outcome=str(error), tone="bad"), gr.skip()

    on(box.click, press, state, [box, frame.worksheet_tab], concurrency_limit=1)


def notice(frame: Frame) -> None:
    """It floats over every tab until it is answered. Call this outside the tabs."""
    library = frame.workshop.library
    box = panel("library-notice")

    def look() -> str:
        return _notice(offer=waiting_offer(library.path))

    def press(event: gr.EventData) -> str:
        if event.action == "restore" and (offer := waiting_offer(library.path)) and offer.backup:
            restore_file(offer.backup.path, library.path)
            return _notice(restored=contents_of(library))
        if event.action == "keep":
            close_offer(library.path)
        return ""

    if isinstance(library.database, BorrowedDatabase):
        box.value = _notice(unsaved=str(library.database.reason))
    else:
        # Damage may also come to light while she works.
        on([frame.page.load, frame.tabs.select], look, None, box)
    on(box.click, press, None, box, concurrency_limit=1)


def _notice(**values: Any) -> str:
    return render("library_notice", **({"offer": None, "restored": None, "unsaved": ""} | values))


def _act(press: Press, restoring: Restoring, library: Library, exports: Path) -> str:
    chosen, restoring.chosen = restoring.chosen, None
    backups = {backup.path.name: backup for backup in automatic_backups(library.path)}
    if press.action == "download":
        name = f"EDUMATH backup {date.today()}{SUFFIX}"
        return _draw(download=offer_file(name, backup_of(library), exports))
    if press.action == "list":
        return _draw(listed=[(backup, _holds(backup)) for backup in backups.values()])
    if press.action == "pick" and (backup := backups.get(press.key)):
        restoring.chosen = backup
        return _ask(f"The backup from {backup.when} holds {contents_at(backup.path)}.")
    if press.action == "choose":
        upload = Upload.of(press.fields)
        if upload.size > _MAX_MEGABYTES * 1_000_000:
            raise EdumathError(
                f"{upload.name} is over {_MAX_MEGABYTES} MB. Use the command `edumath restore`."
            )
        with opened_backup(io.BytesIO(upload.data), upload.name, library.path) as incoming:
            restoring.chosen = upload
            return _ask(f"{upload.name} holds {contents_of(incoming)}.")
    if press.action == "restore" and chosen:
        restoring.aside = _restore(chosen, library)
        kept = f"What you had before is kept as {restoring.aside}."
        return _draw(outcome=f"Restored {contents_of(library)}. {kept}", may_undo=True)
    if press.action == "undo" and restoring.aside:
        restore_file(restoring.aside, library.path)
        return _draw(outcome=f"You have what you had before: {contents_of(library)}.")
    return _draw()


def _restore(chosen: Upload | AutomaticBackup, library: Library) -> Path:
    if isinstance(chosen, AutomaticBackup):
        return restore_file(chosen.path, library.path)
    with opened_backup(io.BytesIO(chosen.data), chosen.name, library.path) as incoming:
        return restore(incoming, library.path)


def _holds(backup: AutomaticBackup) -> str:
    """Empty if it cannot be read."""
    try:
        return str(contents_at(backup.path))
    except EdumathError:
        return ""


def _ask(about: str) -> str:
    return _draw(question=f"{about} Replace all that you have now?")


def _draw(**values: Any) -> str:
    blank = {
        "download": None,
        "listed": None,
        "question": "",
        "outcome": "",
        "tone": "good",
        "may_undo": False,
    }
    return render("backup", most_bytes=_MAX_MEGABYTES * 1_000_000, **(blank | values))
