"""Grade, then standard: searchable in plain words, shown with its limits, and remembered."""

import re
from typing import Any

import gradio as gr

from edumath_ui.panel import on, panel, render
from edumath_ui.screens.shared import Frame, segments, standard_choices, textbox
from worksheets.library import Library
from worksheets.standards import Standard, all_standards, resolve, search

_SETTING = "app.standard"
# Grade 2 has only the few items that older children step down to.
_FIRST_CHOICE = "3.CE.1e"


def last_standard(library: Library) -> Standard:
    code = library.setting(_SETTING)
    return next((item for item in all_standards() if item.code == code), resolve(_FIRST_CHOICE)[0])


def build(frame: Frame, tab: gr.Tab, prefix: str = "") -> gr.State:
    """Returns the state that holds the chosen code. A second picker needs a `prefix` for its ids."""
    library = frame.workshop.library
    grades = sorted({item.grade for item in all_standards()})
    with gr.Row(elem_classes="ends"):
        grade = segments([(str(each), each) for each in grades], "Grade", scale=0, min_width=150)
        words = textbox("Find a standard", placeholder="long division, 4.CE.2k, 4.NF.3…", max_length=200)
    # The list changes as she types, and Gradio refuses a value that is not in the list it last sent.
    # So the list is only read when it is pressed, and everything else reads `chosen`.
    listing = gr.Radio(
        label="Standard",
        show_label=False,
        interactive=True,
        elem_id=f"{prefix}standard",
        elem_classes="choices",
    )
    limits = panel(f"{prefix}limits")
    chosen = gr.State("")

    def choose(code: str, hint: str = "") -> dict[Any, Any]:
        (standard,) = resolve(code)
        library.keep_place(_SETTING, code)
        return {chosen: code, grade: standard.grade, limits: render("limits", standard=standard, hint=hint)}

    def offer(in_grade: int, typed: str, code: str) -> dict[Any, Any]:
        found = _matches(typed, in_grade)
        hint = "" if found else f"No standard matches “{typed.strip()}”. These are all of grade {in_grade}."
        stories = dict.fromkeys(item.story_item or item.code for item in found or all_standards(in_grade))
        best = next(iter(stories))
        code = code if code in stories and resolve(code)[0].grade == resolve(best)[0].grade else best
        choices = standard_choices(resolve(each)[0] for each in stories)
        return choose(code, hint) | {listing: gr.update(choices=choices, value=code)}

    def remembered() -> dict[Any, Any]:
        standard = last_standard(library)
        return offer(standard.grade, "", standard.code)

    def follow(code: str) -> Any:
        """A standard that was chosen on another tab is the one that she is teaching."""
        return gr.skip() if code == last_standard(library).code else remembered() | {words: ""}

    def change_grade(new_grade: int, code: str) -> dict[Any, Any]:
        return offer(new_grade, "", code) | {words: ""}

    def pick(event: gr.SelectData) -> dict[Any, Any]:
        return choose(event.value)

    outputs = [chosen, grade, listing, limits]
    in_order = {"concurrency_id": "standard", "concurrency_limit": 1}
    on(frame.page.load, remembered, None, outputs)
    on(tab.select, follow, chosen, [*outputs, words], **in_order)
    on(grade.input, change_grade, [grade, chosen], [*outputs, words], **in_order)
    # A text box's `input` event misses a paste.
    on(words.change, offer, [grade, words, chosen], outputs, trigger_mode="always_last", **in_order)
    on(listing.select, pick, None, outputs, **in_order)
    return chosen


def _matches(typed: str, grade: int) -> list[Standard]:
    """From every grade, the nearest first. A code names its own grade."""
    if not typed.strip():
        return list(all_standards(grade))
    named = re.search(r"(\d)\.?[a-z]{1,3}(?:\.|\d|$)", typed.strip().lower())
    wanted = int(named[1]) if named else grade
    phrase = " ".join(typed.lower().split())

    def rank(item: Standard) -> tuple[bool, int]:
        # "Make change" is about money, in whatever grade, and not about making a graph of change.
        is_scattered = " " in phrase and not any(
            phrase in each.lower() for each in (item.title, *item.keywords)
        )
        return is_scattered, abs(item.grade - wanted)

    return sorted(search(typed), key=rank)
