"""Starts the app on this computer's loopback address."""

import os
import signal
import time
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import getproxies

import gradio as gr
from starlette.middleware import Middleware

from edumath_ui import look
from edumath_ui.guard import Guard
from edumath_ui.installer import Installer
from edumath_ui.page import build_page
from edumath_ui.transfers import exports_folder
from edumath_ui.workshop import Workshop
from worksheets.errors import EdumathError
from worksheets.library import Library

_LOOPBACK = "127.0.0.1"


def serve(port: int | None, open_browser: bool) -> None:
    """Run until interrupted. With no port, take the first free one from 7860 up."""
    # Being told to quit is treated like Ctrl+C, so that the exports are removed either way.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), running_app(port) as url:
        print(f"EDUMATH is open at {url}", flush=True)
        print("Keep this window open while you work. Press Ctrl+C to stop.", flush=True)
        if open_browser:
            webbrowser.open(url)
        while True:
            time.sleep(1)


@contextmanager
def running_app(port: int | None) -> Iterator[str]:
    """Yields the app's address."""
    if port is not None and not 1 <= port <= 65535:
        raise EdumathError(f"A port is a number from 1 to 65535, not {port}.")
    library = Library()
    with exports_folder(library.path) as exports:
        _set_environment(exports)
        workshop = Workshop(library)
        installer = Installer(workshop)
        page = build_page(workshop, installer, exports)
        url = _launch(page, port, exports)
        installer.begin()
        try:
            yield url
        finally:
            installer.shut_down()
            page.close(verbose=False)


def _set_environment(exports: Path) -> None:
    os.environ.update(
        GRADIO_ANALYTICS_ENABLED="False", HF_HUB_DISABLE_TELEMETRY="1", GRADIO_TEMP_DIR=str(exports)
    )
    # Once any proxy variable is set, Python ignores the system's own proxy, which downloads may need.
    for scheme, address in getproxies().items():
        os.environ.setdefault(f"{scheme}_proxy", address)
    # Gradio calls its own address as it starts, which a school's proxy would refuse.
    exempt = [os.environ.get("no_proxy"), _LOOPBACK, "localhost"]
    os.environ["no_proxy"] = os.environ["NO_PROXY"] = ",".join(filter(None, exempt))


def _launch(page: gr.Blocks, port: int | None, exports: Path) -> str:
    try:
        _, url, _ = page.launch(
            server_name=_LOOPBACK,
            server_port=port,
            app_kwargs={"middleware": [Middleware(Guard, exports=exports)], "routes": [look.font_route()]},
            prevent_thread_lock=True,
            quiet=True,
            share=False,
            run_history=False,
            enable_monitoring=False,
            ssr_mode=False,
            mcp_server=False,
            pwa=False,
            footer_links=[],
            **look.launch_options(),
        )
    except OSError as error:
        raise EdumathError(_busy_port_message(port)) from error
    except ValueError as error:
        # Gradio gives its own page three seconds to answer, and has no narrower error for silence.
        if not page.is_running:
            raise
        page.close(verbose=False)
        raise EdumathError(
            "EDUMATH started, but its page did not answer in time. This computer may be very busy: close "
            "other programs and start it again. If that does not help, a firewall may be blocking "
            f"{_LOOPBACK}."
        ) from error
    return url


def _busy_port_message(port: int | None) -> str:
    if port is None:
        return "No free port was found from 7860 up. Choose another with --port, such as --port 8123."
    return (
        f"Port {port} is in use or not allowed. If EDUMATH is already running, open "
        f"http://{_LOOPBACK}:{port}/ in your browser. Otherwise leave out --port, and a free one is chosen."
    )
