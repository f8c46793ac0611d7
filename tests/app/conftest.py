import os
import shutil
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from unittest.mock import patch

import pytest
from playwright.sync_api import expect, sync_playwright

from edumath_ui.installer import PAUSED_SETTING
from edumath_ui.server import running_app
from tests.app.driver import Teacher, free_port
from worksheets.library import Library

# Generous, since another test process may have both cores.
expect.set_options(timeout=60_000)


@pytest.fixture(scope="package")
def browser():
    """The system's Chromium if there is one, or else Playwright's own."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def library():
    """With downloads paused, so that the app runs with no model and no network."""
    library = Library()
    library.set_setting(PAUSED_SETTING, True)
    return library


@pytest.fixture
def start_app(library):
    # Reading every fixed prompt would keep a core busy for the whole test.
    with patch.dict(os.environ), patch("edumath_ui.preparer.warm_up"), ExitStack() as running:
        yield lambda network=None: running.enter_context(running_app(free_port(), network))


@pytest.fixture
def arrive(browser, start_app):
    """Starts the app and opens it. On leaving, no script has failed and no other host was asked."""
    with ExitStack() as visits:

        def arrive(url=None, **options):
            teacher = Teacher(browser, url or start_app(), **options)
            visits.callback(teacher.leave)
            return teacher

        yield arrive


@pytest.fixture
def bystander():
    """Another server on loopback, which nothing should ask for anything. It has `url` and `asked`."""

    class Listener(BaseHTTPRequestHandler):
        def parse_request(self):
            server.asked.append(self.raw_requestline)
            self.wfile.write(b"HTTP/1.0 204 No Content\r\n\r\n")
            return False

    with HTTPServer(("127.0.0.1", 0), Listener) as server:
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}/", []
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()
