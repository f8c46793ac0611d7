"""Pages that are shown before the app is, and so need nothing from Gradio or from another request."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.responses import HTMLResponse

STATIC = Path(__file__).parent / "static"

_templates = Environment(loader=PackageLoader("edumath_ui"), autoescape=True, undefined=StrictUndefined)


def plain_page(template: str, status: int, **values: Any) -> HTMLResponse:
    icon = (STATIC / "icon.svg").read_text(encoding="utf-8")
    return HTMLResponse(_templates.get_template(f"{template}.html").render(icon=icon, **values), status)
