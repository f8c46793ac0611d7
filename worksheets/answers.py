"""Reading a printed answer: what it is worth, whether another says the same, and what kind of thing it is."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile

from worksheets.checks.amounts import same_amount
from worksheets.checks.final import final_answer
from worksheets.checks.parsing.marking import MARK, Marked, Q, mark_numbers
from worksheets.checks.parsing.quantity import Quantity, TooBigError
from worksheets.problem import Problem

_SIGN = re.compile(r"[-+×÷=≠<>≤≥()]")
_POWER = re.compile("square|cubic")
_TERM = rf"({Q}|[a-z]|[□?])"
_EQUATION = re.compile(rf"{_TERM}([-+×÷]){_TERM}={_TERM}")
_CALCULATION = re.compile(rf"({Q}) ?([-+×÷]) ?({Q})[^\n]*= ?({Q})")
_RANGE = re.compile(rf"(?:from|between) ({Q}) (?:to|through|and) ({Q})")
_ASKS_FOR_ESTIMATE = re.compile(r"(?i)\bestimat|\babout how\b|\bround(?:ed|ing)?\b[^.?]*\bnearest\b")
_IS_NOT_CALCULATING = re.compile(
    r"(?i)\b(?:a|the|this) pattern\b|\b(?:standard|expanded) form\b|\bis (?:the )?missing\b"
)
_NUMBER_AND_NOUN = re.compile(r"([\d,./ ]*\d) ([^\d.]+)")
_LEFT_DANGLING = {"of", "for", "the", "a", "an", "in", "on", "with", "and"}
_LARGEST_FACT = 12


def answer_of(problem: Problem) -> str:
    """Empty if a hand-typed problem states none."""
    return problem.answer.strip() or final_answer(problem.solution)


def amounts(text: str) -> tuple[Fraction, ...]:
    return tuple(quantity.value for quantity in _read(text).quantities)


def lone_number(answer: str) -> Quantity | None:
    """The number of "$4.50", "3/4 cup" or "7 vans". None for words, lists, remainders and equations."""
    marked = _read(answer)
    if len(marked.quantities) == 1 and re.fullmatch(rf"{Q}(?:[ °][^\d=<>≠+×÷,;]*)?", marked.skeleton):
        (number,) = marked.quantities
        return None if number.spelled else number
    return None


def same_answer(first: str, second: str) -> bool:
    """Whether a child who gives one has given the other: 2/4 and 1/2 cup, but not feet and square feet."""
    one, other = _read(first), _read(second)
    if _words(one.text) == _words(other.text) and _signs(one) == _signs(other) and not one.quantities:
        return True
    if _fact(one) and _fact(other):
        return _fact(one) == _fact(other)
    have_units = all(re.search("[a-z]", each) for each in (first, second))
    if have_units and _POWER.findall(first) != _POWER.findall(second):
        return False
    if not one.quantities or len(one.quantities) != len(other.quantities) or _signs(one) != _signs(other):
        return False
    fewer, more = sorted((set(_words(each.skeleton)) for each in (one, other)), key=len)
    return fewer <= more and all(map(_same_quantity, one.quantities, other.quantities))


def is_accepted(answer: str, problem: Problem) -> bool:
    """Whether the key, or its note of what else is right, allows this answer."""
    if same_answer(answer, answer_of(problem)):
        return True
    given, note = _read(answer), _read(problem.also_accept)
    if len(given.quantities) != 1:
        return bool(re.search(rf"(?i)(?<![\w/]){re.escape(given.text)}(?![\w/])", note.text))
    (number,) = given.quantities
    return any(_same_quantity(number, other) for other in note.quantities) or any(
        note[low].value <= number.value <= note[high].value for low, high in _RANGE.findall(note.skeleton)
    )


def shared_answer(answers: Sequence[str]) -> str | None:
    """What is left when the nouns differ: "3 yards" from "3 yards of cord" and "3 yards of ribbon".

    None if that would lose a number, or everything.
    """
    if len(set(answers)) == 1:
        return answers[0]
    columns = zip(*(answer.split() for answer in answers), strict=False)
    words = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    while words and words[-1] in _LEFT_DANGLING:
        words.pop()
    shared = " ".join(words)
    return shared if amounts(shared) and all(amounts(each) == amounts(shared) for each in answers) else None


def without_noun(answer: str, key: str) -> str:
    """Just "386" for "386 passes", where the key counts passes too."""
    ours, theirs = (_NUMBER_AND_NOUN.fullmatch(text) for text in (answer, key))
    return ours[1] if ours and theirs and _words(ours[2]) == _words(theirs[2]) else answer


def asks_for_estimate(problem: Problem) -> bool:
    return bool(_ASKS_FOR_ESTIMATE.search(problem.question))


def is_worth_estimating(problem: Problem) -> bool:
    """The answer is one number that is worked out, from numbers that a child would round."""
    answer = lone_number(answer_of(problem))
    if not answer or answer.form == "clock" or asks_for_estimate(problem):
        return False
    if _IS_NOT_CALCULATING.search(problem.question):
        return False
    steps = _read(problem.solution)
    found = [(steps[a], sign, steps[b], steps[c]) for a, sign, b, c in _CALCULATION.findall(steps.skeleton)]
    if not found or any(each.form == "clock" for each in steps.quantities):
        return False
    # A quotient may be rounded up, but a remainder, or what is needed to make it up, cannot be estimated.
    last = found[-1][3].value
    has_remainder = re.search(rf"R ?{Q}", steps.skeleton)
    if has_remainder and (found[-1][1] != "÷" or not 0 <= answer.value - last <= 1):
        return False
    return any(not _needs_no_rounding(first, sign, second) for first, sign, second, _ in found)


def _needs_no_rounding(first: Quantity, sign: str, second: Quantity) -> bool:
    if "fraction" in (first.form, second.form):
        are_like_parts = all(each.value < 1 for each in (first, second)) and first.bottom == second.bottom
        return sign not in "+-" or are_like_parts
    if sign in "×÷" and {first.value, second.value} & {10, 100, 1000}:
        return True
    if first.value.denominator > 1 or second.value.denominator > 1:
        return False
    if sign == "÷":
        return second.value <= _LARGEST_FACT and first.value <= second.value * _LARGEST_FACT
    return max(first.value, second.value) <= (_LARGEST_FACT if sign == "×" else 20)


@lru_cache(maxsize=4096)
def _read(text: str) -> Marked:
    try:
        return mark_numbers(text)
    except TooBigError:
        return Marked(text, MARK.sub("", text), ())


def _same_quantity(first: Quantity, second: Quantity) -> bool:
    if first.unit and second.unit and first.unit.dimension != second.unit.dimension:
        return False
    return same_amount(first, second)


def _words(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", text.casefold())
    return [word.removesuffix("s") for word in words if word not in ("a", "an", "the", "about")]


def _signs(marked: Marked) -> list[str]:
    return _SIGN.findall(marked.skeleton)


def _fact(marked: Marked) -> tuple[bool, list[str], str] | None:
    """What n × 4 = 20, 4 × n = 20 and 20 ÷ 4 = n have in common: the operation, the parts and the whole."""
    sides = marked.skeleton.replace(" ", "").split("=")
    match = _EQUATION.fullmatch("=".join(sorted(sides, key=len, reverse=True)))
    if not match:
        return None
    first, sign, second, result = (
        str(marked[each].value) if MARK.match(each) else each for each in match.groups()
    )
    whole, *parts = (result, first, second) if sign in "+×" else (first, second, result)
    return sign in "+-", sorted(parts), whole
