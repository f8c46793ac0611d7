"""The pages that a child gets: a practice sheet, a half-page exit ticket, or a tutor's sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportlab.pdfgen.canvas import Canvas

from worksheets.export.answer_key import entry_block
from worksheets.export.forms import FOR_PARENTS, Form, Item, forms_of, sheet_warnings
from worksheets.export.key_entries import key_entries
from worksheets.export.pages import (
    PAGE_SIZES,
    Area,
    Block,
    Document,
    Frame,
    Page,
    Row,
    flow,
    on_fresh_leaves,
    print_pdf,
    rule,
    text_rows,
)
from worksheets.export.pupil_rows import Measures, heading_rows, item_rows, word_rows
from worksheets.fonts import BOLD
from worksheets.sheet import NORMAL_PRINT, Paper, Worksheet

# What a ticket's type and figures may shrink to before it takes a whole page. Large print never shrinks.
_TICKET_SCALES = ((1, 1), (1, 0.85), (0.92, 0.8), (0.92, 0.7))


def sheet_pdf(sheet: Worksheet) -> Document:
    forms = forms_of(sheet)
    runs = runs_of(forms, sheet.paper, fill_page=True)
    return print_pdf(on_fresh_leaves(runs), sheet.paper, sheet.title, sheet_warnings(forms))


def runs_of(forms: Sequence[Form], paper: Paper, *, fill_page: bool = False) -> Iterator[list[Page]]:
    """The pages, in runs that each need a fresh leaf. With `fill_page`, a lone ticket is printed twice."""
    waiting: list[Page] = []
    for form in forms:
        ticket = _ticket(form, paper) if form.options.kind == "exit-ticket" else None
        if ticket:
            waiting.append(ticket)
        if len(waiting) == 2 or (waiting and not ticket):
            yield [_two_up(waiting * 2 if fill_page else waiting, paper)]
            waiting = []
        if not ticket:
            yield _whole_pages(form, paper)
        if form.options.kind == "tutor":
            yield _parent_pages(form, paper)
    if waiting:
        yield [_two_up(waiting * 2 if fill_page else waiting, paper)]


def _whole_pages(form: Form, paper: Paper) -> list[Page]:
    first, *rest = _pages(form, paper)
    if form.options.kind == "exit-ticket":
        whose = form.name or (form.letter and f"form {form.letter}")
        which = f"The ticket for {whose}" if whose else "The exit ticket"
        warning = f"{which} does not fit on half a sheet, so it has a whole one. Try fewer problems."
        first = replace(first, warnings=(*first.warnings, warning))
    return [first, *rest]


def _ticket(form: Form, paper: Paper) -> Page | None:
    is_large = form.options.print_size > NORMAL_PRINT
    for scale, figure_scale in _TICKET_SCALES[: 1 if is_large else None]:
        pages = _pages(form, paper, half=True, scale=scale, figure_scale=figure_scale)
        if len(pages) == 1:
            return pages[0]
    return None


def _pages(
    form: Form, paper: Paper, *, half: bool = False, scale: float = 1, figure_scale: float = 1
) -> list[Page]:
    def heading(page: int, width: float) -> list[Row]:
        return heading_rows(form, measures, page)

    frame = Frame(paper, heading, form.full_title, form.code, gap=8 if half else 16, half=half)
    measures = Measures(form.options.print_size * scale, frame.column_width, half, figure_scale)

    def block(item: Item) -> Block:
        def smaller(by: float) -> list[Row]:
            if measures.is_large:
                return item_rows(item, replace(measures, figure_scale=max(by, 1 / measures.zoom)))
            return item_rows(item, replace(measures, size=measures.size * by))

        warning = f"{form.where(item)} is too long to keep in one piece on the worksheet."
        return Block(item_rows(item, measures), None if half else smaller, warning)

    words = [Block(word_rows(form, measures))] if form.words else []
    return flow([*words, *map(block, form.items)], frame)


def _two_up(tickets: Sequence[Page], paper: Paper) -> Page:
    width, height = PAGE_SIZES[paper]

    def cut_line(canvas: Canvas, area: Area) -> None:
        canvas.saveState()
        canvas.setDash(5, 4)
        canvas.setLineWidth(0.6)
        canvas.line(0, area.top, width, area.top)
        canvas.restoreState()

    parts = [
        (replace(area, top=area.top - place * height / 2), rows)
        for place, ticket in enumerate(tickets[:2])
        for area, rows in ticket.parts
    ]
    return Page((*parts, (Area(0, height / 2, width, 0), [Row(0, cut_line)])))


def _parent_pages(form: Form, paper: Paper) -> list[Page]:
    title = f"For the family of {form.name}" if form.name else "For the family"

    def heading(page: int, width: float) -> list[Row]:
        if page:
            return [*text_rows(title, width, 12, BOLD), rule(18, 0.7)]
        return [
            *text_rows(title, width, 22, BOLD),
            *text_rows(f"Answers and steps for {form.full_title}", width, 13),
            Row(4),
            *text_rows(FOR_PARENTS, width, 10.5),
            rule(20, 1.5),
        ]

    frame = Frame(paper, heading, form.full_title, form.code, columns=2, gap=18)
    return flow(
        [entry_block(entry, frame.column_width, 10, "family's page") for entry in key_entries(form)], frame
    )
