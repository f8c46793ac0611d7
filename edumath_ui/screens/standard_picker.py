"""Grade, then standard: searchable in plain words, shown with its limits, and remembered."""

from typing import Any

import gradio as gr

from edumath_ui.panel import on, panel, render
from edumath_ui.screens.shared import Frame, segments, standard_choices, textbox
from worksheets.standards import all_standards, resolve, search


def build(frame: Frame) -> gr.State:
    """Returns the state that holds the chosen code."""
    library = frame.workshop.library
    grades = sorted({item.grade for item in all_standards()})
    with gr.Row(elem_classes="ends"):
        grade = segments([(str(each), each) for each in grades], "Grade", scale=0, min_width=130)
        words = textbox("Find a standard", placeholder="fractions, time, 4.CE.2k…", max_length=200)
    # The list changes as she types, and Gradio refuses a value that is not in the list it last sent.
    # So the list is only read when it is pressed, and everything else reads `chosen`.
    listing = gr.Radio(
        label="Standard", show_label=False, interactive=True, elem_id="standard", elem_classes="choices"
    )
    limits = panel("limits")
    chosen = gr.State("")

    def choose(code: str, hint: str = "") -> dict[Any, Any]:
        (standard,) = resolve(code)
        library.set_setting("app.standard", code)
        return {chosen: code, grade: standard.grade, limits: render("limits", standard=standard, hint=hint)}

    def offer(in_grade: int, typed: str, code: str) -> dict[Any, Any]:
        found = search(typed, in_grade) or search(typed)
        hint = "" if found else f"No standard matches “{typed.strip()}”. These are all of grade {in_grade}."
        stories = dict.fromkeys(item.story_item or item.code for item in found or all_standards(in_grade))
        code = code if code in stories else next(iter(stories))
        choices = standard_choices(resolve(each)[0] for each in stories)
        return choose(code, hint) | {listing: gr.update(choices=choices, value=code)}

    def remembered() -> dict[Any, Any]:
        code = library.setting("app.standard")
        standard = next((item for item in all_standards() if item.code == code), all_standards()[0])
        return offer(standard.grade, "", standard.code)

    def change_grade(new_grade: int, code: str) -> dict[Any, Any]:
        return offer(new_grade, "", code) | {words: ""}

    def pick(event: gr.SelectData) -> dict[Any, Any]:
        return choose(event.value)

    outputs = [chosen, grade, listing, limits]
    in_order = {"concurrency_id": "standard", "concurrency_limit": 1}
    on(frame.page.load, remembered, None, outputs)
    on(grade.input, change_grade, [grade, chosen], [*outputs, words], **in_order)
    # A text box's `input` event misses a paste.
    on(words.change, offer, [grade, words, chosen], outputs, trigger_mode="always_last", **in_order)
    on(listing.select, pick, None, outputs, **in_order)
    return chosen
