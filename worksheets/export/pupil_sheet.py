"""The pages that a child gets. They show no answer, standard or grade."""

from functools import partial

from reportlab.graphics import renderPDF
from reportlab.pdfgen.canvas import Canvas

from worksheets.export.pages import Area, Document, Layout, Row, numbered_rows, print_pages, rule, text_rows
from worksheets.figures import parse_figure
from worksheets.fonts import BOLD, REGULAR
from worksheets.problem import Problem
from worksheets.sheet import Worksheet

_TEXT_SIZE, _LABEL_SIZE = 13, 11.5
_INDENT = 30
_PADDING = 10
_WORK_HEIGHT, _WORK_STRETCH = 92, 70
_ANSWER_WIDTH = 240


def sheet_pdf(sheet: Worksheet) -> Document:
    layout = Layout(
        name="worksheet",
        title=sheet.title,
        columns=1,
        gap=16,
        heading=partial(_heading, sheet.title),
        problem=_problem,
        printed_text=lambda problem: problem.question,
    )
    return print_pages(sheet, layout)


def _heading(title: str, page: int, width: float) -> list[Row]:
    # Later pages ask for the name too, since pages come apart.
    if page:
        return [Row(42, _name_and_date)]
    return [
        Row(34, _name_and_date),
        *text_rows(title, width, 22 if len(title) <= 80 else 15, BOLD),
        *text_rows("Solve each problem. Show your work.", width, _LABEL_SIZE),
        rule(20, 1.5),
    ]


def _name_and_date(canvas: Canvas, area: Area) -> None:
    _blank(canvas, "Name", area.x, area.top - 18, 0.62 * area.width)
    _blank(canvas, "Date", area.x + 0.67 * area.width, area.top - 18, 0.33 * area.width)


def _blank(canvas: Canvas, label: str, x: float, baseline: float, width: float) -> None:
    canvas.setFont(REGULAR, _LABEL_SIZE)
    canvas.drawString(x, baseline, label)
    canvas.setLineWidth(0.7)
    canvas.line(x + canvas.stringWidth(label) + 6, baseline - 2, x + width, baseline - 2)


def _problem(number: int, problem: Problem, width: float, scale: float) -> list[Row]:
    question = numbered_rows(number, problem.question, width, _TEXT_SIZE * scale, REGULAR, _INDENT)
    return [*question, Row(6), _work_space(problem, width - _INDENT)]


def _work_space(problem: Problem, width: float) -> Row:
    """A box with the answer line in its corner. A figure is inside it, where a child can mark it up."""
    drawing = parse_figure(problem.figure).drawing() if problem.figure else None
    height: float = _WORK_HEIGHT
    if drawing:
        room_beside = drawing.width + _ANSWER_WIDTH + 3 * _PADDING <= width
        height = max(height, drawing.height + (2 * _PADDING if room_beside else _WORK_HEIGHT))

    def draw(canvas: Canvas, area: Area) -> None:
        left, bottom = area.x + _INDENT, area.top - area.height
        canvas.saveState()
        canvas.setStrokeGray(0.4)
        canvas.setLineWidth(0.6)
        canvas.roundRect(left, bottom, width, area.height, 8)
        canvas.restoreState()
        if drawing:
            renderPDF.draw(drawing, canvas, left + _PADDING, area.top - _PADDING - drawing.height)
        _blank(canvas, "Answer", left + width - _PADDING - _ANSWER_WIDTH, bottom + 13, _ANSWER_WIDTH)

    return Row(height, draw, stretch=_WORK_STRETCH)
