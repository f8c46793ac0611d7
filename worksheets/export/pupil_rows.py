"""The parts of a child's page. Every measure follows the print size, so large print reflows."""

from dataclasses import dataclass

from reportlab.pdfgen.canvas import Canvas

from worksheets.answers import answer_of, lone_number
from worksheets.choices import LETTERS, Choices
from worksheets.export.forms import Form, Item
from worksheets.export.pages import Area, Row, height_of, numbered_rows, rule, text_rows
from worksheets.export.rows import (
    PADDING,
    blank,
    figure_row,
    indented,
    labelled_rows,
    outline,
    side_by_side,
    with_margin_line,
)
from worksheets.export.typeset import typeset
from worksheets.fonts import BOLD, REGULAR
from worksheets.sheet import NORMAL_PRINT

_ANSWER_WIDTH = 240
# Characters of an answer that a child's hand fits on the usual line.
_SHORT_ANSWER = 30
_TALLEST_FIGURE = 400


@dataclass(frozen=True)
class Measures:
    """`size` is the questions' type size. A `compact` page is half a sheet."""

    size: float
    width: float
    compact: bool = False
    figure_scale: float = 1

    @property
    def zoom(self) -> float:
        return self.size / NORMAL_PRINT

    @property
    def is_large(self) -> bool:
        return self.size > NORMAL_PRINT

    @property
    def label(self) -> float:
        """In large print nothing that a child reads is smaller than the size that she needs."""
        return self.size if self.is_large else 11.5 * self.zoom

    @property
    def indent(self) -> float:
        return 30 * max(1, self.zoom)


def heading_rows(form: Form, measures: Measures, page: int) -> list[Row]:
    # Later pages ask for the name too, since pages come apart.
    name = _name_and_date(form.name, measures)
    if page:
        return [*name, Row(8)]
    title, width = form.full_title, measures.width
    title_size = max(
        15 if measures.compact or len(title) > 80 else 22, measures.size * (1.2 if len(title) <= 80 else 0)
    )
    standard = text_rows(form.standard_line, width, 9.5)
    if measures.compact:
        return [*name, *text_rows(title, width, title_size, BOLD), *standard, rule(9, 1)]
    directions = text_rows(form.directions, width, measures.label)
    return [*name, *text_rows(title, width, title_size, BOLD), *standard, *directions, rule(20, 1.5)]


def word_rows(form: Form, measures: Measures) -> list[Row]:
    width, size = measures.width - PADDING, measures.label
    words = [
        row for entry in form.words for row in labelled_rows(entry.word + ":", entry.meaning, width, size)
    ]
    title = [] if measures.compact else text_rows("Words to know", width, size)
    return with_margin_line([*title, *words], PADDING)


def item_rows(item: Item, measures: Measures) -> list[Row]:
    size, indent = measures.size, measures.indent
    question = numbered_rows(item.number, item.problem.question, measures.width, size, REGULAR, indent)
    # In large print a wide figure needs all the width that there is.
    inset = 0 if measures.is_large else indent
    if item.is_example:
        title = text_rows("Example", measures.width, size, BOLD)
        return [*title, *question, Row(6), *indented(_worked(item, measures, measures.width - inset), inset)]
    estimate = [_estimate_line(measures)] if item.asks_estimate else []
    choices = _choice_rows(item.choices, measures) if item.choices else []
    return [
        *question,
        *indented(estimate, indent),
        Row(4 if measures.compact else 6),
        *indented([_work_space(item, measures, measures.width - inset)], inset),
        *indented(choices, indent),
    ]


