"""Right arithmetic that answers another question. Only wording with one reading is judged."""

import re
from fractions import Fraction

from worksheets.checks.case import Case
from worksheets.checks.parsing.expressions import signs_in
from worksheets.checks.parsing.units import UNIT_WORD, UNITS

_ASKED_UNIT = re.compile(rf"how many (?:more |fewer |total )?({UNIT_WORD})\b")
_ASKED_MEASURE = re.compile(
    r"(?:what is|what's|find|what will be) (?:the|its) (?:total )?(area|perimeter|volume)\b"
)
_ASKS_FOR_LEFTOVERS = re.compile(r"how many (?:\w+ ){0,4}(?:left over|leftover)")
_ASKS_FOR_FULL_GROUPS = re.compile(
    r"how many (?:full|complete|whole) |(?:fill|filled) completely|completely (?:fill|full)"
)
_ASKS_FOR_ENOUGH = re.compile(
    r"how many \w+(?: \w+)? (?:(?:are|will be) needed|(?:do|does|will) [\w. ]{1,25} need)\b"
)
_ASKS_SOMETHING_ELSE = re.compile(r"\b(?:more|extra|last|left|full|fill|each|equal|add|remove|take)")


def misread_question(case: Case) -> str | None:
    """Why the answer is not what was asked for, or None."""
    if len(case.answers) != 1 or len(re.findall(r"\b(?:how|what|which)\b", case.asked)) != 1:
        return None
    return _wrong_unit(case) or _wrong_use_of_remainder(case) or _wrong_measure(case)


def _wrong_unit(case: Case) -> str | None:
    answer, match = case.answers[0], _ASKED_UNIT.search(case.asked)
    if (
        not match
        or not answer.unit
        or answer.parts
        or answer.is_money
        or re.search(rf"{match[1]} (?:and|or) ", case.asked)
    ):
        return None
    wanted = UNITS[match[1]]
    if wanted.dimension == answer.unit.dimension and wanted != answer.unit:
        return f"The question asks for {wanted.plural}, but the answer is in {answer.unit.plural}."
    return None


def _wrong_use_of_remainder(case: Case) -> str | None:
    divisions = [step.division for step in case.calculations if step.division]
    if len(divisions) != 1 or any(step.status == "unread" for step in case.steps):
        return None
    quotient, remainder, answer = divisions[0].quotient, divisions[0].remainder, case.answers[0].value
    if not remainder or answer not in (quotient, quotient + 1):
        return None
    if not case.calculations[-1].division:
        return None
    if _ASKS_FOR_LEFTOVERS.search(case.asked):
        if answer != remainder:
            return f"The question asks how many are left over, which is {remainder}, not {answer}."
    elif _ASKS_FOR_FULL_GROUPS.search(case.asked) and "need" not in case.asked:
        if answer > quotient:
            return f"The question asks for full groups. There are {quotient}, not {answer}."
    elif (
        answer == quotient
        and _ASKS_FOR_ENOUGH.search(case.asked)
        and not _ASKS_SOMETHING_ELSE.search(case.asked)
    ):
        return (
            f"{quotient} would not be enough, since there is a remainder. "
            f"The answer should round up to {quotient + 1}."
        )
    return None


def _wrong_measure(case: Case) -> str | None:
    asked = _ASKED_MEASURE.search(case.asked)
    if not asked or case.figure:
        return None
    answer, measure = case.answers[0], asked[1]
    if (
        measure != "perimeter"
        and answer.unit
        and answer.unit.dimension.endswith("length")
        and not answer.after.startswith(("squared", "cubed"))
    ):
        kind = "square" if measure == "area" else "cubic"
        return f"The {measure} is measured in {kind} {answer.unit.plural}, not {answer.unit.plural}."
    if measure == "perimeter" and answer.after.startswith(("square", "cubic")):
        return "A perimeter is a length, so its unit is not square or cubic."
    return _mixed_up_on_a_rectangle(case, measure, answer.value)


def _mixed_up_on_a_rectangle(case: Case, measure: str, answer: Fraction) -> str | None:
    sides = [
        number.value for number in case.given if number.unit and number.unit.dimension.endswith("length")
    ]
    if (
        len(sides) != 2
        or len(case.given) != 2
        or not re.search(r"rectang|\bwide\b|\bwidth\b", case.story)
        or re.search("triang|longer|shorter|wider|twice|more|less", case.story)
    ):
        return None
    perimeter, area = 2 * sum(sides), sides[0] * sides[1]
    if (
        measure == "perimeter"
        and "area" not in case.story
        and answer != perimeter
        and answer in (area, sum(sides))
    ):
        return "The question asks for the perimeter, but the steps do not add all four sides."
    if (
        measure == "area"
        and "perimeter" not in case.story
        and answer != area
        and any("+" in signs_in(step.tree) for step in case.calculations if step.tree)
        and answer in (perimeter, sum(sides))
    ):
        return "The question asks for the area, but the steps add the sides."
    return None
