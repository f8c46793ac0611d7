"""The pupils' sheets and the marker's key. Neither shows who wrote a problem."""

from collections.abc import Sequence

from pipeline.study.design import Sheet
from worksheets.answers import answer_of
from worksheets.export.forms import Form, Item
from worksheets.export.pages import (
    Block,
    Document,
    Frame,
    Page,
    Row,
    flow,
    on_fresh_leaves,
    print_pdf,
    text_rows,
)
from worksheets.export.pupil_rows import Measures, heading_rows, item_rows
from worksheets.export.rows import side_by_side
from worksheets.fonts import BOLD
from worksheets.sheet import DEFAULT_TITLE, Paper, SheetOptions

CREDIT = "Some problems are from ASDiv (Miao, Liang and Su, ACL 2020)."
_KEY_SIZE = 11


def sheets_pdf(sheets: Sequence[Sheet], pupils: Sequence[tuple[str, int]], paper: Paper) -> Document:
    """`pupils` has a name, which may be blank, and a print size for each sheet."""
    runs = [_pages(sheet, *pupil, paper) for sheet, pupil in zip(sheets, pupils, strict=True)]
    return print_pdf(on_fresh_leaves(runs), paper, DEFAULT_TITLE)


def key_pdf(sheets: Sequence[Sheet], paper: Paper) -> Document:
    """Answers alone, since the style of the steps would tell the marker who wrote them."""
    frame = Frame(
        paper, lambda _page, width: [*text_rows("Answers", width, 20, BOLD), Row(10)], CREDIT, columns=2
    )
    blocks = []
    for sheet in sheets:
        rows = text_rows(f"Sheet {sheet.number}", frame.column_width, _KEY_SIZE, BOLD)
        for item in _items(sheet):
            rows += text_rows(f"{item.number}.  {answer_of(item.problem)}", frame.column_width, _KEY_SIZE)
        blocks.append(Block(rows))
    return print_pdf(flow(blocks, frame), paper, "Answers")


def _items(sheet: Sheet) -> tuple[Item, ...]:
    problems = [problem for pair in sheet.pairs for problem in pair.in_order]
    return tuple(Item(number, problem) for number, problem in enumerate(problems, 1))


def _pages(sheet: Sheet, name: str, size: int, paper: Paper) -> list[Page]:
    items = _items(sheet)
    form = Form(
        title=f"{DEFAULT_TITLE} · Sheet {sheet.number}",
        options=SheetOptions(),
        items=items,
        code="",
        name=name,
    )
    frame = Frame(
        paper, lambda page, _width: heading_rows(form, measures, page), f"Sheet {sheet.number} · {CREDIT}"
    )
    measures = Measures(size, frame.column_width)
    blocks = []
    for first, second in zip(items[::2], items[1::2], strict=True):
        rows = [*item_rows(first, measures), Row(16), *item_rows(second, measures), Row(16)]
        blocks.append(Block([*rows, *_preference(first.number, measures)]))
    return flow(blocks, frame)


def _preference(first: int, measures: Measures) -> list[Row]:
    width, size = measures.width / 3, measures.size
    choices = (f"Problem {first}", f"Problem {first + 1}", "Both the same")
    return [
        *text_rows("Which problem did you like better? Circle one.", measures.width, size, BOLD),
        Row(10),
        side_by_side([text_rows(choice, width, size, indent=10) for choice in choices], width),
        Row(14),
    ]
