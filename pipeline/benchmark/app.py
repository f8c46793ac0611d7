"""The app, started by its own command and used in Chromium: how soon it is usable, and its memory."""

import re
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from time import perf_counter
from typing import TYPE_CHECKING

import psutil

from pipeline.benchmark.setting import COMMON_INTERESTS, EDUMATH, ROOT, SHEET, Bench, Figures, new_interests
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.stories.stored import load_profile

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_PATIENCE_MS = 600_000
_SECONDS_BETWEEN_SAMPLES = 0.05


def start(bench: Bench) -> Figures:
    """The first try has an empty data folder. Each has a browser that is open, with nothing cached."""
    times = []
    with _chromium() as browser:
        for _ in range(bench.tries):
            page = browser.new_page()
            begun = perf_counter()
            with _app() as (_, address):
                _arrive(page, address)
                times.append(perf_counter() - begun)
                page.close()
    return {"seconds": times}


def memory(bench: Bench) -> Figures:
    interests = new_interests(max(bench.interests // 2, 1))
    with _chromium() as browser, _app() as (process, address), _sampling(process) as samples:
        page = browser.new_page()
        _arrive(page, address)
        _write(page, interests)
        written = page.get_by_role("status").filter(has_text=f"{SHEET} problems")
        written.or_(page.get_by_role("alert")).first.wait_for()
        if not written.count():
            raise EdumathError(f"The app said: {page.get_by_role('alert').first.inner_text()}")
        if not all(load_profile(interest, Library()) for interest in interests):
            raise EdumathError("The app wrote without the model, so its memory would say nothing.")
        planned = max(samples)
        page.get_by_role("tab", name="Advanced").click()
        page.get_by_role("radio", name="Open", exact=True).click()
        page.get_by_role("tab", name="Write").click()
        page.locator("#interests").get_by_title("Clear").click()
        _write(page, list(COMMON_INTERESTS[:1]))
        page.get_by_role("button", name="Stop").wait_for()
        page.wait_for_timeout(bench.minutes * 60_000 / 3)
        shown = page.get_by_role("status").filter(visible=True).all_inner_texts()
        return {"peak_bytes": max(samples), "peak_bytes_planned": planned, "open_writer_status": shown}


@contextmanager
def _chromium() -> Iterator["Browser"]:
    try:
        from playwright.sync_api import sync_playwright
    except ModuleNotFoundError as error:
        raise EdumathError("It needs: pip install playwright && playwright install chromium") from error
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextmanager
def _app() -> Iterator[tuple[psutil.Process, str]]:
    """Yields once the app has printed its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*EDUMATH, "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as app:
        process = psutil.Process(app.pid)
        try:
            address = next(filter(None, (re.search(r"http://\S+", line) for line in app.stdout or ())), None)
            if address is None:
                raise EdumathError("The app did not start.")
            yield process, address[0]
        finally:
            # A model that went on loading would slow whatever is measured next.
            for each in _tree(process):
                with suppress(psutil.NoSuchProcess):
                    each.kill()


def _tree(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


@contextmanager
def _sampling(process: psutil.Process) -> Iterator[list[int]]:
    """Sums of resident memory, in which a library that two processes share is counted twice."""
    samples: list[int] = []
    done = Event()

    def sample() -> None:
        while not done.wait(_SECONDS_BETWEEN_SAMPLES):
            with suppress(psutil.NoSuchProcess):
                samples.append(sum(each.memory_info().rss for each in _tree(process)))

    Thread(target=sample, daemon=True).start()
    try:
        yield samples
    finally:
        done.set()


def _arrive(page: "Page", address: str) -> None:
    """Until the chosen standard's limits are drawn, and the Write button would take a click."""
    page.set_default_timeout(_PATIENCE_MS)
    page.goto(address, wait_until="commit")
    page.locator(".limit:visible").wait_for()
    page.get_by_role("button", name="Write problems").click(trial=True)


def _write(page: "Page", interests: list[str]) -> None:
    for interest in interests:
        page.locator("#interests input").fill(interest)
        page.keyboard.press("Enter")
    page.get_by_label("How many").fill(str(SHEET))
    page.get_by_role("button", name="Write problems").click()
