"""A sheet as a review game: the spreadsheet that Blooket imports."""

import csv
import io

from worksheets.choices import LETTERS, choices_for
from worksheets.errors import EdumathError
from worksheets.export.forms import doubts, forms_of
from worksheets.export.pages import Document
from worksheets.export.typeset import one_line
from worksheets.figures import describe
from worksheets.sheet import Worksheet

# As in Blooket's template, line breaks included.
_TITLE = "Blooket\nImport Template"
_COLUMNS = (
    "Question #",
    "Question Text",
    "Answer 1",
    "Answer 2",
    "Answer 3\n(Optional)",
    "Answer 4\n(Optional)",
    "Time Limit (sec)\n(Max: 300 seconds)",
    "Correct Answer(s)\n(Only include Answer #)",
)
_SECONDS = 180
# It keeps a spreadsheet from running a cell as a formula. The usual apostrophe would show in the game.
_WORD_JOINER = "\u2060"


def blooket_csv(sheet: Worksheet) -> Document:
    form, *retake = forms_of(sheet)
    warnings = list(doubts([form]))
    if retake:
        warnings.append("The game has form A only, so that form B stays unseen.")
    rows: list[list[str | int]] = []
    offered = choices_for([item.problem for item in form.items], need_mistakes=False)
    for item, choices in zip(form.items, offered, strict=True):
        if not choices:
            warnings.append(
                f"{form.where(item)} is left out: a game needs wrong answers, and it has none to offer."
            )
            continue
        question = item.problem.question
        if item.problem.figure:
            question = f"[Picture: {describe(item.problem.figure)}] {question}"
            warnings.append(
                f"{form.where(item)} has its picture put into words, since a Blooket file holds no pictures."
            )
        answers = [*choices.texts, "", ""][: len(LETTERS)]
        rows.append([len(rows) + 1, *map(_cell, [question, *answers]), _SECONDS, choices.right + 1])
    if not rows:
        raise EdumathError(
            "A Blooket game needs wrong answers to choose from, and none of these problems has any. "
            "Write new problems, or save these as a PDF or a Word file."
        )
    output = io.StringIO()
    csv.writer(output).writerows([[_TITLE, *[""] * (len(_COLUMNS) - 1)], _COLUMNS, *rows])
    return Document(output.getvalue().encode(), warnings=tuple(warnings))


def _cell(text: str) -> str:
    text = one_line(text)
    return _WORD_JOINER + text if text.startswith(("=", "+", "-", "@")) else text
