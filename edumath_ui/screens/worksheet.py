"""The worksheet: its order, title and paper on the left, its real pages on the right."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr

from edumath_ui.panel import on, panel, render
from edumath_ui.printing import PARTS, offer_download, page_pictures
from edumath_ui.screens.shared import Frame, button, message, segments, textbox
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.sheet import MAX_TITLE_LENGTH, Paper, Worksheet

# One at a time and in order: a title is saved before the download that follows it, and PDFium needs it.
_IN_TURN: dict[str, Any] = {"concurrency_id": "worksheet", "concurrency_limit": 1}


@dataclass(frozen=True)
class Undo:
    words: str
    apply: Callable[[], object]


def build(frame: Frame, exports: Path) -> None:
    library = frame.workshop.library
    with gr.Row(elem_classes="screen"):
        with gr.Column(elem_classes=["side", "wide"]):
            with gr.Column(elem_classes="box"):
                with gr.Row(elem_classes="ends"):
                    title = textbox("Title", max_length=MAX_TITLE_LENGTH)
                    paper = segments([("Letter", "letter"), ("A4", "a4")], "Paper", scale=0, min_width=140)
                with gr.Row(elem_classes="ends"):
                    buttons = {
                        part: button(f"Download {part}", primary=part == "worksheet") for part in PARTS
                    }
                outcome = panel("outcome")
            rows = panel("sheet-rows")
        with gr.Column():
            with gr.Row(elem_classes="ends"):
                shown = segments(
                    [(part.capitalize(), part) for part in PARTS], "Preview", scale=0, min_width=220
                )
                saved = gr.Dropdown([], label="Saved worksheets", filterable=False)
                new = button("New", scale=0, min_width=70)
                delete = button("Delete", scale=0, min_width=80)
            preview = panel("preview")
    undo = gr.State(None)
    # Changes with the sheet, so that the rows move at once and the slower preview follows.
    revision = gr.State("")

    def show_name() -> dict[Any, Any]:
        sheet = library.current_worksheet()
        choices = [(_name(each), each.id) for each in library.worksheets()]
        return {saved: gr.update(choices=choices, value=sheet.id), revision: repr(sheet)}

    def show(offer: Undo | None = None) -> dict[Any, Any]:
        sheet = library.current_worksheet()
        return show_name() | {
            rows: render("sheet_rows", sheet=sheet, undo=offer.words if offer else ""),
            title: sheet.title,
            paper: sheet.paper,
            frame.worksheet_tab: frame.worksheet_label(),
            outcome: "",
            undo: offer,
        }

    def press(offer: Undo | None, event: gr.EventData) -> dict[Any, Any]:
        if event.action == "remove":
            return show(_remove(library, event.key))
        if event.action in ("up", "down"):
            library.move_in_worksheet(event.key, -1 if event.action == "up" else 1)
        elif offer:
            offer.apply()
        return show()

    def set_heading(worksheet_id: int, words: str, size: Paper) -> dict[Any, Any]:
        # Opening a worksheet changes the title box too, and by then another may have been opened.
        sheet = library.current_worksheet()
        if sheet.id == worksheet_id and (sheet.title, sheet.paper) != (words, size):
            library.update_worksheet(title=words, paper=size)
        return show_name()

    def open_saved(worksheet_id: int) -> dict[Any, Any]:
        if worksheet_id in (each.id for each in library.worksheets()):
            library.open_worksheet(worksheet_id)
        return show()

    def start_new() -> dict[Any, Any]:
        library.new_worksheet()
        return show()

    def download(part: str, words: str, size: Paper) -> str:
        sheet = library.update_worksheet(title=words, paper=size)
        if not sheet.problems:
            return message("Add at least one problem first.")
        try:
            return render("download", download=offer_download(sheet, part, exports))
        except EdumathError as error:
            return message(str(error))

    everything = [rows, saved, frame.worksheet_tab, outcome, undo, revision, title, paper]
    latest = {"trigger_mode": "always_last", **_IN_TURN}
    on(frame.worksheet_tab.select, lambda: show(), None, everything, **_IN_TURN)
    on(rows.click, press, undo, everything, **_IN_TURN)
    on([title.change, paper.input], set_heading, [saved, title, paper], [saved, revision], **latest)
    on(saved.input, open_saved, saved, everything, **_IN_TURN)
    on(new.click, start_new, None, everything, **_IN_TURN)
    on(delete.click, lambda: show(_delete(library)), None, everything, **_IN_TURN)
    on([revision.change, shown.input], partial(_preview, library), shown, preview, **latest)
    for part, control in buttons.items():
        on(control.click, partial(download, part), [title, paper], outcome, **_IN_TURN)


def _preview(library: Library, part: str) -> str:
    sheet = library.current_worksheet()
    if not sheet.problems:
        return render("preview", error="", document=None)
    try:
        document = PARTS[part](sheet)
    except EdumathError as error:
        return render("preview", error=str(error))
    return render("preview", error="", document=document, pictures=page_pictures(document), part=part)


def _remove(library: Library, identity: str) -> Undo | None:
    problems = library.current_worksheet().problems
    place = next((place for place, each in enumerate(problems) if each.identity == identity), None)
    if place is None:
        return None
    library.remove_from_worksheet(identity)

    def put_back() -> None:
        now = library.current_worksheet().problems
        library.update_worksheet(problems=[*now[:place], problems[place], *now[place:]])

    return Undo(f"Problem {place + 1} was removed.", put_back)


def _delete(library: Library) -> Undo:
    sheet = library.current_worksheet()
    assert sheet.id is not None
    library.delete_worksheet(sheet.id)

    def put_back() -> None:
        library.new_worksheet(sheet.title)
        library.update_worksheet(paper=sheet.paper, problems=sheet.problems)

    return Undo(f"“{sheet.title}” was deleted.", put_back)


def _name(sheet: Worksheet) -> str:
    return f"{sheet.title} ({len(sheet.problems)})"
