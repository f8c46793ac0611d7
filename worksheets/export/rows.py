"""Rows that sheets and keys share: figures, boxes, blanks to write on, and text side by side."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from reportlab.graphics import renderPDF
from reportlab.pdfgen.canvas import Canvas

from worksheets.export.pages import Area, Row, draw_rows, height_of, text_rows
from worksheets.export.typeset import typeset
from worksheets.figures import parse_figure
from worksheets.fonts import BOLD

PADDING = 10


def figure_row(figure: Mapping[str, Any], scale: float, width: float, height: float) -> tuple[Row, float]:
    """At `scale`, or less to stay within the room given. Returns its width too."""
    drawing = parse_figure(figure).drawing()
    scale = min(scale, width / drawing.width, height / drawing.height)

    def draw(canvas: Canvas, area: Area) -> None:
        canvas.saveState()
        canvas.translate(area.x, area.top - drawing.height * scale)
        canvas.scale(scale, scale)
        renderPDF.draw(drawing, canvas, 0, 0)
        canvas.restoreState()

    return Row(drawing.height * scale, draw), drawing.width * scale


def indented(rows: Iterable[Row], by: float) -> list[Row]:
    def moved(row: Row) -> Row:
        return replace(
            row, draw=lambda canvas, at: row.draw(canvas, replace(at, x=at.x + by, width=at.width - by))
        )

    return [moved(row) for row in rows]


def with_margin_line(rows: Iterable[Row], gap: float) -> list[Row]:
    """They can still break between columns, as a box cannot."""

    def lined(row: Row) -> Row:
        def draw(canvas: Canvas, area: Area) -> None:
            row.draw(canvas, area)
            canvas.setLineWidth(0.7)
            canvas.line(area.x + 1, area.top, area.x + 1, area.top - area.height)

        return replace(row, draw=draw)

    return [lined(row) for row in indented(rows, gap)]


def outline(canvas: Canvas, area: Area) -> None:
    canvas.saveState()
    canvas.setStrokeGray(0.4)
    canvas.setLineWidth(0.6)
    canvas.roundRect(area.x, area.top - area.height, area.width, area.height, 8)
    canvas.restoreState()


def side_by_side(cells: Sequence[Sequence[Row]], cell_width: float) -> Row:
    def draw(canvas: Canvas, area: Area) -> None:
        for place, rows in enumerate(cells):
            draw_rows(canvas, rows, Area(area.x + place * cell_width, area.top, cell_width, 0))

    return Row(max(map(height_of, cells)), draw)


def labelled_rows(label: str, text: str, width: float, size: float) -> list[Row]:
    """A bold label, and text that hangs beside it, or below it where the label is long."""
    labels = text_rows(label, width, size, BOLD)
    indent = typeset(label, width, size, BOLD)[0].width + 0.45 * size
    if len(labels) > 1 or indent > 0.45 * width:
        return [*labels, *text_rows(text, width, size, indent=size)]
    first, *rest = text_rows(text, width, size, indent=indent) or [Row(0)]
    # A stacked fraction lowers its line's baseline.
    tallest = max(first.height, labels[0].height)
    return [side_by_side([[Row((tallest - row.height) / 2), row] for row in (labels[0], first)], 0), *rest]


def blank(canvas: Canvas, label: str, size: float, x: float, baseline: float, width: float) -> None:
    """A label, and a line to write on."""
    (line,) = typeset(label, 1000, size)
    line.draw(canvas, x, baseline + line.ascent)
    canvas.setLineWidth(0.7)
    canvas.line(x + line.width + 6, baseline - 2, x + width, baseline - 2)
