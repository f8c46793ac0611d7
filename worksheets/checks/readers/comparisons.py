"""Statements such as "3/4 > 2/3" or "3/4 is greater than 2/3"."""

import re
from dataclasses import dataclass

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Marked, Q
from worksheets.checks.parsing.quantity import Quantity

_RELATIONS = {
    "<": r"<|is (?:less|smaller) than",
    ">": r">|is (?:greater|larger|more) than",
    "=": r"=|is equal to",
    "≠": r"≠|is not equal to",
}
# A number beside a sign or an "of" is part of a calculation.
_LONE_LEFT = rf"(?<![-+×*÷/x] )(?<![-+×*÷/])(?<!of )({Q})"
_LONE_RIGHT = rf"(?=({Q})(?! ?[-+×*÷/]| x | of ))"


@dataclass(frozen=True)
class Claim:
    left: Quantity
    sign: str
    right: Quantity

    @property
    def holds(self) -> bool:
        truth = sign_between(self.left, self.right)
        return truth != "=" if self.sign == "≠" else self.sign == truth

    def is_about(self, first: Quantity, second: Quantity) -> bool:
        return {self.left.value, self.right.value} == {first.value, second.value}


def sign_between(left: Quantity, right: Quantity) -> str:
    return "=" if left.value == right.value else "<" if left.value < right.value else ">"


def claims(text: Marked) -> list[Claim]:
    """Leaves out those that compare two different units."""
    found = (
        Claim(text[left], sign, text[right])
        for sign, words in _RELATIONS.items()
        for left, right in re.findall(rf"{_LONE_LEFT} ?(?:{words}) ?{_LONE_RIGHT}", text.skeleton)
    )
    return [claim for claim in found if len({claim.left.unit, claim.right.unit} - {None}) < 2]


def untrue_claims(case: Case) -> list[str]:
    """Equations are left to the arithmetic check, which knows about rounding and labels."""
    wrong = (claim for claim in claims(case.solution) if claim.sign != "=" and not claim.holds)
    return list(dict.fromkeys(f"{c.left.text} {c.sign} {c.right.text} is not true." for c in wrong))
