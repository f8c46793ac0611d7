"""The Class tab: who is in a class, what each child needs, and what has been taught."""

from pathlib import Path
from typing import Any

import gradio as gr

from edumath_ui.class_desk import CHILD_FIELDS, ClassDesk
from edumath_ui.panel import Press, on, panel, render
from edumath_ui.screens.shared import Frame, message
from edumath_ui.transfers import clear_exports, offer_file
from worksheets.classes import records
from worksheets.classes.cells import MAX_BYTES
from worksheets.errors import EdumathError
from worksheets.export.survey import survey_pdf
from worksheets.library import Library
from worksheets.standards import Standard, all_standards

_STRANDS = {
    "NS": "Number and number sense",
    "CE": "Computation and estimation",
    "MG": "Measurement and geometry",
    "PS": "Probability and statistics",
    "PFA": "Patterns, functions and algebra",
}
# In order: a name is saved before the click that moves its row.
_IN_TURN: dict[str, Any] = {"concurrency_id": "class", "concurrency_limit": 1}


def build(frame: Frame, tab: gr.Tab, exports: Path) -> gr.State:
    """Returns the state that holds what the tab shows, a `ClassDesk`."""
    library = frame.workshop.library
    body = panel("class-desk")
    status = panel("class-status")
    state = gr.State(ClassDesk())

    def press(desk: ClassDesk, event: gr.EventData) -> tuple[Any, str]:
        pressed = Press.of(event)
        try:
            if pressed.action == "to-packet":
                return gr.skip(), ""
            if pressed.action == "survey":
                survey = survey_pdf(library.current_worksheet().paper)
                return gr.skip(), render(
                    "download", download=offer_file("Interest survey.pdf", survey.data, exports)
                )
            # She is typing in the next field by now, and drawing the row again would lose her letters.
            stays = (
                pressed.action in CHILD_FIELDS or pressed.action.startswith("mark:")
            ) and not desk.deleting
            outcome = message(desk.press(pressed, library), "good")
        except EdumathError as error:
            desk.refusals += 1
            return _draw(desk, library), message(str(error))
        frame.installer.preparer.wake()
        if pressed.action == "delete":
            clear_exports(exports)
        return gr.skip() if stays else _draw(desk, library), outcome

    def go_to_packet(event: gr.EventData) -> Any:
        return gr.Tabs(selected="class packet") if event.action == "to-packet" else gr.skip()

    on(tab.select, lambda desk: (_draw(desk, library), ""), state, [body, status], **_IN_TURN)
    on(body.click, press, state, [body, status], **_IN_TURN)
    on(body.click, go_to_packet, None, frame.tabs, **_IN_TURN)
    return state


def _draw(desk: ClassDesk, library: Library) -> str:
    classes = desk.arrive(library)
    opened = next((each for each in classes if each.id == desk.class_id), None)
    if desk.draft:
        return render("class_preview", draft=desk.draft, classes=classes, limits=records)
    if desk.view in ("new", "merge"):
        return render("class_source", desk=desk, opened=opened, most_bytes=MAX_BYTES)
    return render("class", desk=desk, classes=classes, opened=opened, grades=_grades(), limits=records)


def _grades() -> dict[int, dict[str, list[Standard]]]:
    """The items that the Write tab offers, by grade and strand."""
    grades: dict[int, dict[str, list[Standard]]] = {}
    for item in all_standards():
        if not item.story_item:
            strand = item.code.split(".")[1]
            grades.setdefault(item.grade, {}).setdefault(_STRANDS.get(strand, strand), []).append(item)
    return grades
