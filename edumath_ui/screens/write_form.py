"""The form that says what to write."""

from dataclasses import dataclass
from typing import Any

import gradio as gr

from edumath_ui.class_desk import class_interests
from edumath_ui.panel import on
from edumath_ui.screens import standard_picker
from edumath_ui.screens.shared import Frame, button, segments, standard_choices, textbox
from worksheets.errors import EdumathError
from worksheets.generation import partners
from worksheets.request import MAX_PROBLEMS, MAX_WISH_LENGTH, Request
from worksheets.standards import resolve
from worksheets.stories import theme_names

WRITE = "Write problems"
_NO_PARTNER = ("None", "")
_INTERESTS_HINT = "Pick some, or type anything and press Enter."
_CLASS_HINT = "Pick, type, or leave empty for what your class loves most."


@dataclass(frozen=True)
class WriterOptions:
    """Controls that are drawn under Advanced and read here."""

    writer: gr.Radio
    seed: gr.Textbox


@dataclass(frozen=True)
class Form:
    standard: gr.State
    partner: gr.Dropdown
    interests: gr.Dropdown
    count: gr.Number
    seed: gr.Textbox
    # Controls whose value is the field of Request with that name, as it stands.
    as_given: dict[str, Any]
    go: gr.Button

    @property
    def inputs(self) -> list[Any]:
        return [self.standard, self.partner, self.interests, self.count, self.seed, *self.as_given.values()]

    def request(self, values: dict[Any, Any]) -> Request:
        """The request with no interest yet."""
        count, seed = values[self.count], values[self.seed].strip()
        if count is None or count != int(count):
            raise EdumathError(f"Say how many problems you want, as a whole number from 1 to {MAX_PROBLEMS}.")
        if seed and not (seed.isdecimal() and len(seed) <= 18):
            raise EdumathError(
                "The seed, under Advanced, must be empty or a whole number of up to 18 digits."
            )
        given = {name: values[control] for name, control in self.as_given.items()}
        if given["writer"] != "open":
            given["wish"] = ""
        codes = tuple(code for code in (values[self.standard], values[self.partner]) if code)
        return Request(
            standards=codes, interest="", count=int(count), seed=int(seed) if seed else None, **given
        )


def build(frame: Frame, tab: gr.Tab, options: WriterOptions) -> Form:
    standard = standard_picker.build(frame, tab)
    interests = gr.Dropdown(
        theme_names(),
        value=[],
        label="What do your students love?",
        info=_INTERESTS_HINT,
        multiselect=True,
        allow_custom_value=True,
        elem_id="interests",
    )
    wish = textbox(
        "Your wish for the open writer",
        placeholder="Two steps, and set it at a school fair",
        max_length=MAX_WISH_LENGTH,
        visible=False,
    )
    with gr.Accordion("Difficulty, reading level and more", open=False, elem_classes="fold"):
        as_given = _level_controls() | {"writer": options.writer, "wish": wish}
        partner = gr.Dropdown([_NO_PARTNER], label="Second standard in the same problem", filterable=False)
    with gr.Row(elem_id="go"):
        count = gr.Number(10, label="How many", scale=0, min_width=90)
        go = button(WRITE, primary=True)

    def offer_partners(code: str) -> dict[str, Any]:
        choices = standard_choices(item for other in partners(code) for item in resolve(other))
        return gr.update(choices=[_NO_PARTNER, *choices], value="", visible=bool(choices))

    def show_wish(writer: str) -> dict[str, Any]:
        return gr.update(visible=writer == "open")

    def hint() -> dict[str, Any]:
        return gr.update(info=_CLASS_HINT if class_interests(frame.workshop.library) else _INTERESTS_HINT)

    on([frame.page.load, tab.select], hint, None, interests)
    on(standard.change, offer_partners, standard, partner, concurrency_limit=1)
    on(options.writer.change, show_wish, options.writer, wish)
    return Form(standard, partner, interests, count, options.seed, as_given, go)


def _level_controls() -> dict[str, Any]:
    return {
        "difficulty": segments(
            [("Mixed", "mixed"), ("Easy", "easy"), ("Medium", "medium"), ("Hard", "hard")], "Math difficulty"
        ),
        "regrouping": segments([("Either", "any"), ("With", "with"), ("Without", "without")], "Regrouping"),
        "reading": segments(
            [("Simple", "easy"), ("On grade", "standard"), ("Rich", "rich")],
            "Reading level",
            value="standard",
        ),
        "spare_number": gr.Checkbox(label="Add a spare number that students must ignore"),
    }
