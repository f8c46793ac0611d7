"""The teacher's pages: each answer first, for marking, then the question, its steps and its standard."""

from dataclasses import replace
from functools import partial

from reportlab.graphics import renderPDF
from reportlab.pdfgen.canvas import Canvas

from worksheets.errors import EdumathError
from worksheets.export.pages import Area, Document, Layout, Row, numbered_rows, print_pages, rule, text_rows
from worksheets.figures import parse_figure
from worksheets.fonts import BOLD
from worksheets.problem import Problem
from worksheets.sheet import Worksheet
from worksheets.standards import resolve

_INDENT = 25
_STEP_INDENT = 9
_FIGURE_SCALE, _FIGURE_HEIGHT = 0.65, 150


def key_pdf(sheet: Worksheet) -> Document:
    layout = Layout(
        name="answer key",
        title=f"Answer Key: {sheet.title}",
        columns=2,
        gap=18,
        heading=partial(_heading, sheet.title),
        problem=_problem,
        printed_text=lambda problem: "\n".join(
            [problem.question, problem.solution, problem.answer, *problem.standards]
        ),
    )
    document = print_pages(sheet, layout)
    doubts = [
        f"Problem {number} did not pass a check: {result.reason}"
        for number, problem in enumerate(sheet.problems, 1)
        for result in problem.checks
        if result.status == "fail"
    ]
    return replace(document, warnings=(*document.warnings, *doubts))


def _heading(title: str, page: int, width: float) -> list[Row]:
    if page:
        return [*text_rows("Answer Key", width, 12, BOLD), rule(18, 0.7)]
    return [*text_rows("Answer Key", width, 22, BOLD), *text_rows(title, width, 13), rule(20, 1.5)]


def _problem(number: int, problem: Problem, width: float, scale: float) -> list[Row]:
    answer = problem.answer.strip() or _answer_in(problem.solution)
    steps = text_rows(problem.solution, width, 10 * scale, indent=_INDENT + _STEP_INDENT)
    standards = "\n".join(map(_standard_line, problem.standards))
    return [
        *numbered_rows(number, answer, width, 12 * scale, BOLD, _INDENT),
        Row(2),
        *text_rows(problem.question, width, 10 * scale, indent=_INDENT),
        *_figure(problem, width - _INDENT),
        Row(5),
        *map(_with_margin_line, steps),
        Row(4),
        *text_rows(standards, width, 8.5, indent=_INDENT),
    ]


def _answer_in(solution: str) -> str:
    # Imported late: only a problem that was typed by hand lacks an answer, and the checks are large.
    from worksheets.checks import final_answer

    return final_answer(solution) or "See the steps."


def _standard_line(code: str) -> str:
    try:
        found = resolve(code)
    except EdumathError:
        # A problem from a file is printed as given, whatever list its code comes from.
        return code
    return f"SOL {found[0].code}: {found[0].title}" if len(found) == 1 else f"SOL {code}"


def _figure(problem: Problem, width: float) -> list[Row]:
    if not problem.figure:
        return []
    drawing = parse_figure(problem.figure).drawing()
    scale = min(_FIGURE_SCALE, width / drawing.width, _FIGURE_HEIGHT / drawing.height)

    def draw(canvas: Canvas, area: Area) -> None:
        canvas.saveState()
        canvas.translate(area.x + _INDENT, area.top - area.height)
        canvas.scale(scale, scale)
        renderPDF.draw(drawing, canvas, 0, 0)
        canvas.restoreState()

    return [Row(4), Row(drawing.height * scale, draw)]


def _with_margin_line(row: Row) -> Row:
    def draw(canvas: Canvas, area: Area) -> None:
        row.draw(canvas, area)
        canvas.setLineWidth(0.7)
        canvas.line(area.x + _INDENT + 1, area.top, area.x + _INDENT + 1, area.top - area.height)

    return replace(row, draw=draw)
