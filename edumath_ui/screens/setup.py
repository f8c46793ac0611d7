"""The strip that shows a download, above the cards and above the list of models."""

from collections.abc import Callable
from typing import Any

import gradio as gr

from edumath_ui.panel import on, panel, render
from edumath_ui.screens.shared import Frame


def status_strip(name: str, **options: Any) -> gr.HTML:
    return panel(name, elem_classes="setup", **options)


def follow(frame: Frame, strips: list[gr.HTML], others: dict[Any, Callable[[], Any]]) -> None:
    """Keep the strips and `others` up to date, polling only while the installer is at work."""
    installer, clock = frame.installer, frame.clock

    def refresh() -> dict[Any, Any]:
        status = installer.status
        html = render("setup", status=status, has_model=frame.workshop.tools.model is not None)
        updates = {component: value() for component, value in others.items()}
        return dict.fromkeys(strips, html) | updates | {clock: gr.Timer(active=status.busy)}

    def tick() -> dict[Any, Any]:
        installer.page_is_up.set()
        return refresh()

    def press(event: gr.EventData) -> dict[Any, Any]:
        match event.action:
            case "use":
                installer.switch_to(event.key)
            case "pause":
                installer.pause()
            case "resume":
                installer.resume()
            case "dismiss":
                installer.dismiss()
        return refresh()

    outputs = [*strips, *others, clock]
    panels = [each for each in outputs if isinstance(each, gr.HTML)]
    in_order = {"concurrency_id": "setup", "concurrency_limit": 1}
    on([frame.page.load, frame.tabs.select], refresh, None, outputs, **in_order)
    on(clock.tick, tick, None, outputs, trigger_mode="once", **in_order)
    on([each.click for each in panels], press, None, outputs, **in_order)
