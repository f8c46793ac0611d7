"""A worksheet's pages as pictures for the preview, and as files for the browser to fetch."""

import base64
import io
import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp
from urllib.parse import quote

import pypdfium2

from edumath_ui.guard import FILE_ROUTE
from worksheets.errors import EdumathError
from worksheets.export import Document, key_pdf, sheet_pdf
from worksheets.sheet import DEFAULT_TITLE, Worksheet

PARTS = {"worksheet": sheet_pdf, "answer key": key_pdf}
_MOST_PREVIEW_PAGES = 12
_PIXELS_PER_POINT = 2


@dataclass(frozen=True)
class Download:
    name: str
    url: str


def page_pictures(document: Document) -> list[str]:
    """The first pages of the real PDF, as data URLs. PDFium is not thread-safe, so callers take turns."""
    pictures = []
    with pypdfium2.PdfDocument(document.data) as pdf:
        for index in range(min(len(pdf), _MOST_PREVIEW_PAGES)):
            png = io.BytesIO()
            pdf[index].render(scale=_PIXELS_PER_POINT, grayscale=True).to_pil().save(png, "PNG")
            pictures.append(f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}")
    return pictures


def offer_download(sheet: Worksheet, part: str, exports: Path) -> Download:
    # Letters, digits and hyphens are safe on every system. Fifty of any alphabet fit a file name.
    title = " ".join(re.findall(r"[\w-]+", sheet.title))[:50].strip() or DEFAULT_TITLE
    name = f"{title} - {part}.pdf"
    data = PARTS[part](sheet).data
    try:
        path = Path(mkdtemp(dir=exports), name)
        path.write_bytes(data)
    except OSError as error:
        raise EdumathError(f"The PDF could not be made: {error.strerror}.") from error
    return Download(name, FILE_ROUTE + quote(path.as_posix()))
