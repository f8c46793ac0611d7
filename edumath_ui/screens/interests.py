"""What the app knows about an interest, and the teacher's corrections to it."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from edumath_ui.panel import Press, on, panel, render
from edumath_ui.screens.shared import Frame, button, textbox
from worksheets.errors import EdumathError
from worksheets.request import MAX_INTEREST_LENGTH
from worksheets.stories import Profile, families, find_profile, forget_profile, sample_scenes, save_profile
from worksheets.stories.stored import MAX_NOTE_LENGTH

_SCENES_SHOWN = 8
_UNKNOWN = "This interest is not known, so it gets general stories. Say what kind of thing it is, and save."


def build(frame: Frame) -> None:
    workshop, library = frame.workshop, frame.workshop.library
    with gr.Row(elem_classes="screen"):
        with gr.Column(elem_classes=["box", "side", "stays"]):
            name = textbox("Interest", placeholder="Dog Man", max_length=MAX_INTEREST_LENGTH)
            note = textbox(
                "A line about it",
                info="Only needed if the model does not know it, or has it wrong.",
                placeholder="A comic book series about a police dog, with Petey the cat",
                lines=2,
                max_length=MAX_NOTE_LENGTH,
            )
            go = button("Look it up", primary=True)
        with gr.Column():
            details = panel("details", _draw(None))
    state = gr.State(None)

    def look_up(typed: str, line: str) -> Iterator[tuple[Profile | None, str]]:
        if not typed.strip():
            yield None, _draw(None, "Type an interest first.", "bad")
            return
        yield None, _draw(None, progress=f"Thinking about {typed.strip()}…")
        try:
            with workshop.turn() as tools:
                profile = find_profile(typed.strip(), model=tools.model, library=library, note=line.strip())
        except EdumathError as error:
            yield None, _draw(None, str(error), "bad")
            return
        remarks = [_UNKNOWN] if profile.source == "generic" else []
        if profile.is_withheld:
            remarks.insert(0, "It may name a student, so it was not sent to the model server.")
        if line.strip() and tools.model is None:
            remarks.insert(0, "Your line cannot be read until the story model has been downloaded.")
        yield profile, _draw(profile, " ".join(remarks))

    def press(profile: Profile | None, event: gr.EventData) -> Iterator[tuple[Any, Any]]:
        if profile is None:
            return
        pressed = Press.of(event)
        if pressed.action == "forget":
            forget_profile(profile.interest, library)
            yield from look_up(profile.interest, "")
            return
        draft = _as_typed(profile, pressed.fields)
        if pressed.action == "family":
            yield draft, _draw(draft, "Not saved yet.")
            return
        corrected = draft.model_copy(update={"source": "teacher"})
        try:
            save_profile(corrected, library)
        except EdumathError as error:
            yield draft, _draw(draft, f"Not saved. {error}", "bad")
            return
        yield corrected, _draw(corrected, "Saved. New stories will follow this.", "good")

    on([go.click, name.submit], look_up, [name, note], [state, details], trigger_mode="once")
    on(details.click, press, state, [state, details], concurrency_limit=1)


def _as_typed(profile: Profile, fields: dict[str, str]) -> Profile:
    family = fields["family"]
    slots = {
        slot: [line.strip() for line in fields.get(f"slot:{slot}", "").splitlines() if line.strip()]
        for slot in families()[family].slots
    }
    return profile.model_copy(update={"family": family, "topic": fields["topic"].strip(), "slots": slots})


def _draw(profile: Profile | None, outcome: str = "", tone: str = "", progress: str = "") -> str:
    scenes = sample_scenes(profile)[:_SCENES_SHOWN] if profile and tone != "bad" else []
    return render(
        "profile",
        profile=profile,
        families=families(),
        scenes=scenes,
        outcome=outcome,
        tone=tone,
        progress=progress,
    )
