"""Several days' sheets as one print job, and their keys as another."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.export.answer_key import keys_of
from worksheets.export.forms import forms_of, key_warnings, sheet_warnings
from worksheets.export.pages import Document, on_fresh_leaves, print_pdf
from worksheets.export.pupil_sheet import runs_of
from worksheets.sheet import Worksheet

WEEK_TITLE = "Spiral Review"


def week_pdf(days: Sequence[Worksheet], first: int | None = None) -> Document:
    """With `first`, only that many of each day's problems. The codes stay, since the same key serves."""
    paper, runs, warnings = days[0].paper, [], []
    for day in days:
        forms = [replace(form, items=form.items[:first]) for form in forms_of(day)]
        runs += list(runs_of(forms, paper, fill_page=True))
        warnings += [f"{day.title}: {warning}" for warning in sheet_warnings(forms)]
    return print_pdf(on_fresh_leaves(runs), paper, WEEK_TITLE, warnings)


def week_key_pdf(days: Sequence[Worksheet]) -> Document:
    paper, pages, warnings = days[0].paper, [], []
    for day in days:
        forms = forms_of(day)
        pages += keys_of(forms, paper)
        warnings += [f"{day.title}: {warning}" for warning in key_warnings(forms)]
    return print_pdf(pages, paper, f"Answer Key: {WEEK_TITLE}", warnings)
