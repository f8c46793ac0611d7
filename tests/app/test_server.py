import re
import socket
from urllib.parse import quote

import httpx
import psutil
import pytest

from edumath_ui.server import running_app
from tests.app.driver import free_port
from worksheets.errors import EdumathError


def test_only_this_computer_and_this_page_are_answered(start_app):
    url = start_app()
    with httpx.Client(base_url=url, trust_env=False) as client:
        port = client.base_url.port

        def status(path="/", method="GET", **headers):
            headers = {name.replace("_", "-"): value for name, value in headers.items()}
            return client.request(method, path, headers=headers).status_code

        listening = {each.laddr.ip for each in psutil.Process().net_connections() if each.laddr.port == port}
        assert listening == {"127.0.0.1"}
        assert status() == status(host=f"localhost:{port}") == status("/config", origin=url[:-1]) == 200
        assert status(host="school.example") == status(host=f"localhost.school.example:{port}") == 403
        for origin in ("http://school.example", f"http://127.0.0.1:{port + 1}", "null"):
            assert status("/gradio_api/queue/join", "POST", origin=origin) == 403
        assert status("/config", sec_fetch_site="cross-site") == 403
        assert status(sec_fetch_site="cross-site", sec_fetch_dest="iframe") == 403
        assert status(sec_fetch_site="cross-site", sec_fetch_dest="document") == 200


def test_no_file_but_an_export_and_no_api_is_served(start_app, library, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    url = start_app()
    (exports,) = tmp_path.glob("edumath-*")
    (exports / "one").mkdir()
    (exports / "one" / "sheet.pdf").write_bytes(b"%PDF")
    with httpx.Client(base_url=url, trust_env=False) as client:

        def fetch(target):
            return client.get(f"/gradio_api/file={quote(str(target), safe='')}")

        assert fetch(exports / "one" / "sheet.pdf").content == b"%PDF"
        for target in (library.path, exports / ".." / "home" / library.path.name, f"{url}config"):
            assert fetch(target).status_code == 404
        for path in ("/gradio_api/upload", "/gradio_api/call/write", "/docs", "/openapi.json"):
            assert client.post(path).status_code == client.get(path).status_code == 404
        assert client.get("/gradio_api/info").json() == {"named_endpoints": {}, "unnamed_endpoints": {}}
        assert client.get("/config").json()["analytics_enabled"] is False


def test_a_proxy_in_the_environment_does_not_break_the_start(start_app, monkeypatch):
    with socket.socket() as dead_proxy:
        dead_proxy.bind(("127.0.0.1", 0))
        for name in ("http_proxy", "HTTP_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{dead_proxy.getsockname()[1]}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.setenv(name, "school.example")
        assert httpx.get(start_app()).status_code == 200


@pytest.mark.usefixtures("start_app")
def test_a_busy_or_impossible_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(EdumathError, match=f"Port {port} is in use"), running_app(port):
            pass
    with pytest.raises(EdumathError, match=re.escape("from 1 to 65535, not 70000")), running_app(70000):
        pass


@pytest.mark.usefixtures("start_app")
def test_a_page_that_answers_too_late_is_explained_and_its_port_let_go(monkeypatch):
    monkeypatch.setattr("gradio.networking.url_ok", lambda url: False)
    port = free_port()
    with pytest.raises(EdumathError, match="did not answer in time"), running_app(port):
        pass
    with pytest.raises(httpx.ConnectError):
        httpx.get(f"http://127.0.0.1:{port}/", trust_env=False)
