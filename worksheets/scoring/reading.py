"""The one form in which the filter reads a problem, in training and in the app."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

_CODE = re.compile(r"\d\.[A-Z]+\.\d+", re.IGNORECASE)
# The labelled solutions were typed on a keyboard; our printer's signs must not look foreign to the filter.
_KEYBOARD_SIGNS = str.maketrans({"×": "x", "*": "x", "−": "-", "’": "'"})


def letterless_codes(standards: Iterable[str]) -> tuple[str, ...]:
    """`4.ce.2k` becomes `4.CE.2`: the labelled data does not say which lettered item a problem was for."""
    return tuple(sorted({code.upper() for text in standards for code in _CODE.findall(text)}))


def group_of(standards: Iterable[str]) -> str:
    """The name of a standard, or combination of standards, whose problems share weights and a cut-off."""
    return "+".join(letterless_codes(standards))


def _tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in text.translate(_KEYBOARD_SIGNS).splitlines())
    return "\n".join(line for line in lines if line)


@dataclass(frozen=True)
class Reading:
    codes: tuple[str, ...]
    question: str
    solution: str

    @classmethod
    def of(cls, standards: Iterable[str], question: str, solution: str) -> "Reading":
        return cls(letterless_codes(standards), _tidy(question), _tidy(solution))

    @property
    def group(self) -> str:
        return group_of(self.codes)

    @property
    def parts(self) -> tuple[str, str, str]:
        """Header, question and solution, which the encoder reads as one text."""
        return (
            f"Standards: {', '.join(self.codes)}\n",
            f"Question: {self.question}\n",
            f"Solution:\n{self.solution}",
        )
