"""The page: a name and a row of tabs."""

from pathlib import Path

import gradio as gr

from edumath_ui.installer import Installer
from edumath_ui.panel import on, render
from edumath_ui.screens import (
    advanced,
    backup,
    check,
    classes,
    favorites,
    interests,
    packet,
    rate,
    worksheet,
    write,
)
from edumath_ui.screens.shared import Frame, status_strip
from edumath_ui.sign_in import SIGN_OUT
from edumath_ui.templating import ICON
from edumath_ui.workshop import Workshop

_TABS = (
    "Write",
    "Favorites",
    "Worksheet",
    "Class",
    "Class packet",
    "Check a problem",
    "Interests",
    "Rate",
    "Advanced",
)


def build_page(workshop: Workshop, installer: Installer, exports: Path, shared: bool = False) -> gr.Blocks:
    """`exports` is the folder in which files wait to be downloaded. `shared` adds Sign out."""
    icon = ICON.read_text(encoding="utf-8")
    with (
        gr.Blocks(title="EDUMATH", analytics_enabled=False, fill_width=True) as page,
        gr.Column(elem_id="app"),
    ):
        gr.HTML(
            f"<h1>{icon}<span>EDUMATH</span></h1>", elem_id="brand", apply_default_css=False, js_on_load=None
        )
        with gr.Tabs() as bar:
            tabs = {label: gr.Tab(label, id=label.lower(), render_children=True) for label in _TABS}
        frame = Frame(workshop, installer, page, bar, tabs["Worksheet"], gr.Timer(0.7, active=False))
        backup.notice(frame)
        strip = status_strip("first-setup", render=False)
        with tabs["Advanced"]:
            writer_options = advanced.build(frame, strip, exports)
        with tabs["Write"] as tab:
            written = write.build(frame, tab, writer_options, strip)
        with tabs["Favorites"] as tab:
            favorites.build(frame, tab, exports)
        with tabs["Worksheet"]:
            worksheet.build(frame, exports)
        with tabs["Class"] as tab:
            class_desk = classes.build(frame, tab, exports)
        with tabs["Class packet"] as tab:
            packet.build(frame, tab, class_desk, exports)
        with tabs["Check a problem"] as tab:
            check.build(frame, tab)
        with tabs["Interests"]:
            interests.build(frame)
        with tabs["Rate"] as tab:
            rate.build(frame, tab, written, exports)
        if shared:
            gr.HTML(
                render("sign_out", action=SIGN_OUT),
                elem_id="sign-out",
                apply_default_css=False,
                js_on_load=None,
            )
        on(page.load, frame.worksheet_label, None, frame.worksheet_tab)
    return page
