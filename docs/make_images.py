"""Remakes docs/images from the real app: `python -m docs.make_images`, in the project's folder.

Needs Playwright and Chromium. The interests are built-in ones, so no model is used. The children are made up.
"""

import os
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image
from playwright.sync_api import Locator, Page, expect, sync_playwright

from edumath_ui.installer import PAUSED_SETTING
from edumath_ui.server import running_app
from worksheets.library import Library

IMAGES = Path(__file__).parent / "images"
_WIDTH, _HEIGHT = 1366, 768
_PATIENCE_MS = 120_000
_ROSTER = """Ana Ruiz: soccer
Benjamin Okafor
Chloe Tran: horses
Elizabeth Moore
Jayden Brooks: space
Jayden Wells: basketball"""
_SURVEY = """Ben: dinosaurs
Lizzy: baking
Jayden: sharks
Chloe Tran: dogs"""


def save(picture: Image.Image, name: str) -> None:
    """With a palette, which makes the file a third of the size."""
    small = picture.convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    small.save(IMAGES / f"{name}.png", optimize=True)


def photograph(page: Page, name: str, height: int = _HEIGHT) -> None:
    """The top of the page."""
    expect(page.get_by_text("Updating the preview")).to_have_count(0)
    page.mouse.move(0, 0)
    page.evaluate("scrollTo(0, 0)")
    png = page.screenshot(clip={"x": 0, "y": 0, "width": _WIDTH, "height": height}, animations="disabled")
    save(Image.open(BytesIO(png)), name)


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name)


def downloaded_pages(page: Page, name: str, numbers: list[int], scale: float) -> Image.Image:
    """Side by side, from the PDF that the button with this name gives."""
    with page.expect_download() as waiting:
        button(page, name).click()
    with pypdfium2.PdfDocument(Path(waiting.value.path()).read_bytes()) as pdf:
        pages = [pdf[number].render(scale=scale).to_pil() for number in numbers]
    step = pages[0].width + 8
    row = Image.new("RGB", (step * len(pages) - 8, pages[0].height), "lightgray")
    for place, picture in enumerate(pages):
        row.paste(picture, (place * step, 0))
    return row


def picture_app(page: Page) -> None:
    button(page, "Not now").click()
    page.get_by_role("radio", name="4", exact=True).click()
    page.get_by_role("radio", name="4.CE.2k").click()
    expect(page.locator(".limit:visible")).to_contain_text("4.CE.2k")
    page.locator("#interests input").fill("axolotls")
    page.keyboard.press("Enter")
    page.get_by_label("How many").fill("6")
    button(page, "Write problems").click()
    expect(page.get_by_text("6 problems")).to_be_visible()
    card = page.locator(".card").first
    card.get_by_text("Solution", exact=True).click()
    card.get_by_role("button", name="Favorite").click()
    expect(card.get_by_role("button", name="Favorite", pressed=True)).to_be_visible()
    photograph(page, "app")


def picture_worksheet(page: Page) -> None:
    button(page, "Add all to worksheet").click()
    button(page, "Open the worksheet").click()
    expect(page.locator("img.page").first).to_be_visible()
    page.get_by_role("textbox", name="Title").fill("Axolotls and Remainders")
    save(downloaded_pages(page, "Download worksheet", [0], scale=1.75), "worksheet")
    page.locator(".sheet-row").first.get_by_role("button", name="Edit").click()
    expect(button(page, "Save and update the key")).to_be_visible()
    photograph(page, "editing")


def picture_class(page: Page) -> None:
    page.get_by_role("tab", name="Class", exact=True).click()
    page.get_by_role("textbox", name="Type or paste").fill(_ROSTER)
    button(page, "Preview").click()
    button(page, "Save the class").click()
    button(page, "Add a survey or list").click()
    page.get_by_role("textbox", name="Type or paste").fill(_SURVEY)
    button(page, "Preview").click()
    expect(page.get_by_label("Who is Jayden?")).to_be_visible()
    photograph(page, "survey", 505)
    page.get_by_label("Who is Jayden?").select_option(label="Jayden Brooks")
    button(page, "Add to the class").click()

    rows = page.locator("form.pupil")
    for place, pronoun in enumerate(["she", "he", "she", "she", "he", "he"]):
        rows.nth(place).get_by_label("Pronoun").select_option(pronoun)
    rows.nth(0).get_by_text("Simple").click()
    rows.nth(0).get_by_label("Word bank").check()
    rows.nth(2).get_by_text("Rich").click()
    rows.nth(1).get_by_label("Print").select_option("18")
    photograph(page, "class", 500)


def picture_packet(page: Page) -> None:
    button(page, "Make a class packet").click()
    page.get_by_label("Problems each").fill("4")
    page.get_by_label("Make each student the hero").check()
    button(page, "Make the packet").click()
    expect(button(page, "Approve all")).to_be_visible()
    photograph(page, "review")
    save(downloaded_pages(page, "Download packet", [0, 2, 4], scale=0.9), "packet")


def main() -> None:
    expect.set_options(timeout=_PATIENCE_MS)
    with TemporaryDirectory() as home:
        # None of the user's saved work, and no download.
        os.environ.update(EDUMATH_MODELS=str(Path(home) / "models"), EDUMATH_HOME=home)
        Library().set_setting(PAUSED_SETTING, True)
        with running_app(None) as url, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": _WIDTH, "height": _HEIGHT})
            page.set_default_timeout(_PATIENCE_MS)
            page.goto(url)
            for picture in (picture_app, picture_worksheet, picture_class, picture_packet):
                picture(page)


if __name__ == "__main__":
    main()
