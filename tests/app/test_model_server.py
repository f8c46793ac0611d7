"""Choosing the school's model server, working with it, and doing without it."""

import pytest
from playwright.sync_api import expect

from edumath_ui.installer import PAUSED_SETTING
from tests.models.mock_server import serving
from worksheets import models
from worksheets.classes import Child, SchoolClass
from worksheets.models.saved_server import SavedServer, chosen_server, save_server, saved_server

KEY = "sesame-4217"


@pytest.fixture
def server():
    with serving(key=KEY) as server:
        yield server


def connect(teacher, address=None, key=None, button="Test and use"):
    for label, typed in (("Address from your IT person", address), ("Key, if you were given one", key)):
        if typed is not None:
            teacher.page.get_by_label(label).fill(typed)
    teacher.button(button).click()


def test_she_sets_it_up_writes_with_it_and_goes_back(arrive, server, library):
    library.save_class(SchoolClass(name="Room 12", children=(Child(name="Zephyrine Quill"),)))
    server.models = ["small", "<b>large</b>"]
    teacher = arrive()
    teacher.open_tab("Advanced")
    panel = teacher.page.locator("#model-server")
    connect(teacher, "ask Bob")
    expect(panel).to_contain_text("That is not a model server's address")
    connect(teacher, server.url.removeprefix("http://"))
    expect(panel).to_contain_text("needs a key")
    connect(teacher, key="wrong")
    expect(panel).to_contain_text("did not accept the key")
    connect(teacher, key=KEY)
    panel.get_by_role("combobox").select_option("<b>large</b>")
    assert saved_server() is None
    teacher.button("Use this model").click()
    expect(panel).to_contain_text("In use")
    assert chosen_server() == SavedServer(address=server.url, model="<b>large</b>", key=KEY)

    teacher.open_tab("Write")
    teacher.write("narwhal racing", "Zephyrine's kites", count=2)
    expect(teacher.text("was not sent to the model server")).to_be_visible()
    assert "narwhal racing" in server.sent() and "zephyrine" not in server.sent()

    teacher.open_tab("Advanced")
    teacher.button("Use this computer").click()
    expect(panel).to_contain_text("Stories are now written on this computer")
    assert chosen_server() is None
    connect(teacher)
    expect(panel).to_contain_text("In use")
    with serving() as other:
        connect(teacher, other.url, button="Test again")
        expect(panel).to_contain_text(f"the server at {other.url}")
        assert other.keys == [None]
    teacher.button("Forget this server").click()
    expect(panel).to_contain_text("were removed")
    assert saved_server() is None


def test_the_key_never_comes_back_to_a_browser(arrive, server, caplog):
    save_server(SavedServer(address=server.url, model=server.models[0], key=KEY))
    teacher = arrive()
    teacher.open_tab("Advanced")
    panel = teacher.page.locator("#model-server")
    expect(panel).to_contain_text("In use")
    server.faults = [400]
    connect(teacher, button="Test again")
    expect(panel).to_contain_text("refused (status 400)")
    server.faults = ["silent"]
    connect(teacher, button="Test again")
    assert server.hanging.acquire(timeout=60)
    panel.get_by_role("button", name="Cancel").click()
    assert server.hung_up.acquire(timeout=60)
    expect(panel).not_to_contain_text("Testing")
    served = [teacher.context.request.get(teacher.url + path).text() for path in ("", "config")]
    assert all("model-server" in each for each in served)
    assert KEY not in "".join([*served, teacher.page.content(), caplog.text])
    expect(teacher.page.get_by_label("Key, if you were given one")).to_have_value("")


def test_at_home_she_is_told_and_no_model_is_downloaded(arrive, server, library, monkeypatch):
    downloads = []
    monkeypatch.setattr(models, "install", lambda name, *job: downloads.append(name))
    monkeypatch.setattr("edumath_ui.installer.install_filter", lambda *job, **options: None)
    library.set_setting(PAUSED_SETTING, False)
    save_server(SavedServer(address=server.url, key=KEY))
    server.switch_off()
    teacher = arrive()
    expect(teacher.text("could not be reached")).to_be_visible()
    teacher.write("Minecraft", count=2)
    teacher.open_tab("Advanced")
    expect(teacher.page.locator("#model-server")).to_contain_text("Not answering")
    assert downloads == []
    teacher.button("Use this computer").click()
    expect(teacher.text("could not be reached")).to_be_hidden()
    assert downloads == [models.DEFAULT_MODEL]
