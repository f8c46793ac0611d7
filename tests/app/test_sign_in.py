"""Listening on the network, tried on loopback addresses."""

import os
import shutil
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from playwright.sync_api import expect

from edumath_ui import sign_in
from edumath_ui.cli import main
from edumath_ui.password import Password, ask_for_password
from edumath_ui.server import Network
from edumath_ui.transfers import offer_file
from tests.app.driver import Teacher, free_port, printed, started
from worksheets.errors import EdumathError

PASSWORD = "piñata & four+otters"
OWN_NAME = f"{socket.gethostname().lower().removesuffix('.local')}.local"


@pytest.fixture
def client(start_app, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    url = start_app(Network("127.0.0.1", Password(PASSWORD)))
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(sign_in, "monotonic", lambda: now[0])
    return now


def attempt(client, password=PASSWORD, **headers):
    return client.post("/sign-in", data={"password": password}, headers=headers)


@pytest.mark.parametrize(
    ("password", "address", "message"),
    [
        ("", "127.0.0.1", "--listen needs a password"),
        ("eleven char", "127.0.0.1", "from 12 to 200 characters"),
        (" " * 20, "127.0.0.1", "from 12 to 200 characters"),
        (PASSWORD, "127.0.0.1:8000", "A port goes after --port"),
    ],
)
def test_it_does_not_start_without_a_good_password_and_address(
    password, address, message, home, monkeypatch, capsys
):
    monkeypatch.setenv("EDUMATH_PASSWORD", password)
    assert main(["--listen", address, "--no-browser"]) == 1
    assert message in capsys.readouterr().err
    assert not home.exists()


def test_a_terminal_is_asked_twice_and_the_variable_is_not_passed_on(monkeypatch):
    monkeypatch.setenv("EDUMATH_PASSWORD", PASSWORD)
    assert ask_for_password().matches(PASSWORD)
    assert "EDUMATH_PASSWORD" not in os.environ

    typed = iter([PASSWORD, PASSWORD, PASSWORD, PASSWORD.upper()])
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("edumath_ui.password.getpass", lambda prompt: next(typed))
    assert ask_for_password().matches(" pin\u0303ata & four+otters ")
    with pytest.raises(EdumathError, match="not the same"):
        ask_for_password()


def test_every_route_is_behind_the_password_until_she_signs_out_or_stays_away(client, clock, tmp_path):
    (exports,) = tmp_path.glob("edumath-*/")
    pages = ["/", "/config", "/theme.css", "/gradio_api/info", offer_file("a.pdf", b"%PDF", exports).url]
    others = [f"/gradio_api/{each}" for each in ("queue/join", "queue/data", "heartbeat/x", "upload")]

    def statuses(paths, method="GET"):
        return {client.request(method, path).status_code for path in paths}

    assert statuses(pages + others) == statuses(pages + others, "POST") == {401}
    cookie = attempt(client).headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    assert statuses(pages) == {200}

    kept = dict(client.cookies)
    assert client.post("/sign-out").status_code == 303
    client.cookies = kept
    assert statuses(pages) == {401}

    client.cookies = {}
    attempt(client)
    for away, status in (
        (sign_in.SECONDS_IDLE - 1, 200),
        (sign_in.SECONDS_IDLE - 1, 200),
        (sign_in.SECONDS_IDLE, 401),
    ):
        clock[0] += away
        assert statuses(["/config"]) == {status}


def test_host_and_origin_are_checked_with_or_without_the_password(client):
    port = client.base_url.port
    for _ in ("before signing in", "and after"):
        assert client.get("/config", headers={"host": f"school.example:{port}"}).status_code == 403
        assert attempt(client, origin="http://school.example").status_code == 403
        assert attempt(client, host="school.example", origin="http://school.example").status_code == 403
        assert attempt(client).status_code == 303
    assert client.get("/config", headers={"host": f"{OWN_NAME.upper()}:{port}"}).status_code == 200


def test_guessing_is_stopped_for_a_while(client, clock, monkeypatch):
    def guess(number):
        return attempt(client, f"guess {number}", **{"x-forwarded-for": f"127.0.1.{number}"}).status_code

    assert attempt(client, "x" * 5000).status_code == 413
    with ThreadPoolExecutor(12) as together:
        assert sorted(together.map(guess, range(12))) == 5 * [401] + 7 * [429]
    assert "Try again in 5 minutes" in attempt(client).text

    if sys.platform == "linux":
        elsewhere = httpx.HTTPTransport(local_address="127.0.0.2")
        with httpx.Client(base_url=client.base_url, transport=elsewhere) as colleague:
            assert attempt(colleague).status_code == 303
            monkeypatch.setattr(sign_in, "MOST_FROM_ALL", 5)
            assert attempt(colleague).status_code == 429
            assert colleague.get("/config").status_code == 200

    clock[0] += sign_in.SECONDS_REMEMBERED
    assert attempt(client).status_code == 303


@pytest.mark.usefixtures("library")
def test_a_colleague_signs_in_prints_and_signs_out(browser, home, capfd):
    port = free_port()
    # Under a name other than localhost, a browser withholds much from a page that came by http.
    url = f"http://{OWN_NAME}:{port}/"
    rules = [f"--host-resolver-rules=MAP {OWN_NAME} 127.0.0.1", "--no-proxy-server"]
    with (
        started("--listen", "127.0.0.1", "--port", port, "--no-browser", EDUMATH_PASSWORD=PASSWORD) as app,
        browser.browser_type.launch(executable_path=shutil.which("chromium"), args=rules) as hers,
    ):
        assert "EDUMATH is open" in app.stdout.readline()
        door = hers.new_page()
        door.goto(url)
        expect(door.get_by_text("not encrypted")).to_be_visible()
        door.get_by_label("Password").fill("not the password")
        door.keyboard.press("Enter")
        expect(door.get_by_role("alert")).to_contain_text("That is not the password")
        door.get_by_label("Password").fill(PASSWORD)
        door.get_by_role("button", name="Sign in").click()
        expect(door.get_by_role("tab", name="Write")).to_be_visible()
        signed_in = door.context.storage_state()
        door.close()

        teacher = Teacher(hers, url, storage_state=signed_in)
        teacher.write("soccer", count=1)
        (question,) = teacher.questions()
        teacher.button("Add all to worksheet").click()
        teacher.button("Open the worksheet").click()
        assert question in printed(teacher.download("worksheet")[1])
        assert teacher.faults == []
        teacher.button("Sign out").click()
        expect(teacher.page.get_by_label("Password")).to_be_visible()

        app.terminate()
        said = app.stdout.read() + capfd.readouterr().err
    assert "not encrypted" in said
    assert "otters" not in said
    assert not any(b"otters" in path.read_bytes() for path in home.rglob("*") if path.is_file())
