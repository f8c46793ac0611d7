"""A region of the page that is drawn from a template and reports presses of its buttons.

Gradio rebuilds listeners and loses focus when it re-renders components, so lists of cards are HTML.
Each top-level element of a template has a `data-key`, and each button a `data-action`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from html import escape
from inspect import isgeneratorfunction
from typing import Any

import gradio as gr

from edumath_ui.markup import figure_html, math_html
from edumath_ui.promise import promise_of
from edumath_ui.templating import STATIC, TEMPLATES
from worksheets.errors import EdumathError

TEMPLATES.filters.update(math=math_html, figure=figure_html, promise=promise_of)


@dataclass(frozen=True)
class Press:
    """A button press in a panel, with the fields of its form if it has one."""

    action: str
    key: str
    fields: dict[str, str]

    @classmethod
    def of(cls, event: gr.EventData) -> "Press":
        return cls(event.action, event.key, event.fields)


def render(template: str, **values: Any) -> str:
    """Every value is escaped, so text from a teacher or a model stays text."""
    return TEMPLATES.get_template(f"{template}.html").render(**values)


def panel(name: str, html: str = "", **options: Any) -> gr.HTML:
    """Its `click` event carries a `Press`."""
    return gr.HTML(
        html,
        html_template=f'<div class="panel {name}"></div>',
        js_on_load=(STATIC / "panel.js").read_text(encoding="utf-8"),
        apply_default_css=False,
        elem_id=name,
        **options,
    )


def on(
    triggers: Any, handler: Callable[..., Any], inputs: Any = None, outputs: Any = None, **options: Any
) -> Any:
    """`gr.on` for this app: no API endpoint, no spinner, and no press dropped while another is at work."""
    defaults = {"trigger_mode": "multiple", "concurrency_limit": None, "show_progress": "hidden"}
    return gr.on(
        triggers, _refusing_kindly(handler), inputs, outputs, api_visibility="private", **(defaults | options)
    )


def _refusing_kindly(handler: Callable[..., Any]) -> Callable[..., Any]:
    """A refusal that a screen does not show itself, such as a full disk, becomes a pop-up message."""
    if not isgeneratorfunction(handler):
        return _as_pop_up()(handler)

    @wraps(handler)
    def steps(*values: Any) -> Iterator[Any]:
        with _as_pop_up():
            yield from handler(*values)

    return steps


@contextmanager
def _as_pop_up() -> Iterator[None]:
    try:
        yield
    except EdumathError as error:
        raise gr.Error(escape(str(error)), title="That did not work", print_exception=False) from error
