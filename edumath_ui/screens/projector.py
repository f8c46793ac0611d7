"""One problem at a time for the whole room. Once it is open, static/projector.js runs it alone."""

from secrets import token_hex

import gradio as gr

from edumath_ui.panel import render
from edumath_ui.templating import STATIC
from worksheets.choices import LETTERS
from worksheets.export.forms import forms_of
from worksheets.sheet import Worksheet


def build() -> gr.HTML:
    """It opens whenever it is given `slides`."""
    return gr.HTML(
        "",
        html_template="<div></div>",
        js_on_load=(STATIC / "projector.js").read_text(encoding="utf-8"),
        apply_default_css=False,
        elem_id="projector",
    )


def slides(sheet: Worksheet) -> str:
    # The token makes a second showing of the same sheet a new value.
    return render("projector", forms=forms_of(sheet), letters=LETTERS, token=token_hex(4))
