"""Laying problems out on pages. A problem is a stack of rows, and moves to the next column as a whole."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from worksheets.errors import EdumathError
from worksheets.export.typeset import typeset, unprintable
from worksheets.fonts import BOLD, REGULAR, load_font
from worksheets.problem import Problem
from worksheets.sheet import Worksheet

MAX_TEXT_LENGTH = 20_000
_PAGE_SIZES = {"letter": LETTER, "a4": A4}
_SIDE, _TOP, _BOTTOM = 50, 42, 56
_FOOTER_TOP, _FOOTER_SIZE = 44, 9
_GUTTER = 26
# A problem that is taller than a page is tried in smaller type before it is allowed to run on.
_SCALES = (1, 0.9, 0.8, 0.7)
# ReportLab cuts font subsets with one shared reader for each font.
_PRINTING = threading.Lock()


@dataclass(frozen=True)
class Document:
    """A finished file, and what the teacher should know before she hands it out."""

    data: bytes
    pages: int
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Area:
    x: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Row:
    """A strip across a column. It may grow by up to `stretch` to use what is left of the page."""

    height: float
    draw: Callable[[Canvas, Area], None] = lambda canvas, area: None
    stretch: float = 0


@dataclass(frozen=True, kw_only=True)
class Layout:
    """`heading` gets the page's index and width; `problem` its number, the column's width and a scale."""

    name: str
    title: str
    columns: int
    gap: float
    heading: Callable[[int, float], list[Row]]
    problem: Callable[[int, Problem, float, float], list[Row]]
    printed_text: Callable[[Problem], str]


def text_rows(text: str, width: float, size: float, font: str = REGULAR, indent: float = 0) -> list[Row]:
    return [
        Row(line.height, lambda canvas, area, line=line: line.draw(canvas, area.x + indent, area.top))  # type: ignore[misc]
        for line in typeset(text, width - indent, size, font)
    ]


def numbered_rows(number: int, text: str, width: float, size: float, font: str, indent: float) -> list[Row]:
    """Text with its number in a ring beside the first line."""
    lines = typeset(text, width - indent, size, font) or typeset("?", width, size)

    def first(canvas: Canvas, area: Area) -> None:
        radius = 0.36 * indent
        middle = area.top - lines[0].ascent + 0.33 * size
        digits = radius * min(1.15, 2.7 / len(str(number)))
        canvas.setLineWidth(1.1)
        canvas.circle(area.x + radius, middle, radius)
        canvas.setFont(load_font(BOLD).fontName, digits)
        canvas.drawCentredString(area.x + radius, middle - 0.35 * digits, str(number))
        lines[0].draw(canvas, area.x + indent, area.top)

    return [Row(lines[0].height, first), *text_rows(text, width, size, font, indent)[1:]]


def rule(height: float, thickness: float) -> Row:
    """A line across the column, a third of the way down."""

    def draw(canvas: Canvas, area: Area) -> None:
        canvas.setLineWidth(thickness)
        canvas.line(area.x, area.top - height / 3, area.x + area.width, area.top - height / 3)

    return Row(height, draw)


def print_pages(sheet: Worksheet, layout: Layout) -> Document:
    _refuse_unprintable(sheet, layout)
    page_width, page_height = _PAGE_SIZES[sheet.paper]
    width, height = page_width - 2 * _SIDE, page_height - _TOP - _BOTTOM
    column_width = (width - _GUTTER * (layout.columns - 1)) / layout.columns
    first_room, later_room = (height - _height(layout.heading(page, width)) for page in (0, 1))

    def room(column: int) -> float:
        return first_room if column < layout.columns else later_room

    warnings = list(_missing_characters(sheet, layout))
    columns: list[list[Row]] = [[]]
    for number, problem in enumerate(sheet.problems, 1):
        most = room(len(columns) if columns[-1] else 0)
        tries = (layout.problem(number, problem, column_width, scale) for scale in _SCALES)
        rows = next((rows for rows in tries if _height(rows) <= most), None)
        if rows is None:
            rows = layout.problem(number, problem, column_width, 1)
            warnings.append(f"Problem {number} is too long to keep in one piece on the {layout.name}.")
        _place(rows, columns, room, layout.gap)

    pages = [columns[start : start + layout.columns] for start in range(0, len(columns), layout.columns)]
    output = BytesIO()
    with _PRINTING:
        canvas = _canvas(output, sheet, layout)
        for index, page in enumerate(pages):
            top = _draw(canvas, layout.heading(index, width), Area(_SIDE, page_height - _TOP, width, 0))
            for place, column in enumerate(page):
                x = _SIDE + place * (column_width + _GUTTER)
                _draw(canvas, column, Area(x, top, column_width, top - _BOTTOM))
            _footer(canvas, layout.title, f"Page {index + 1} of {len(pages)}", width)
            canvas.showPage()
        canvas.save()
    return Document(output.getvalue(), len(pages), tuple(warnings))


def _refuse_unprintable(sheet: Worksheet, layout: Layout) -> None:
    if not sheet.problems:
        raise EdumathError("The worksheet has no problems yet. Add at least one.")
    for number, problem in enumerate(sheet.problems, 1):
        if len(layout.printed_text(problem)) > MAX_TEXT_LENGTH:
            raise EdumathError(f"Problem {number} is too long to print: over {MAX_TEXT_LENGTH:,} characters.")


def _missing_characters(sheet: Worksheet, layout: Layout) -> Iterator[str]:
    texts = {f"Problem {number}": layout.printed_text(each) for number, each in enumerate(sheet.problems, 1)}
    for where, text in {"The title": sheet.title, **texts}.items():
        if missing := unprintable(text):
            shown = " ".join(missing[:10]) + (" and more" if len(missing) > 10 else "")
            yield f"{where} has characters that cannot be printed, so a gap is left for them: {shown}"


def _place(rows: list[Row], columns: list[list[Row]], room: Callable[[int], float], gap: float) -> None:
    if columns[-1]:
        if _height(columns[-1]) + gap + _height(rows) <= room(len(columns) - 1):
            columns[-1].append(Row(gap))
        else:
            columns.append([])
    for row in rows:
        if columns[-1] and _height([*columns[-1], row]) > room(len(columns) - 1) + 0.01:
            columns.append([])
        columns[-1].append(row)


def _height(rows: Sequence[Row]) -> float:
    return sum(row.height for row in rows)


def _canvas(output: BytesIO, sheet: Worksheet, layout: Layout) -> Canvas:
    # `invariant` leaves out the time of printing, so a reprint is the same file.
    canvas = Canvas(
        output,
        _PAGE_SIZES[sheet.paper],
        invariant=True,
        initialFontName=load_font(REGULAR).fontName,  # type: ignore[arg-type]
        lang="en-US",
    )
    canvas.setTitle(layout.title)
    canvas.setCreator("EDUMATH")
    canvas.setAuthor("")
    canvas.setSubject("")
    return canvas


def _draw(canvas: Canvas, rows: Sequence[Row], area: Area) -> float:
    """Returns where the rows end."""
    stretch = sum(row.stretch for row in rows)
    share = min(1, max(0, area.height - _height(rows)) / stretch) if stretch else 0
    top = area.top
    for row in rows:
        height = row.height + share * row.stretch
        row.draw(canvas, replace(area, top=top, height=height))
        top -= height
    return top


def _footer(canvas: Canvas, title: str, page_number: str, width: float) -> None:
    for line in typeset(title, width - 100, _FOOTER_SIZE)[:1]:
        line.draw(canvas, _SIDE, _FOOTER_TOP)
    (number,) = typeset(page_number, width, _FOOTER_SIZE)
    number.draw(canvas, _SIDE + width - number.width, _FOOTER_TOP)
