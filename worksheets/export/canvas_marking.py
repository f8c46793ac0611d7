"""Which of Canvas's types of question suits an answer, and what it should accept."""

import re
from dataclasses import dataclass, field

from worksheets.answers import amounts, answer_of, asks_for_estimate, lone_number
from worksheets.checks.parsing.quantity import Quantity, decimal_places, write_number
from worksheets.choices import Choices, sound_mistakes
from worksheets.export.typeset import one_line
from worksheets.problem import Problem

# Canvas keeps four decimal places of a numeric answer.
_MOST_PLACES = 4


@dataclass(frozen=True)
class Marking:
    """`kind` is Canvas's name for the type of question. Choices are accepted by number, from 1."""

    kind: str
    accepted: list[str] = field(default_factory=list)
    choices: tuple[str, ...] = ()
    hint: str = ""
    warning: str = ""


def canvas_marking(problem: Problem, choices: Choices | None, *, wants_choices: bool) -> Marking:
    """Canvas marks by itself only where it can never mark a right answer wrong, or the teacher is told."""
    answer = answer_of(problem)
    number = lone_number(answer)
    is_numeric = number is not None and _is_bare(number, problem)
    if choices and (wants_choices or not is_numeric):
        return Marking("multiple_choice_question", [str(choices.right + 1)], choices.texts)
    if number and is_numeric:
        unit = f" of {number.unit.plural}" if number.unit else ""
        warning = "has no wrong answers to offer, so children type its number." if wants_choices else ""
        bare = write_number(number.value).replace(",", "")
        return Marking("numerical_question", [bare], hint=f"Type only the number{unit}.", warning=warning)
    if number and number.form in ("fraction", "clock") and not asks_for_estimate(problem):
        accepted = _spellings(number, answer)
        warning = f"is marked right in Canvas only for {', '.join(accepted)}. Look over the other replies."
        return Marking("short_answer_question", accepted, warning=warning)
    return Marking(
        "essay_question", warning="has an answer that Canvas cannot mark, so you will mark it by hand."
    )


def _is_bare(number: Quantity, problem: Problem) -> bool:
    """A whole number or decimal that says it all: not a time, an estimate, or a choice of unit."""
    places = decimal_places(number.value)
    if number.form not in ("whole", "decimal") or number.parts or places is None or places > _MOST_PLACES:
        return False
    tests_the_unit = any(amounts(each.answer) == (number.value,) for each in sound_mistakes(problem))
    allows_others = any(value != number.value for value in amounts(problem.also_accept))
    # In "6 squares" the noun is half of the answer, unless the question has named it.
    noun = re.search("[a-z]{3}", answer_of(problem))
    tests_the_noun = noun and not number.unit and noun[0] not in problem.question.lower()
    return not (tests_the_unit or tests_the_noun or allows_others or asks_for_estimate(problem))


def _spellings(number: Quantity, answer: str) -> list[str]:
    written = re.match(r"[\d/: ]*\d", number.text)
    bare = [written[0]] if written else []
    if number.form == "clock":
        dotless = number.text.replace(".", "")
        # Without a.m. or p.m. it is only half of the answer.
        found = [answer, number.text, dotless, dotless.replace(" ", "")]
    else:
        found = [answer, *bare, write_number(number.value, as_fraction=True), str(number.value)]
    return list(dict.fromkeys(map(one_line, found)))
