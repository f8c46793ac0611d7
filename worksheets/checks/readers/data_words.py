"""What the readers of graphs, data sets, chance and patterns have in common."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Marked, Q, mark_numbers
from worksheets.checks.parsing.quantity import Quantity, write_number
from worksheets.checks.parsing.typography import normalise

# A label is replaced by one Braille sign, so that "Day 3" is no number and "Mr. Mime" ends no sentence.
_FIRST_LABEL = 0x2801
LABEL = r"[\u2801-\u281a]"
_IN_A_NAME = re.compile(rf"[a-z] [A-Z][\w.]*[ -]{Q}(?! more| fewer)|{Q}(?:ers|D)\b")
_LIST = re.compile(rf"{Q}(?:, {Q})+(?:,? and {Q})?")


@dataclass(frozen=True)
class Labelled:
    """A question in which the figure's labels are marked, as its numbers are."""

    names: Sequence[str]
    question: Marked
    final: str

    @classmethod
    def of(cls, case: Case, names: Iterable[str]) -> "Labelled":
        known = list(dict.fromkeys(names))[:26]
        return cls(known, mark_numbers(_marked(case.question.text, known)), _marked(case.final.text, known))

    @property
    def asked(self) -> str:
        return self.question.sentences[-1] if self.question.sentences else ""

    def labels(self, text: str) -> list[str]:
        places = (ord(mark) - _FIRST_LABEL for mark in re.findall(LABEL, text))
        return [self.names[place] for place in places if place < len(self.names)]

    def numbers(self, text: str) -> list[Quantity]:
        return amounts_in(self.question, text)

    def answers_with(self, names: Sequence[str], *, in_order: bool = False) -> bool | None:
        given = self.labels(self.final)
        if not given or re.search(r"\b(?:not|than|but|except)\b", self.final):
            return None
        return given == list(names) if in_order else sorted(given) == sorted(names)


def _marked(text: str, names: Sequence[str]) -> str:
    marks = {normalise(name): chr(_FIRST_LABEL + place) for place, name in enumerate(names) if name.strip()}
    longest_first = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", lambda name: marks[name[0]], text) if marks else text


def amounts_in(question: Marked, part: str | None = None) -> list[Quantity]:
    """The numbers in digits, apart from those in a name such as Formula 1 or the 49ers."""
    in_names = "".join(_IN_A_NAME.findall(question.skeleton))
    marks = re.findall(Q, question.skeleton if part is None else part)
    return [question[mark] for mark in marks if mark not in in_names and not question[mark].spelled]


def as_numbers(values: Iterable[int | Fraction]) -> list[Quantity]:
    return [Quantity(write_number(Fraction(value)), Fraction(value)) for value in values]


def only_list(question: Marked) -> list[Quantity]:
    """The three or more numbers that the question lists, if it has just one such list."""
    lists = [found for text in _LIST.findall(question.skeleton) if len(found := question.within(text)) > 2]
    return lists[0] if len(lists) == 1 else []


def cell_value(cell: str) -> Fraction | None:
    marked = mark_numbers(cell)
    return marked.quantities[0].value if re.fullmatch(Q, marked.skeleton) else None


def table_of(case: Case) -> list[list[str]]:
    """The rows of the figure, if it is a table of two columns."""
    figure = case.figure or {}
    return figure["rows"] if figure.get("kind") == "table" and len(figure["headings"]) == 2 else []


def answers_with(case: Case, *values: int | Fraction) -> bool | None:
    """None where the answer has other numbers too, and may be a whole sentence."""
    given = [number.value for number in case.answers]
    if given == list(values):
        return True
    return (
        False
        if len(given) == len(values)
        or (given and not re.search(r"[a-z]{2} \$?\d", case.final.text.replace("and ", "")))
        else None
    )


def written(*values: int | Fraction, as_fraction: bool = False) -> str:
    return ", ".join(write_number(Fraction(value), as_fraction=as_fraction) for value in values)
