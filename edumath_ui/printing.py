"""Pages as pictures for the preview, and sheets and packets as files for the browser to fetch."""

import base64
import re
from pathlib import Path

from edumath_ui.transfers import Download, offer_file
from worksheets.export import Document, blooket_csv, canvas_zip, key_docx, key_pdf, sheet_docx, sheet_pdf
from worksheets.export.pictures import page_pngs
from worksheets.sheet import DEFAULT_TITLE, Worksheet

PARTS = {"worksheet": sheet_pdf, "answer key": key_pdf}
# What a teacher asks for: the end of its file's name, and what writes it.
EXPORTS = {
    "Word worksheet": ("worksheet.docx", sheet_docx),
    "Word answer key": ("answer key.docx", key_docx),
    "Canvas quiz": ("Canvas quiz.zip", canvas_zip),
    "Blooket game": ("Blooket game.csv", blooket_csv),
}
_MOST_PREVIEW_PAGES = 12
_PIXELS_PER_POINT = 2


def page_pictures(document: Document) -> list[str]:
    """The first pages of the real PDF, as data URLs."""
    pngs = page_pngs(document.data, _PIXELS_PER_POINT, _MOST_PREVIEW_PAGES)
    return [f"data:image/png;base64,{base64.b64encode(png).decode()}" for png in pngs]


def offer_download(sheet: Worksheet, part: str, exports: Path) -> Download:
    """`part` is a key of `PARTS`."""
    return offer_document(PARTS[part](sheet), sheet.title, f"{part}.pdf", exports)


def offer_document(document: Document, title: str, ending: str, exports: Path) -> Download:
    """The file is named for the title, and `ending` is the rest, such as "packet.pdf"."""
    # Letters, digits and hyphens are safe on every system. Fifty of any alphabet fit a file name.
    safe_title = " ".join(re.findall(r"[\w-]+", title))[:50].strip() or DEFAULT_TITLE
    return offer_file(f"{safe_title} - {ending}", document.data, exports)
