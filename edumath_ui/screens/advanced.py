"""Writer, seed, scores, backup and models: what most teachers never need."""

from pathlib import Path
from typing import Any

import gradio as gr

from edumath_ui.panel import on, panel, render
from edumath_ui.screens import backup, model_server, setup
from edumath_ui.screens.shared import SCORES_SETTING, Frame, message, segments, status_strip, textbox
from edumath_ui.screens.write_form import WriterOptions
from worksheets import models
from worksheets.models.server import ServerModel


def build(frame: Frame, first_strip: gr.HTML, exports: Path) -> WriterOptions:
    """`first_strip` is the first screen's download strip, which is kept in step with the one here."""
    workshop, library = frame.workshop, frame.workshop.library
    with gr.Row(elem_classes="screen"):
        with gr.Column(elem_classes=["box", "side"]):
            writer = segments(
                [("Planned", "planned"), ("Open", "open")],
                "Writer",
                info="The planned writer computes the key, and the model brings the story's names. "
                "The open writer lets the model write everything, and takes a wish in your own words.",
            )
            advice = panel("advice")
            seed = textbox(
                "Seed", info="The same seed and choices give the same problems. Leave it empty for new ones."
            )
            scores = gr.Checkbox(label="Show the filter's score, model and seed on each card")
            backup.build(frame, exports)
        with gr.Column():
            strip = status_strip("model-setup")
            listing = panel("models")
            server = model_server.ServerPanel(frame)

    def list_models() -> str:
        model = workshop.tools.model
        return render(
            "models",
            hardware=models.detect_hardware(),
            catalogue=models.catalogue(),
            installed={name: models.model_title(name) for name in models.installed_models()},
            in_use=model.name if model and not isinstance(model, ServerModel) else None,
            has_filter=workshop.tools.scorer is not None,
            busy=frame.installer.status.busy,
        )

    def remember_scores(shown: bool) -> None:
        library.set_setting(SCORES_SETTING, shown)

    updates: dict[Any, Any] = {
        listing: list_models,
        advice: lambda: _advice(workshop.tools.model),
        server.html: server.draw,
    }
    setup.follow(frame, [first_strip, strip], updates)
    frame.watch(server.listen())
    on(scores.input, remember_scores, scores, concurrency_limit=1)
    on(frame.page.load, lambda: library.setting(SCORES_SETTING, False), None, scores)
    return WriterOptions(writer, seed)


def _advice(model: models.LanguageModel | None) -> str:
    if model is None:
        return message("The open writer needs a story model. The planned writer works without one.", "")
    if isinstance(model, ServerModel):
        return message(
            "The open writer suits a large model, of about 12B or more. "
            "Your IT person can say how large the server's is.",
            "",
        )
    entry, title = models.find_entry(model.name), models.model_title(model.name)
    if entry and entry.open_writer_recommended:
        return message(f"The open writer is recommended with {title}.", "good")
    return message(
        f"The open writer is not recommended with {title}. A small model often gets the answer wrong, "
        "even when its arithmetic passes the checks.",
        "",
    )
