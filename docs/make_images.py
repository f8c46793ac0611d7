"""Remakes docs/images from the real app: `python -m docs.make_images`, in the project's folder.

Needs the story model and the filter (`edumath models download`), Playwright and Chromium.
"""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from playwright.sync_api import Page, expect, sync_playwright

from edumath_ui.server import running_app
from worksheets.models import is_installed
from worksheets.paths import models_folder
from worksheets.scoring import filter_installed

IMAGES = Path(__file__).parent / "images"
_PATIENCE_MS = 600_000


def write_problems(page: Page) -> None:
    page.get_by_role("radio", name="4", exact=True).click()
    page.get_by_role("radio", name="4.CE.2k").click()
    expect(page.locator(".limit")).to_contain_text("4.CE.2k")
    page.locator("#interests input").fill("axolotls")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Write problems").click()
    expect(page.get_by_text("10 problems")).to_be_visible(timeout=_PATIENCE_MS)


def picture_app(page: Page) -> None:
    card = page.locator(".card").first
    card.get_by_text("Solution", exact=True).click()
    card.get_by_role("button", name="Favorite").click()
    expect(card.get_by_role("button", name="Favorite", pressed=True)).to_be_visible()
    page.mouse.move(0, 0)
    page.screenshot(path=IMAGES / "app.png")


def picture_worksheet(page: Page) -> None:
    page.get_by_role("button", name="Add all to worksheet").click()
    page.get_by_role("button", name="Open the worksheet").click()
    expect(page.locator("img.page").first).to_be_visible()
    page.get_by_role("textbox", name="Title").fill("Axolotls and Remainders")
    with page.expect_download() as waiting:
        page.get_by_role("button", name="Download worksheet").click()
    with pypdfium2.PdfDocument(Path(waiting.value.path()).read_bytes()) as pdf:
        pdf[0].render(scale=1.75, grayscale=True).to_pil().save(IMAGES / "worksheet.png", optimize=True)


def main() -> None:
    if not (is_installed() and filter_installed()):
        sys.exit("Download the story model and the filter first: edumath models download")
    expect.set_options(timeout=60_000)
    with TemporaryDirectory() as home:
        # The user's models, but none of her saved work.
        os.environ.update(EDUMATH_MODELS=str(models_folder()), EDUMATH_HOME=home)
        with running_app(None) as url, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1366, "height": 768}, device_scale_factor=1.5)
            page.goto(url)
            write_problems(page)
            picture_app(page)
            picture_worksheet(page)


if __name__ == "__main__":
    main()
