"""Starting the app by its own command: twice, after a kill, and in an awkward environment."""

import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from threading import Thread

import httpx
import psutil
import pytest

from edumath_ui.cli import main
from edumath_ui.copies import private_folder, running_copies
from edumath_ui.server import running_app
from edumath_ui.transfers import offer_file
from tests.app.driver import ROOT, Teacher, free_port, started
from worksheets.errors import EdumathError

pytestmark = pytest.mark.usefixtures("library")


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    return folder


def address_in(line):
    return line.split()[-1]


def fetch(url):
    return httpx.get(url, trust_env=False, timeout=60)


def test_of_two_double_clicks_one_runs_and_a_killed_one_blocks_nothing(temporary):
    with started("--no-browser") as one, started("--no-browser") as other:
        (said, gone), (opened, running) = sorted((each.stdout.readline(), each) for each in (one, other))
        assert said == f"EDUMATH is already running at {address_in(opened)}\n"
        assert gone.wait(30) == 0
        assert fetch(address_in(opened)).status_code == 200
        (exports,) = temporary.glob("edumath-*/")
        offer_file("names.pdf", b"%PDF", exports)
        running.kill()
    assert running_copies() == []
    with private_folder("http://127.0.0.1:1/"):
        assert list(temporary.rglob("*.pdf")) == []
    assert list(temporary.glob("*/")) == []


def test_a_second_copy_opens_the_first_and_touches_nothing(start_app, temporary, monkeypatch, capsys):
    url, opened = start_app(), []
    port = str(httpx.URL(url).port)
    (exports,) = temporary.glob("edumath-*/")
    offered = offer_file("sheet.pdf", b"%PDF", exports)
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("edumath_ui.web_app.web_app", None)

    assert main([]) == main(["--port", port]) == main(["--no-browser"]) == 0
    assert opened == [url, url]
    assert capsys.readouterr().out == 3 * f"EDUMATH is already running at {url}\n"

    monkeypatch.setenv("EDUMATH_PASSWORD", "three plain words")
    assert main(["--listen", "127.0.0.1"]) == 1
    assert "Stop it" in capsys.readouterr().err
    assert main(["favorites", "list"]) == 0
    assert fetch(url + offered.url[1:]).content == b"%PDF"


def test_a_copy_on_another_port_runs_beside_it_whatever_the_environment_says(
    start_app, browser, bystander, temporary, capfd
):
    first, port = start_app(), free_port()
    (exports,) = temporary.glob("edumath-*/")
    offered = offer_file("sheet.pdf", b"%PDF", exports)
    environment = {
        "http_proxy": bystander.url,
        "HTTPS_PROXY": bystander.url.replace("http", "socks5"),
        "ALL_PROXY": "ftp://[not a proxy:port",
        "NO_PROXY": "",
        "no_proxy": "",
        "GRADIO_SERVER_NAME": "0.0.0.0",
        "GRADIO_SERVER_PORT": "not a number",
        "GRADIO_SHARE": "True",
        "GRADIO_SHARE_SERVER_ADDRESS": f"127.0.0.1:{bystander.server_port}",
        "GRADIO_ROOT_PATH": bystander.url,
        "GRADIO_ALLOWED_PATHS": str(temporary.parent),
        "GRADIO_NUM_WORKERS": "2",
        "GRADIO_SSR_MODE": "True",
    }
    with started("--no-browser", "--port", port, **environment) as second:
        url = address_in(second.stdout.readline())
        assert running_copies() == sorted([first, url])
        process = psutil.Process(second.pid)
        sockets = [each for one in (process, *process.children(True)) for each in one.net_connections()]
        assert [tuple(each.laddr) for each in sockets] == [("127.0.0.1", port)]
        teacher = Teacher(browser, url)
        teacher.write("soccer", count=1)
        assert teacher.faults == []
        # Her tab is still open, and must not hold up the end.
        second.terminate()
        assert second.wait(30) == 0
        teacher.context.close()
    assert capfd.readouterr().err == ""
    assert bystander.asked == []
    assert fetch(first + offered.url[1:]).content == b"%PDF"


def test_a_busy_or_impossible_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(EdumathError, match=f"Port {port} is in use"), running_app(port):
            pass
    with pytest.raises(EdumathError, match="from 1 to 65535, not 70000"), running_app(70000):
        pass


@pytest.mark.usefixtures("start_app")
def test_a_library_from_a_newer_version_is_explained_in_the_browser(library, monkeypatch, capsys):
    with closing(sqlite3.connect(library.path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    before, seen = library.path.read_bytes(), []
    browser = Thread(target=lambda: seen.append(fetch(f"http://127.0.0.1:{port}/").text))
    monkeypatch.setattr("webbrowser.open", lambda url: browser.start())
    port = free_port()
    assert main(["--port", str(port)]) == 1
    browser.join()
    assert "newer version of EDUMATH" in seen[0]
    assert "newer version of EDUMATH" in capsys.readouterr().err
    assert library.path.read_bytes() == before


def test_the_first_page_loads_no_library_that_it_does_not_need():
    script = """
import sys, httpx
from edumath_ui.server import running_app
assert "gradio" not in sys.modules and "sqlalchemy" not in sys.modules
with running_app(int(sys.argv[1])) as url, httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
    client.post("/gradio_api/queue/join", json={"fn_index": 0, "data": [None], "session_hash": "x"})
    assert "process_completed" in client.get("/gradio_api/queue/data?session_hash=x").text
print(*sys.modules)
"""
    command = [sys.executable, "-c", script, str(free_port())]
    loaded = set(subprocess.check_output(command, cwd=ROOT, text=True).split())
    assert "gradio" in loaded
    assert loaded & {"torch", "pandas", "matplotlib", "gradio.cli", "alembic", "llama_cpp"} == set()
