"""Comparing a final answer with the word or the number that a reader expects."""

import re
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction

from worksheets.checks.case import Case
from worksheets.checks.parsing.quantity import write_number
from worksheets.checks.readers import Reading
from worksheets.checks.readers.data_values import write_values
from worksheets.checks.readers.written_amounts import in_digits, only

# What a reader expects, in words, and whether the final answer agrees.
Judgement = tuple[str, bool | None]
UNSURE: Judgement = ("", None)


def words_among(text: str, words: Iterable[str]) -> list[str]:
    """Those that the text has, singular or plural, in its order. A longer one hides any that it contains."""
    return re.findall(rf"\b({'|'.join(sorted(words, key=len, reverse=True))})s?\b", text.lower())


def names_it(case: Case, expected: str, options: Iterable[str]) -> bool | None:
    """None where the answer names no option, or the right one among others, as in "acute, not obtuse"."""
    named = set(words_among(case.final.text, options))
    return named == {expected} if len(named) == 1 or (named and expected not in named) else None


def expect_word(
    case: Case, asks: str, expected: str, options: Iterable[str], faults: Sequence[str] = ()
) -> Reading:
    return Reading(asks, expected=expected, agrees=names_it(case, expected, options), faults=faults)


def expect_letters(case: Case, asks: str, expected: Sequence[str], options: Iterable[str]) -> Reading:
    named = set(re.findall(r"\b[A-Z]{1,2}\b", case.final.text)) & set(options)
    agrees = named == set(expected) if len(named) == len(expected) else None
    return Reading(asks, expected=" and ".join(expected), agrees=agrees)


def expect_number(
    case: Case, asks: str, expected: Fraction | int, unit: str = "", faults: Sequence[str] = ()
) -> Reading:
    """An answer in another unit may be a true conversion, so it is not judged."""
    answer = case.answers[0] if len(case.answers) == 1 else None
    agrees = answer.value == expected if answer else None
    if answer and unit and answer.unit and answer.unit.name != unit:
        agrees = False if agrees else None
    written = write_number(Fraction(expected), as_fraction=True)
    return Reading(asks, expected=written, agrees=agrees, faults=faults)


def answer_is(case: Case, value: Fraction) -> bool | None:
    """None unless the final answer has one number."""
    answer = only(in_digits(case.final))
    return answer.value == value if answer else None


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


def expect_values(case: Case, *values: int | Fraction, as_fraction: bool = False) -> Reading:
    return Reading(
        expected=write_values(*values, as_fraction=as_fraction), agrees=answers_with(case, *values)
    )


def all_agree(verdicts: Collection[bool | None]) -> bool | None:
    """For an answer in several parts. One wrong part settles it, even if another cannot be judged."""
    if False in verdicts:
        return False
    return True if verdicts and all(verdicts) else None
