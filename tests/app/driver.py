"""Uses the app as a teacher does."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from worksheets.checks import check_problem
from worksheets.problem import Problem

ROOT = Path(__file__).parents[2]
CUT_OFF = ("AbortError", "Unexpected error Connection errored out")
AWKWARD = "Nguyễn has $4.50 & spends $1.25; is x<y when 3*4*5 ≠ 2? <b>AT&T</b>"


class Teacher:
    def __init__(self, browser, url, **options):
        self.url = url
        self.context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options})
        self.context.set_default_timeout(90_000)
        self.requests, self.faults = [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        # A request that the page's policy blocks shows here, and not among the requests.
        self.context.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        self.page = self.context.new_page()
        self.page.on("domcontentloaded", self._forgive_the_last_page)
        self.page.goto(url)
        expect(self.page.locator(".limit:visible")).to_be_visible()

    def _forgive_the_last_page(self, _):
        """Gradio's page cuts off its own requests as it goes, and logs that."""
        while self.faults and self.faults[-1].startswith(CUT_OFF):
            self.faults.pop()

    def leave(self):
        self.context.close()
        elsewhere = [url for url in self.requests if not url.startswith(self.url)]
        assert not elsewhere, elsewhere
        assert not self.faults, self.faults

    @property
    def cards(self):
        return self.page.locator(".card:visible")

    @property
    def focused(self):
        return self.page.locator(":focus")

    def questions(self):
        return self.cards.locator(".question").all_text_contents()

    def text(self, words):
        return self.page.get_by_text(words).filter(visible=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def radio(self, name):
        return self.page.get_by_role("radio", name=name, exact=True)

    def field(self, name):
        return self.page.get_by_role("textbox", name=name)

    def open_tab(self, name):
        self.page.get_by_role("tab", name=re.compile(rf"^{re.escape(name)}( \(\d+\))?$")).click()

    def select(self, label, option):
        self.page.get_by_role("combobox", name=label).click()
        self.page.get_by_role("option", name=option).click()

    def choose_standard(self, code):
        self.radio(code[0]).click()
        self.page.get_by_role("radio", name=code).click()
        expect(self.page.locator(".limit:visible")).to_contain_text(code)

    def start_writing(self, *interests, count):
        for interest in interests:
            self.page.locator("#interests input").fill(interest)
            self.page.keyboard.press("Enter")
        self.page.get_by_label("How many").fill(str(count))
        self.button("Write problems").click()

    def write(self, *interests, count, timeout=None):
        self.start_writing(*interests, count=count)
        expect(self.page.get_by_role("status").filter(has_text=f"{count} problem")).to_be_visible(
            timeout=timeout
        )

    def download(self, part):
        with self.page.expect_download() as waiting:
            self.button(f"Download {part}").click()
        return waiting.value.suggested_filename, PdfReader(waiting.value.path())


def printed(pdf):
    return " ".join(" ".join(page.extract_text() for page in pdf.pages).split())


def sum_problem(first, second, interest="soccer", code="3.CE.1e"):
    question = f"Ana has {first} {interest} cards. She gets {second} more. How many cards does she have now?"
    solution = f"{first} + {second} = {first + second}\nThe final answer is {first + second} cards."
    checks = check_problem(question, solution, [code]).results
    return Problem(standards=(code,), interest=interest, question=question, solution=solution, checks=checks)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def started(*arguments, **environment):
    """The `edumath` command as a process of its own."""
    command = [sys.executable, "app.py", *map(str, arguments)]
    with subprocess.Popen(
        command, cwd=ROOT, env=os.environ | environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()
            process.wait(30)


@contextmanager
def app_process(**environment):
    """The app started by its own command. Yields its address."""
    port = free_port()
    with started("--port", port, "--no-browser", **environment) as process:
        url = f"http://127.0.0.1:{port}/"
        assert url in process.stdout.readline()
        yield url
