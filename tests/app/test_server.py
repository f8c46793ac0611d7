"""Who is answered, and with what, when the app listens on loopback."""

import json
import socket
from urllib.parse import quote

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from edumath_ui.transfers import offer_file
from tests.app.driver import Teacher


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
        assert status(host="127.0.0.1@school.example") == status(host=socket.gethostname() + ".local") == 403
        for origin in ("http://school.example", f"http://127.0.0.1:{port + 1}", "null"):
            assert status("/gradio_api/queue/join", "POST", origin=origin) == 403
        assert status("/config", sec_fetch_site="cross-site") == 403
        assert status(sec_fetch_site="cross-site", sec_fetch_dest="iframe") == 403
        assert status(sec_fetch_site="cross-site", sec_fetch_dest="document") == 200


def test_no_file_but_an_export_and_no_api_is_served(start_app, library, bystander, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    url = start_app()
    (exports,) = tmp_path.glob("edumath-*/")
    backup = library.path.parent / "backups" / "old.sqlite3"
    backup.parent.mkdir(exist_ok=True)
    backup.write_bytes(library.path.read_bytes())
    offered = offer_file("Año 4 #1 100%.pdf", b"%PDF", exports)
    with httpx.Client(base_url=url, trust_env=False) as client:
        export = client.get(offered.url)
        assert export.content == b"%PDF"
        assert export.headers["cache-control"] == "no-store"
        assert export.headers["content-disposition"].startswith("attachment")

        climbing = f"../home/{library.path.name}"
        (lock,) = exports.glob("*.lock")
        for target in (
            library.path,
            backup,
            backup.parent,
            climbing,
            exports / climbing,
            lock.name,
            bystander.url,
        ):
            for route in ("file=", "file/", "proxy=", "stream/"):
                assert client.get(f"/gradio_api/{route}{quote(str(target), safe='')}").status_code == 404
        for folder in ("assets", "static", "svelte", "fonts"):
            for target in (library.path, f"{'../' * 20}{library.path}"):
                assert client.get(f"/{folder}/{quote(str(target), safe='')}").status_code in (403, 404)
        for path in ("/gradio_api/upload", "/gradio_api/call/write", "/docs", "/openapi.json"):
            assert client.post(path).status_code == client.get(path).status_code == 404
        assert client.get("/gradio_api/info").json() == {"named_endpoints": {}, "unnamed_endpoints": {}}
        assert client.get("/config").json()["analytics_enabled"] is False
    assert bystander.asked == []


def test_no_event_can_name_a_file_or_an_address(start_app, library, bystander):
    with httpx.Client(base_url=start_app(), trust_env=False) as client:

        def send(event, value, **more):
            body = {"fn_index": event["id"], "data": [value] * len(event["inputs"]), "session_hash": "x"}
            # Spelled with an escape, as a search of the raw text would miss it.
            text = json.dumps(body | more).replace('"path"', '"p\\u0061th"')
            return client.post(
                "/gradio_api/queue/join", content=text, headers={"content-type": "application/json"}
            )

        events = client.get("/config").json()["dependencies"]
        assert send(events[0], None).status_code == 200
        for target in (str(library.path), bystander.url):
            file = {"path": target, "url": target, "meta": {"_type": "gradio.FileData"}}
            for event in events:
                assert send(event, None, event_data={"fields": [file]}).status_code == 400
                assert not event["inputs"] or send(event, file).status_code == 400
    assert bystander.asked == []


def test_no_tab_asks_another_host_for_anything(arrive):
    teacher = arrive()
    teacher.write("soccer", count=1)
    teacher.button("Add all to worksheet").click()
    tabs = teacher.page.get_by_role("tab").all()
    assert len(tabs) >= 9
    for tab in reversed(tabs):
        tab.click()
        expect(teacher.page.get_by_role("tabpanel").locator(".panel:visible").first).not_to_be_empty()


@pytest.mark.parametrize("policy_is_off", [False, True])
def test_a_visit_fails_if_the_page_does_ask_another_host(browser, start_app, bystander, policy_is_off):
    teacher = Teacher(browser, start_app(), bypass_csp=policy_is_off)
    teacher.page.evaluate("url => fetch(url, {mode: 'no-cors'}).catch(() => {})", bystander.url)
    with pytest.raises(AssertionError, match=str(bystander.server_port)):
        teacher.leave()
    assert len(bystander.asked) == policy_is_off
