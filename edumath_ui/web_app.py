"""The page as a web application, with the library and the model behind it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import gradio as gr
from fastapi import Depends, FastAPI, HTTPException, Request
from gradio_client.utils import is_file_obj, traverse
from starlette.types import ASGIApp

from edumath_ui import look
from edumath_ui.guard import PageAndExportsOnly
from edumath_ui.installer import Installer
from edumath_ui.lean_gradio import lighten_events, no_spare_servers
from edumath_ui.page import build_page
from edumath_ui.workshop import Workshop
from worksheets.library.safekeeping import kept_safe


@contextmanager
def web_app(exports: Path, shared: bool) -> Iterator[ASGIApp]:
    """`shared` is whether people sign in to it."""
    with kept_safe() as library:
        workshop = Workshop(library)
        installer = Installer(workshop)
        with no_spare_servers():
            page = build_page(workshop, installer, exports, shared)
        lighten_events(page)
        app = _mounted(page)
        # A browser allows its tabs six connections to us in all. If each tab held one for Gradio's
        # heartbeat, five tabs would leave no way for Stop to get through.
        page.config["connect_heartbeat"] = False
        installer.begin()
        try:
            yield PageAndExportsOnly(app, exports)
        finally:
            installer.shut_down()


def _mounted(page: gr.Blocks) -> FastAPI:
    app = FastAPI(routes=[look.font_route()], openapi_url=None)
    gr.mount_gradio_app(
        app,
        page,
        "/",
        app_kwargs={"dependencies": [Depends(_refuse_files)]},
        show_error=False,
        run_history=False,
        enable_monitoring=False,
        ssr_mode=False,
        mcp_server=False,
        pwa=False,
        footer_links=[],
        **look.mount_options(),
    )
    return app


async def _refuse_files(request: Request) -> None:
    """Gradio would read or download a file that is named in an event. No control of ours sends one."""

    def refuse(file: object) -> None:
        raise HTTPException(400, "EDUMATH does not open a file that a request names.")

    if request.method == "POST":
        try:
            traverse(await request.json(), refuse, is_file_obj)
        except ValueError:
            raise HTTPException(400, "That is not JSON.") from None
