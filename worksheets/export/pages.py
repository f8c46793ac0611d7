"""Laying problems out on pages. A problem is a stack of rows, and moves to the next column as a whole."""

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from worksheets.export.typeset import typeset
from worksheets.fonts import BOLD, REGULAR, load_font
from worksheets.sheet import Paper

PAGE_SIZES = {"letter": LETTER, "a4": A4}
SIDE = 50
_TOP, _BOTTOM = 42, 56
_HALF_TOP, _HALF_BOTTOM = 24, 44
_FOOTER_GAP, _FOOTER_SIZE = 12, 9
_GUTTER = 26
# A problem that is taller than a page is tried in smaller type before it is allowed to run on.
_SCALES = (0.9, 0.8, 0.7)
# ReportLab cuts font subsets with one shared reader for each font.
PRINTING = threading.Lock()


@dataclass(frozen=True)
class Document:
    """A finished file, and what the teacher should know before she hands it out. Only a PDF has pages."""

    data: bytes
    pages: int = 0
    warnings: tuple[str, ...] = ()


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


@dataclass(frozen=True)
class Block:
    """Rows that stay together. Too tall, they are tried `smaller`, and then run on with `warning`."""

    rows: Sequence[Row]
    smaller: Callable[[float], Sequence[Row]] | None = None
    warning: str = ""


@dataclass(frozen=True)
class Frame:
    """What surrounds the blocks. `heading` gets the page's index and width. `half` is half a page."""

    paper: Paper
    heading: Callable[[int, float], list[Row]]
    footer: str
    code: str = ""
    columns: int = 1
    gap: float = 16
    half: bool = False

    @property
    def area(self) -> Area:
        width, height = PAGE_SIZES[self.paper]
        if self.half:
            return Area(SIDE, height - _HALF_TOP, width - 2 * SIDE, height / 2 - _HALF_TOP - _HALF_BOTTOM)
        return Area(SIDE, height - _TOP, width - 2 * SIDE, height - _TOP - _BOTTOM)

    @property
    def column_width(self) -> float:
        return (self.area.width - _GUTTER * (self.columns - 1)) / self.columns


@dataclass(frozen=True)
class Page:
    parts: tuple[tuple[Area, Sequence[Row]], ...] = ()
    warnings: tuple[str, ...] = ()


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


def height_of(rows: Iterable[Row]) -> float:
    return sum(row.height for row in rows)


def flow(blocks: Iterable[Block], frame: Frame) -> list[Page]:
    area = frame.area
    headings = [frame.heading(page, area.width) for page in (0, 1)]
    first_room, later_room = (area.height - height_of(heading) for heading in headings)

    def room(column: int) -> float:
        return first_room if column < frame.columns else later_room

    warnings = []
    columns: list[list[Row]] = [[]]
    for block in blocks:
        rows = _fitted(block, room(len(columns) if columns[-1] else 0))
        if rows is None and block.warning:
            warnings.append(block.warning)
        _place(rows or block.rows, columns, room, frame.gap)

    starts = range(0, len(columns), frame.columns)
    pages = []
    for index, start in enumerate(starts):
        heading = headings[min(index, 1)]
        parts = [(area, heading)]
        for place, column in enumerate(columns[start : start + frame.columns]):
            x = area.x + place * (frame.column_width + _GUTTER)
            parts.append((Area(x, area.top - height_of(heading), frame.column_width, room(start)), column))
        below = replace(area, top=area.top - area.height - _FOOTER_GAP)
        parts.append((below, [_footer(frame, f"Page {index + 1} of {len(starts)}")]))
        pages.append(Page(tuple(parts), () if index else tuple(warnings)))
    return pages


def on_fresh_leaves(runs: Iterable[Sequence[Page]]) -> list[Page]:
    """Blank backs go between the runs, so that none starts on the back of another's leaf."""
    pages: list[Page] = []
    for run in runs:
        pages += [*[Page()] * (len(pages) % 2), *run]
    return pages


def print_pdf(pages: Sequence[Page], paper: Paper, title: str, warnings: Iterable[str] = ()) -> Document:
    output = BytesIO()
    with PRINTING:
        canvas = new_canvas(output, PAGE_SIZES[paper], title)
        for page in pages:
            for area, rows in page.parts:
                draw_rows(canvas, rows, area)
            canvas.showPage()
        canvas.save()
    every = [*warnings, *(warning for page in pages for warning in page.warnings)]
    return Document(output.getvalue(), len(pages), tuple(dict.fromkeys(every)))


def new_canvas(output: BytesIO, size: tuple[float, float], title: str) -> Canvas:
    # `invariant` leaves out the time of printing, so a reprint is the same file.
    font = load_font(REGULAR).fontName
    canvas = Canvas(output, size, invariant=True, initialFontName=font, lang="en-US")  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setCreator("EDUMATH")
    canvas.setAuthor("")
    canvas.setSubject("")
    return canvas


def draw_rows(canvas: Canvas, rows: Sequence[Row], area: Area) -> None:
    stretch = sum(row.stretch for row in rows)
    share = min(1, max(0, area.height - height_of(rows)) / stretch) if stretch else 0
    top = area.top
    for row in rows:
        height = row.height + share * row.stretch
        row.draw(canvas, replace(area, top=top, height=height))
        top -= height


def _fitted(block: Block, room: float) -> Sequence[Row] | None:
    if height_of(block.rows) <= room:
        return block.rows
    tries = map(block.smaller, _SCALES) if block.smaller else ()
    return next((rows for rows in tries if height_of(rows) <= room), None)


def _place(rows: Sequence[Row], columns: list[list[Row]], room: Callable[[int], float], gap: float) -> None:
    if columns[-1]:
        whole, left = room(len(columns)), room(len(columns) - 1) - height_of(columns[-1]) - gap
        # What must run on in any case need not leave most of a column empty.
        if height_of(rows) <= left or (height_of(rows) > whole and left > whole / 2):
            columns[-1].append(Row(gap))
        else:
            columns.append([])
    for row in rows:
        if columns[-1] and height_of([*columns[-1], row]) > room(len(columns) - 1) + 0.01:
            columns.append([])
        columns[-1].append(row)


def _footer(frame: Frame, page_number: str) -> Row:
    parts = [frame.code and f"Code {frame.code}", "" if frame.half else page_number]
    right = typeset(" · ".join(filter(None, parts)), frame.area.width, _FOOTER_SIZE)
    left = typeset(frame.footer, frame.area.width - 150, _FOOTER_SIZE)[:1]

    def draw(canvas: Canvas, area: Area) -> None:
        for line in left:
            line.draw(canvas, area.x, area.top)
        for line in right:
            line.draw(canvas, area.x + area.width - line.width, area.top)

    return Row(0, draw)
