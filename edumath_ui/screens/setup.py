"""The strip that shows a download, or what is wrong with the model, wherever she would need to know."""

from collections.abc import Callable
from typing import Any

import gradio as gr

from edumath_ui.panel import on, render
from edumath_ui.screens.shared import IN_ORDER, SECONDS_BETWEEN_TICKS, Frame

# Preparing a class takes minutes, and the page should be quiet meanwhile.
_SECONDS_BETWEEN_SLOW_TICKS = 2


def follow(frame: Frame, strips: list[gr.HTML], others: dict[Any, Callable[[], Any]]) -> None:
    """Keep the strips and `others` up to date, polling only while there is work behind the page."""
    installer, preparer, clock = frame.installer, frame.installer.preparer, frame.clock

    def refresh() -> dict[Any, Any]:
        # Read first, or work that ends in between would stop the clock on its last state but one.
        status, is_preparing = installer.status, preparer.is_at_work
        draw = {
            "status": status,
            "troubles": installer.troubles,
            "has_model": frame.workshop.tools.model is not None,
        }
        seconds = SECONDS_BETWEEN_TICKS if status.busy else _SECONDS_BETWEEN_SLOW_TICKS
        return {
            **dict.fromkeys(strips, render("setup", readiness=None, **draw)),
            frame.packet_strip: render("setup", readiness=preparer.readiness, **draw),
            **{component: value() for component, value in others.items()},
            clock: gr.Timer(seconds, active=status.busy or is_preparing),
        }

    def arrive() -> dict[Any, Any]:
        preparer.wake()
        return refresh()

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
            case action:
                installer.take_offer(event.key, action)
        return refresh()

    outputs = [*strips, frame.packet_strip, *others, clock]
    panels = [each for each in outputs if isinstance(each, gr.HTML)]
    on([frame.page.load, frame.tabs.select], arrive, None, outputs, **IN_ORDER)
    on(clock.tick, tick, None, outputs, trigger_mode="once", **IN_ORDER)
    on([each.click for each in panels], press, None, outputs, **IN_ORDER)
