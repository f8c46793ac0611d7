"""The worksheet: its options and problems on the left, its real pages on the right."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr

from edumath_ui.class_desk import CLASS_SETTING
from edumath_ui.panel import Press, on, panel, render
from edumath_ui.printing import PARTS, file_of, page_pictures, sheet_codes
from edumath_ui.screens import projector
from edumath_ui.screens.shared import Frame, button, message, segments, textbox
from edumath_ui.screens.standard_picker import last_standard
from edumath_ui.sheet_desk import SheetDesk
from edumath_ui.sheet_maker import Maker
from worksheets.classes.records import PRINT_SIZES
from worksheets.errors import EdumathError
from worksheets.lessons import mixed, spiral
from worksheets.library import Library
from worksheets.sheet import MAX_TITLE_LENGTH, Paper, Worksheet
from worksheets.standards import all_standards

# One at a time and in order: a title is saved before the download that follows it.
_IN_TURN: dict[str, Any] = {"concurrency_id": "worksheet", "concurrency_limit": 1}


def build(frame: Frame, exports: Path) -> None:
    workshop, library = frame.workshop, frame.workshop.library
    with gr.Row(elem_classes="screen"):
        with gr.Column(elem_classes=["side", "wide"]):
            with gr.Column(elem_classes="box", elem_id="sheet-form"):
                with gr.Row(elem_classes="ends"):
                    title = textbox("Title", max_length=MAX_TITLE_LENGTH)
                    paper = segments([("Letter", "letter"), ("A4", "a4")], "Paper", scale=0, min_width=140)
                options = panel("sheet-options")
                with gr.Row(elem_classes="ends"):
                    buttons = {
                        part: button(f"Download {part}", primary=part == "worksheet") for part in PARTS
                    }
                outlets = panel("sheet-outlets")
                outcome = panel("outcome")
            rows = panel("sheet-rows")
        with gr.Column():
            making = panel("sheet-maker")
            with gr.Row(elem_classes="ends"):
                shown = segments(
                    [(part.capitalize(), part) for part in PARTS], "Preview", scale=0, min_width=220
                )
                saved = gr.Dropdown([], label="Saved worksheets", filterable=False)
                new = button("New", scale=0, min_width=70)
                delete = button("Delete", scale=0, min_width=80)
            preview = panel("preview")
            drawing = panel("preview-state")
    screen = projector.build()
    desk_state, maker_state = gr.State(SheetDesk()), gr.State(Maker())
    # Changes with the sheet, so that the rows move at once and the slower preview follows.
    revision = gr.State("")

    def show_name() -> dict[Any, Any]:
        sheet = library.current_worksheet()
        return {saved: gr.update(choices=_saved_names(library), value=sheet.id), revision: repr(sheet)}

    def show(desk: SheetDesk) -> dict[Any, Any]:
        sheet = library.current_worksheet()
        return show_name() | {
            options: render("sheet_options", sheet=sheet, sizes=PRINT_SIZES),
            outlets: render(
                "sheet_outlets", sheet=sheet, codes=sheet_codes(sheet), week=library.week_of(sheet)
            ),
            rows: render("sheet_rows", sheet=sheet, desk=desk, step=desk.last_step(sheet)),
            title: sheet.title,
            paper: sheet.paper,
            frame.worksheet_tab: frame.worksheet_label(),
            outcome: "",
        }

    def arrive(desk: SheetDesk, maker: Maker) -> dict[Any, Any]:
        with workshop.turn() as tools:
            desk.arrive(tools)
        return show(desk) | {making: _maker_html(maker, library)}

    def press(desk: SheetDesk, words: str, size: Paper, event: gr.EventData) -> dict[Any, Any]:
        action, _, value = event.action.partition(":")
        if action == "file":
            return {outcome: download(value, words, size)}
        sheet = library.current_worksheet()
        if action == "project":
            return {screen: projector.slides(sheet)}
        with workshop.turn() as tools:
            desk.press(Press.of(event), tools)
        now = library.current_worksheet()
        if (now.id, now.title, now.paper) != (sheet.id, sheet.title, sheet.paper):
            return show(desk)
        # She may be typing a title by now.
        return {part: update for part, update in show(desk).items() if part not in (title, paper)}

    def make(desk: SheetDesk, maker: Maker, event: gr.EventData) -> Iterator[dict[Any, Any]]:
        if event.action == "stop" and maker.stop:
            maker.stop.set()
        elif event.action == "make" and maker.form and not maker.progress:
            for _ in maker.make(event.fields, workshop):
                yield {making: _maker_html(maker, library)}
            if not maker.form:
                desk.notices = maker.notices
                yield show(desk)
        elif not maker.progress:
            form = event.action.partition(":")[2]
            maker.form, maker.error = "" if form == maker.form else form, ""
        yield {making: _maker_html(maker, library)}

    def set_heading(worksheet_id: int, words: str, size: Paper) -> dict[Any, Any]:
        # Opening a worksheet changes the title box too, and by then another may have been opened.
        sheet = library.current_worksheet()
        if sheet.id == worksheet_id and (sheet.title, sheet.paper) != (words, size):
            library.update_worksheet(title=words, paper=size)
            library.share_with_week()
        return show_name()

    def open_saved(desk: SheetDesk, worksheet_id: int) -> dict[Any, Any]:
        if worksheet_id in library.worksheet_origins():
            library.open_worksheet(worksheet_id)
        desk.notices = []
        return show(desk)

    def start_new(desk: SheetDesk) -> dict[Any, Any]:
        library.new_worksheet()
        desk.notices = []
        return show(desk)

    def remove(desk: SheetDesk) -> dict[Any, Any]:
        desk.delete(library)
        return show(desk)

    def download(name: str, words: str, size: Paper) -> str:
        sheet = library.current_worksheet()
        # A reprint changes nothing, and so keeps its place among the saved sheets.
        if (sheet.title, sheet.paper) != (words, size):
            sheet = library.update_worksheet(title=words, paper=size)
        if not sheet.problems:
            return message("Add at least one problem first.")
        try:
            offered, warnings = file_of(sheet, name, library, exports)
        except EdumathError as error:
            return message(str(error))
        return render("sheet_download", download=offered, warnings=warnings)

    def redraw(part: str) -> Iterator[tuple[Any, str]]:
        # Drawing takes a few seconds, during which the old pages must not pass for the new ones.
        yield gr.skip(), message("Updating the preview…", "")
        yield _preview(library, part), ""

    everything = [options, outlets, rows, saved, frame.worksheet_tab, outcome, revision, title, paper]
    latest = {"trigger_mode": "always_last", **_IN_TURN}
    on(frame.worksheet_tab.select, arrive, [desk_state, maker_state], [*everything, making], **_IN_TURN)
    presses = [options.click, outlets.click, rows.click]
    on(presses, press, [desk_state, title, paper], [*everything, screen], **_IN_TURN)
    on(making.click, make, [desk_state, maker_state], [*everything, making])
    on([title.change, paper.input], set_heading, [saved, title, paper], [saved, revision], **latest)
    on(saved.input, open_saved, [desk_state, saved], everything, **_IN_TURN)
    on(new.click, start_new, desk_state, everything, **_IN_TURN)
    on(delete.click, remove, desk_state, everything, **_IN_TURN)
    # In a queue of its own, so that no button waits for the pages to be drawn.
    apart = latest | {"concurrency_id": "preview"}
    on([revision.change, shown.input], redraw, shown, [preview, drawing], **apart)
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


def _maker_html(maker: Maker, library: Library) -> str:
    return render(
        "sheet_maker",
        maker=maker,
        typed=maker.typed.get(maker.form, {}),
        classes=library.classes() if maker.form else [],
        last_class=library.setting(CLASS_SETTING),
        last_standard=last_standard(library),
        standards=[item for item in all_standards() if not item.story_item],
        spiral=spiral,
        grades=list(mixed.TOPICS),
    )


def _saved_names(library: Library) -> list[tuple[str, int | None]]:
    """With its code, so that the sheet in her hand can be found again."""
    origins, classes = library.worksheet_origins(), library.classes()
    children = {child.id: child.name for each in classes for child in each.children}

    def name(sheet: Worksheet) -> str:
        origin = origins.get(sheet.id)
        whose = children.get(origin.child_id, "") if origin else ""
        made = datetime.fromisoformat(origin.week) if origin and origin.week else None
        day = f"{made:%b} {made.day}" if made else ""
        codes = " ".join(sheet_codes(sheet).values())
        parts = [f"{sheet.title} ({len(sheet.problems)})", whose, day, codes]
        return " · ".join(filter(None, parts))

    return [(name(sheet), sheet.id) for sheet in library.worksheets()]
