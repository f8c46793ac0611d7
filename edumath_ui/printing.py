"""Pages as pictures for the preview, and sheets and packets as files for the browser to fetch."""

import base64
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from edumath_ui.transfers import Download, offer_file
from worksheets.errors import EdumathError
from worksheets.export import Document, blooket_csv, canvas_zip, key_docx, key_pdf, sheet_docx, sheet_pdf
from worksheets.export.forms import forms_of
from worksheets.export.pictures import page_pngs
from worksheets.export.week import WEEK_TITLE, week_key_pdf, week_pdf
from worksheets.lessons.history import record_printed
from worksheets.lessons.spiral import SHORT_VERSION
from worksheets.library import Library
from worksheets.sheet import DEFAULT_TITLE, Worksheet

PARTS = {"worksheet": sheet_pdf, "answer key": key_pdf}
# What a teacher asks for: the end of its file's name, and what writes it.
EXPORTS = {
    "Word worksheet": ("worksheet.docx", sheet_docx),
    "Word answer key": ("answer key.docx", key_docx),
    "Canvas quiz": ("Canvas quiz.zip", canvas_zip),
    "Blooket game": ("Blooket game.csv", blooket_csv),
}
_WEEK_FILES: dict[str, tuple[str, Callable[[Sequence[Worksheet]], Document]]] = {
    "week": ("week.pdf", week_pdf),
    "short week": ("five-problem week.pdf", partial(week_pdf, first=SHORT_VERSION)),
    "week's keys": ("answer keys.pdf", week_key_pdf),
}
_MOST_PREVIEW_PAGES = 12
_PIXELS_PER_POINT = 2


def page_pictures(document: Document) -> list[str]:
    """The first pages of the real PDF, as data URLs."""
    pngs = page_pngs(document.data, _PIXELS_PER_POINT, _MOST_PREVIEW_PAGES)
    return [f"data:image/png;base64,{base64.b64encode(png).decode()}" for png in pngs]


def sheet_codes(sheet: Worksheet) -> dict[str, str]:
    """By the form's letter, which is empty if there is only one. A sheet that cannot be printed has none."""
    try:
        return {form.letter: form.code for form in forms_of(sheet)}
    except EdumathError:
        return {}


def file_of(sheet: Worksheet, name: str, library: Library, exports: Path) -> tuple[Download, tuple[str, ...]]:
    """The file that has this name in one of the tables above, and its warnings."""
    if name in _WEEK_FILES:
        sheets, title = [day for day in library.week_of(sheet) if day.problems] or [sheet], WEEK_TITLE
        ending, write_week = _WEEK_FILES[name]
        document = write_week(sheets)
    else:
        sheets, title = [sheet], sheet.title
        ending, write = EXPORTS[name] if name in EXPORTS else (f"{name}.pdf", PARTS[name])
        document = write(sheet)
    offered = offer_document(document, title, ending, exports)
    if "key" not in name:
        origins = library.worksheet_origins()
        for each in sheets:
            record_printed(each, origins[each.id], library)
    return offered, document.warnings


def offer_document(document: Document, title: str, ending: str, exports: Path) -> Download:
    """The file is named for the title, and `ending` is the rest, such as "packet.pdf"."""
    # Letters, digits and hyphens are safe on every system. Fifty of any alphabet fit a file name.
    safe_title = " ".join(re.findall(r"[\w-]+", title))[:50].strip() or DEFAULT_TITLE
    return offer_file(f"{safe_title} - {ending}", document.data, exports)
