"""The figures of a reviewer's problems, as a child would see them."""

from collections.abc import Sequence
from pathlib import Path

from reportlab.graphics import renderPDF
from reportlab.lib.pagesizes import letter
from reportlab.pdfgen.canvas import Canvas

from pipeline.review.manifest import Item
from worksheets.figures import parse_figure
from worksheets.problem import Problem

_MARGIN, _GAP = 36, 16


def write_pictures(path: Path, items: Sequence[Item]) -> None:
    """Writes nothing if no problem has a figure."""
    figures = {item.id: item.source.figure for item in items if isinstance(item.source, Problem)}
    drawings = {name: parse_figure(figure).drawing() for name, figure in figures.items() if figure}
    if not drawings:
        return
    canvas, top = Canvas(str(path), pagesize=letter), letter[1] - _MARGIN
    for name, drawing in drawings.items():
        if top - drawing.height < _MARGIN:
            canvas.showPage()
            top = letter[1] - _MARGIN
        canvas.drawString(_MARGIN, top - 12, name)
        renderPDF.draw(drawing, canvas, 3 * _MARGIN, top - drawing.height)
        top -= drawing.height + _GAP
        canvas.line(_MARGIN, top + _GAP / 2, letter[0] - _MARGIN, top + _GAP / 2)
    canvas.save()