def _name_and_date(name: str, measures: Measures) -> list[Row]:
    size, width = measures.label, measures.width
    start = typeset("Name", width, size)[0].width + 12
    lines = typeset(name, 0.62 * width - start, measures.size, BOLD)
    drop = 1.55 * size

    def draw(canvas: Canvas, area: Area) -> None:
        blank(canvas, "Name", size, area.x, area.top - drop, 0.62 * width)
        for line in lines[:1]:
            line.draw(canvas, area.x + start, area.top - drop + 1.5 + line.ascent)
        blank(canvas, "Date", size, area.x + 0.67 * width, area.top - drop, 0.33 * width)

    below = Row(6 if measures.compact else 16)
    # A name that is too long for its line has the width of the page.
    return (
        [*text_rows(name, width, measures.size, BOLD), below] if len(lines) > 1 else [Row(drop, draw), below]
    )


def _estimate_line(measures: Measures) -> Row:
    def draw(canvas: Canvas, area: Area) -> None:
        width = min(area.width, 20 * measures.label)
        blank(canvas, "Estimate first:", measures.label, area.x, area.top - area.height + 4, width)

    return Row(2 * measures.label, draw)


def _figure(item: Item, measures: Measures, width: float) -> tuple[Row, float]:
    if not item.problem.figure:
        return Row(0), 0
    return figure_row(item.problem.figure, measures.zoom * measures.figure_scale, width, _TALLEST_FIGURE)


def _work_space(item: Item, measures: Measures, width: float) -> Row:
    """A box with the answer line in its corner. A figure is inside it, where a child can mark it up."""
    figure, figure_width = _figure(item, measures, width - 2 * PADDING)
    is_long = len(answer_of(item.problem)) > _SHORT_ANSWER and not lone_number(answer_of(item.problem))
    answer_width = min(width if is_long else _ANSWER_WIDTH * measures.zoom, width - 2 * PADDING)
    least = 44 * measures.zoom if measures.compact else 64 if item.choices else 92
    room_beside = item.choices is not None or figure_width + answer_width + 3 * PADDING <= width
    height = max(least, figure.height + (2 * PADDING if room_beside else PADDING + 3.2 * measures.label))

    def draw(canvas: Canvas, area: Area) -> None:
        outline(canvas, area)
        figure.draw(canvas, Area(area.x + PADDING, area.top - PADDING, figure_width, figure.height))
        if not item.choices:
            left, baseline = area.x + width - PADDING - answer_width, area.top - area.height + 13
            blank(canvas, "Answer", measures.label, left, baseline, answer_width)

    return Row(height, draw, stretch=(140 if measures.compact else 70) * measures.zoom)


def _choice_rows(choices: Choices, measures: Measures) -> list[Row]:
    """Four, two or one to a line, as their lengths allow. Large print has one."""
    size, width = measures.size, measures.width - measures.indent
    longest = max(line.width for text in choices.texts for line in typeset(text, width, size)) + 3 * size
    fitting = (count for count in (4, 2) if longest * count <= width)
    across = 1 if measures.is_large else next(fitting, 1)
    cells = [
        labelled_rows(f"{letter}.", text, width / across, size)
        for letter, text in zip(LETTERS, choices.texts, strict=False)
    ]
    if across == 1:
        rows = [Row(4), *(row for cell in cells for row in cell)]
        # A problem that runs on must not leave one choice alone on the next page.
        return [side_by_side([rows], width)] if height_of(rows) <= _TALLEST_FIGURE else rows
    lines = (cells[start : start + across] for start in range(0, len(cells), across))
    return [Row(4), *(side_by_side(line, width / across) for line in lines)]


def _worked(item: Item, measures: Measures, width: float) -> list[Row]:
    problem, inner = item.problem, width - PADDING
    figure = [_figure(item, measures, width)[0], Row(8)] if problem.figure else []
    model = (
        [figure_row(problem.key_figure, measures.zoom, inner, _TALLEST_FIGURE)[0], Row(6)]
        if problem.key_figure
        else []
    )
    steps = with_margin_line([*model, *text_rows(problem.solution, inner, measures.size)], PADDING)
    return [*figure, *steps, Row(8), rule(3, 0.7)]
