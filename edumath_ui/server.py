"""Starts the app. Nothing slow is imported until it is clear that this copy is wanted."""

import gc
import os
import signal
import socket
import time
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread
from urllib.parse import urlsplit

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from edumath_ui.commands.console import show, tell
from edumath_ui.copies import one_start_at_a_time, private_folder, running_copies
from edumath_ui.guard import OwnSiteOnly
from edumath_ui.lean_gradio import import_gradio
from edumath_ui.listening import LOOPBACK, listen_on, own_names, url_here, urls_elsewhere
from edumath_ui.password import Password, ask_for_password
from edumath_ui.sign_in import SignIn
from edumath_ui.templating import plain_page
from worksheets.errors import EdumathError

_SECONDS_FOR_THE_BROWSER = 15


@dataclass(frozen=True)
class Network:
    """Where to listen when loopback is not enough. There is no way to do so without a password."""

    host: str
    password: Password


@dataclass(frozen=True)
class _Place:
    """What a copy holds for itself from its first moment."""

    listener: socket.socket
    exports: Path
    url: str
    network: Network | None


def serve(port: int | None, open_browser: bool, listen: str | None = None) -> None:
    """Run until interrupted, unless the app that was asked for is running already."""
    # Being told to quit is treated like Ctrl+C, so that the exports are removed either way.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    network = None if listen is None else Network(listen, ask_for_password())
    with suppress(KeyboardInterrupt), ExitStack() as running:
        with one_start_at_a_time():
            other = _running_copy(port)
            place = None if other else running.enter_context(_place(port, network))
        if place:
            _run(place, open_browser)
        elif network:
            raise EdumathError(
                f"EDUMATH is already running at {other}. Stop it, and then start with --listen."
            )
        elif other:
            show(f"EDUMATH is already running at {other}")
            if open_browser:
                webbrowser.open(other)


@contextmanager
def running_app(port: int | None, network: Network | None = None) -> Iterator[str]:
    """Yields the app's address."""
    with _place(port, network) as place, _app_at(place):
        yield place.url


def _running_copy(port: int | None) -> str | None:
    return next((url for url in running_copies() if port in (None, urlsplit(url).port)), None)


@contextmanager
def _place(port: int | None, network: Network | None) -> Iterator[_Place]:
    with listen_on(network.host if network else LOOPBACK, port) as listener:
        url = url_here(*listener.getsockname()[:2])
        with private_folder(url) as exports:
            yield _Place(listener, exports, url, network)


def _run(place: _Place, open_browser: bool) -> None:
    if open_browser:
        # It starts while the app does, and its request waits at the socket. Some browsers never return.
        Thread(target=webbrowser.open, args=(place.url,), daemon=True).start()
    with ExitStack() as running:
        try:
            with _no_collecting():
                running.enter_context(_app_at(place))
        except EdumathError as error:
            if open_browser and not place.network:
                _explain_in_the_browser(place, error)
            raise
        show(f"EDUMATH is open at {place.url}")
        if place.network:
            for url in urls_elsewhere(place.listener):
                show(f"On another computer, open {url}")
            tell(
                "Everyone with the password sees, and can change, the same classes. The connection is not "
                "encrypted: use it only on a network that you trust."
            )
        show("Keep this window open while you work. Press Ctrl+C to stop.")
        while True:
            time.sleep(1)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """What is made at the start lives to the end, so looking through it for garbage is time lost."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def _app_at(place: _Place) -> Iterator[None]:
    # Settings that were meant for some other Gradio app could move this one's routes or open others.
    for name in [name for name in os.environ if name.startswith("GRADIO_")]:
        del os.environ[name]
    os.environ.update(
        GRADIO_ANALYTICS_ENABLED="False", GRADIO_TEMP_DIR=str(place.exports), HF_HUB_DISABLE_TELEMETRY="1"
    )
    import_gradio()
    from edumath_ui.web_app import web_app

    with web_app(place.exports, shared=bool(place.network)) as app, _serving(app, place, lifespan=True):
        yield


def _explain_in_the_browser(place: _Place, error: EdumathError) -> None:
    """After a double-click there may be no window for the message."""
    seen = Event()

    async def explain(scope: Scope, receive: Receive, send: Send) -> None:
        await plain_page("not_started", 503, reason=str(error))(scope, receive, send)
        seen.set()

    with _serving(explain, place, lifespan=False):
        seen.wait(_SECONDS_FOR_THE_BROWSER)


@contextmanager
def _serving(app: ASGIApp, place: _Place, lifespan: bool) -> Iterator[None]:
    network = place.network
    guarded = (
        OwnSiteOnly(SignIn(app, network.password), own_names(network.host)) if network else OwnSiteOnly(app)
    )
    config = uvicorn.Config(
        guarded,
        lifespan="on" if lifespan else "off",
        ws="none",
        # Otherwise a visitor could name its own address, and so escape the limit on wrong passwords.
        proxy_headers=False,
        log_level="warning",
    )
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, args=([place.listener],), daemon=True)
    thread.start()
    while thread.is_alive() and not server.started:
        time.sleep(0.005)
    if not server.started:
        raise EdumathError("EDUMATH's web server did not start. The lines above say why.")
    try:
        yield
    finally:
        server.should_exit = True
        # An open tab never hangs up by itself.
        for connection in list(server.server_state.connections):
            connection.loop.call_soon_threadsafe(connection.transport.close)
        thread.join(5)
