"""The templates and the files that go with them. Gradio is not needed for these."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.responses import HTMLResponse

STATIC = Path(__file__).parent / "static"
ICON = STATIC / "icon.svg"

TEMPLATES = Environment(
    loader=PackageLoader("edumath_ui"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def plain_page(template: str, status: int, **values: Any) -> HTMLResponse:
    """A page that is shown before the app is, and so needs no other request."""
    page = TEMPLATES.get_template(f"{template}.html")
    return HTMLResponse(page.render(icon=ICON.read_text(encoding="utf-8"), **values), status)
