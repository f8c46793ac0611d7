"""Finding a figure's labels in a question and in its answer."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Marked, mark_numbers
from worksheets.checks.parsing.quantity import Quantity
from worksheets.checks.parsing.typography import normalise
from worksheets.checks.readers.data_values import amounts_in

# A label is replaced by one Braille sign, so that "Day 3" is no number and "Mr. Mime" ends no sentence.
_FIRST_LABEL = 0x2801
LABEL = r"[\u2801-\u281a]"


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
        return self.question.last_sentence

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
