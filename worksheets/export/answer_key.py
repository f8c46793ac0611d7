"""The teacher's pages: each answer first, for marking, then the question, its steps and its standard."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from worksheets.export.forms import Form, forms_of, key_warnings
from worksheets.export.key_entries import KeyEntry, key_entries
from worksheets.export.pages import (
    Block,
    Document,
    Frame,
    Page,
    Row,
    flow,
    numbered_rows,
    print_pdf,
    rule,
    text_rows,
)
from worksheets.export.rows import figure_row, indented, labelled_rows, with_margin_line
from worksheets.fonts import BOLD, REGULAR
from worksheets.sheet import Paper, Worksheet

_INDENT = 25
_STEP_INDENT = 9
_FIGURE_SCALE, _FIGURE_HEIGHT = 0.65, 150
_MODEL_SCALE = 1
_FEWEST_TO_LIST = 4


def key_pdf(sheet: Worksheet) -> Document:
    forms = forms_of(sheet)
    return print_pdf(
        keys_of(forms, sheet.paper), sheet.paper, f"Answer Key: {sheet.title}", key_warnings(forms)
    )


def keys_of(forms: Sequence[Form], paper: Paper) -> list[Page]:
    return [
        page for form in forms for page in key_pages(key_entries(form), paper, form.full_title, form.code)
    ]


def key_pages(entries: Sequence[KeyEntry], paper: Paper, title: str, code: str, who: str = "") -> list[Page]:
    """A key that runs past one page starts with its answers alone, so that marking needs no page turned."""
    frame = Frame(paper, partial(_heading, title, code), f"Answer Key: {title}", code, columns=2, gap=18)
    width = frame.column_width
    names = [Block([*text_rows(f"For {who}", width, 11), rule(6, 0.7)])] if who else []
    blocks = [entry_block(entry, width, 10, "answer key") for entry in entries]
    pages = flow([*names, *blocks], frame)
    if len(pages) == 1 or len(entries) < _FEWEST_TO_LIST:
        return pages
    answers = [row for entry in entries for row in (*_answer_rows(entry, width, 10, REGULAR), Row(4))]
    return flow([*names, Block([*answers, rule(6, 0.7)]), *blocks], frame)


def entry_block(entry: KeyEntry, width: float, size: float, where: str) -> Block:
    return Block(
        _entry_rows(entry, width, size),
        lambda scale: _entry_rows(entry, width, size * scale),
        f"Problem {entry.number} is too long to keep in one piece on the {where}.",
    )


def _heading(title: str, code: str, page: int, width: float) -> list[Row]:
    if page:
        return [*text_rows("Answer Key", width, 12, BOLD), rule(18, 0.7)]
    return [
        *text_rows("Answer Key", width, 22, BOLD),
        *text_rows(f"{title} · Code {code}", width, 13),
        rule(20, 1.5),
    ]


def _answer_rows(entry: KeyEntry, width: float, size: float, font: str) -> list[Row]:
    return [
        *numbered_rows(entry.number, entry.answer, width, 1.2 * size, font, _INDENT),
        *text_rows("\n".join(entry.exceptions), width, size, font, _INDENT),
    ]


def _entry_rows(entry: KeyEntry, width: float, size: float) -> list[Row]:
    inner = width - _INDENT
    watch_for = [
        row
        for answer, cause in entry.watch_for
        for row in labelled_rows(f"{answer or 'Slip'}:", cause, inner, 0.9 * size)
    ]
    details = [
        *text_rows(entry.also_accept, inner, 0.9 * size, BOLD),
        Row(2),
        *text_rows(entry.question, inner, size),
        *_figure(entry.figure, _FIGURE_SCALE * size / 10, inner),
        Row(4),
        *with_margin_line(text_rows(entry.steps, inner - _STEP_INDENT, size), _STEP_INDENT),
        *_figure(entry.model, _MODEL_SCALE * size / 10, inner),
        Row(4),
        *([*text_rows("Watch for", inner, 0.9 * size), *watch_for, Row(2)] if watch_for else []),
        *text_rows(entry.standards, inner, 8.5),
    ]
    return [*_answer_rows(entry, width, size, BOLD), *indented(details, _INDENT)]


def _figure(figure: Mapping[str, Any] | None, scale: float, width: float) -> list[Row]:
    if not figure:
        return []
    return [Row(4), figure_row(figure, scale, width, _FIGURE_HEIGHT * scale / _FIGURE_SCALE)[0]]
