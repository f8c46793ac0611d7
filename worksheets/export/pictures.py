"""Pages and figures as PNG pictures."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import pypdfium2
from reportlab.graphics import renderPDF

from worksheets.export.pages import PRINTING, new_canvas
from worksheets.figures import parse_figure

_FIGURE_PIXELS_PER_POINT = 3
# PDFium is not thread-safe.
_RENDERING = threading.Lock()


@dataclass(frozen=True)
class Picture:
    """Its size is in points."""

    png: bytes
    width: float
    height: float
    description: str


def page_pngs(pdf: bytes, pixels_per_point: float, most: int) -> list[bytes]:
    pngs = []
    with _RENDERING, pypdfium2.PdfDocument(pdf) as pages:
        for index in range(min(len(pages), most)):
            png = BytesIO()
            pages[index].render(scale=pixels_per_point, grayscale=True).to_pil().save(png, "PNG")
            pngs.append(png.getvalue())
    return pngs


def figure_picture(figure: Mapping[str, Any]) -> Picture:
    """By way of a PDF, since ReportLab draws bitmaps only with a further library."""
    parsed = parse_figure(figure)
    drawing = parsed.drawing()
    pdf = BytesIO()
    with PRINTING:
        canvas = new_canvas(pdf, (drawing.width, drawing.height), "")
        renderPDF.draw(drawing, canvas, 0, 0)
        canvas.save()
    (png,) = page_pngs(pdf.getvalue(), _FIGURE_PIXELS_PER_POINT, 1)
    return Picture(png, drawing.width, drawing.height, parsed.describe())
