"""Backing up the library and restoring it, on the Advanced tab."""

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
from worksheets.library.backup import SUFFIX, backup_of, contents_of, opened_backup, restore

_MAX_MEGABYTES = 100


@dataclass
class Restoring:
    """The file that waits for a yes, and then where the library that it replaced was put."""

    upload: Upload | None = None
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


def _act(press: Press, restoring: Restoring, library: Library, exports: Path) -> str:
    upload, restoring.upload = restoring.upload, None
    if press.action == "download":
        return _draw(
            download=offer_file(f"EDUMATH backup {date.today()}{SUFFIX}", backup_of(library), exports)
        )
    if press.action == "choose":
        upload = Upload.of(press.fields)
        if upload.size > _MAX_MEGABYTES * 1_000_000:
            raise EdumathError(
                f"{upload.name} is over {_MAX_MEGABYTES} MB. Use the command `edumath restore`."
            )
        with opened_backup(io.BytesIO(upload.data), upload.name, library.path) as incoming:
            restoring.upload = upload
            return _draw(
                question=f"{upload.name} holds {contents_of(incoming)}. Replace all that you have now?"
            )
    if press.action == "restore" and upload:
        with opened_backup(io.BytesIO(upload.data), upload.name, library.path) as incoming:
            restoring.aside = restore(incoming, library.path)
        kept = f"What you had before is kept as {restoring.aside}."
        return _draw(outcome=f"Restored {contents_of(library)}. {kept}", may_undo=True)
    if press.action == "undo" and restoring.aside and restoring.aside.exists():
        before = io.BytesIO(restoring.aside.read_bytes())
        with opened_backup(before, restoring.aside.name, library.path) as incoming:
            restore(incoming, library.path)
        return _draw(outcome=f"You have what you had before: {contents_of(library)}.")
    return _draw()


def _draw(**values: Any) -> str:
    blank = {"download": None, "question": "", "outcome": "", "tone": "good", "may_undo": False}
    return render("backup", most_bytes=_MAX_MEGABYTES * 1_000_000, **(blank | values))
