"""The theme, style sheets, fonts and icon. All come from this computer."""

from typing import Any

import gradio as gr
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from edumath_ui.templating import ICON, STATIC
from worksheets.fonts import FONTS

# In this order, and then every other style sheet in the folder.
_FIRST_SHEETS = ("base", "controls", "cards", "screens")


def font_route() -> Mount:
    """Problems are shown in the font that they are printed in."""
    return Mount("/fonts", StaticFiles(directory=FONTS))


def mount_options() -> dict[str, Any]:
    # The semibold faces that come with Gradio, and its Lexend, lack most letters.
    theme = gr.themes.Base(
        font=[gr.themes.LocalFont("IBM Plex Sans", weights=(400, 700)), "system-ui", "sans-serif"],
        font_mono=["monospace"],
    ).set(body_background_fill="#f7f4ed", body_background_fill_dark="#151b1f")
    # In `head` because Gradio rewrites the selectors of anything given as `css`, and breaks nested rules.
    names = dict.fromkeys([*_FIRST_SHEETS, *sorted(path.stem for path in STATIC.glob("*.css"))])
    styles = "\n".join(_read(f"{name}.css") for name in names)
    head = f"<style>{styles}</style><script>{_read('answers.js')}{_read('page.js')}</script>"
    return {"theme": theme, "head": head, "favicon_path": str(ICON)}


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")
