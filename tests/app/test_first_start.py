"""Downloads in a browser, from a stand-in for the model hub that serves the real small model."""

import time

import pytest
from playwright.sync_api import expect

from edumath_ui.installer import PAUSED_SETTING
from tests.models.conftest import hub  # noqa: F401
from worksheets import models
from worksheets.paths import models_folder


@pytest.fixture
def slow_hub(hub, small_model_path):  # noqa: F811
    source = models.find_entry(models.DEFAULT_MODEL).sources[0]
    hub.publish(source.repo, source.gguf, small_model_path.read_bytes())
    hub.drop_after = 2_000
    # Each connection is made to wait, then brings a little and drops.
    hub.verify_request = lambda *_: time.sleep(0.05) or True
    return hub


def test_the_model_downloads_behind_the_page_and_a_failed_switch_goes_back(slow_hub, arrive, library):
    library.set_setting(PAUSED_SETTING, False)
    teacher = arrive()
    expect(teacher.text("Downloading the story model (1 of 2)")).to_be_visible()
    teacher.write("soccer", count=2)
    teacher.button("Pause").press("Enter")
    expect(teacher.text("Download paused")).to_be_visible()
    assert not models.is_installed()
    assert library.setting(PAUSED_SETTING)

    slow_hub.drop_after = None
    slow_hub.requests.clear()
    expect(teacher.focused).to_have_text("Resume")
    teacher.page.keyboard.press("Enter")
    # This hub has no filter, which must not keep the model from being used.
    expect(teacher.text("Set-up did not finish")).to_be_visible(timeout=120_000)
    ranges = [headers.get("Range") for method, _, headers in slow_hub.requests if method == "GET"]
    assert any(each and each != "bytes=0-" for each in ranges)

    broken = models_folder() / "imported" / "broken.gguf"
    broken.parent.mkdir()
    broken.write_bytes(b"GGUF" + bytes(100))
    teacher.open_tab("Advanced")
    in_use = teacher.page.locator(".model.in-use h3")
    expect(in_use).to_have_text("SmolLM2 1.7B")
    expect(teacher.text("The open writer is not recommended with SmolLM2 1.7B")).to_be_visible()
    teacher.button("Use this one").click()
    expect(teacher.text("You are still using SmolLM2 1.7B")).to_be_visible(timeout=120_000)
    expect(in_use).to_have_text("SmolLM2 1.7B")

    # The small model again, under a larger one's name.
    (models_folder() / "qwen3-30b.gguf").hardlink_to(models.install())
    teacher.button("Not now").click()
    teacher.page.locator(".model", has_text="Qwen3 30B").get_by_role("button", name="Use this one").click()
    expect(teacher.text("The open writer is recommended with Qwen3 30B")).to_be_visible(timeout=120_000)
    expect(in_use).to_have_text("Qwen3 30B")
    assert models.active_model() == "qwen3-30b"
