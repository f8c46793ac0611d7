"""Catches what small models write when they lose the thread. It cannot tell whether a story is believable."""

import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from worksheets.checks.case import Case
from worksheets.checks.parsing.expressions import Branch, Tree
from worksheets.checks.parsing.marking import Marked
from worksheets.checks.parsing.quantity import Quantity
from worksheets.checks.results import Reporter
from worksheets.checks.word_lists import word_list
from worksheets.problem import CheckResult

_report = Reporter("sense")
_SCAFFOLDING = re.compile(
    r"(?im)(?:^|[.?] )(?:solution|answer|question|word problem|user|assistant) ?:|<\|\w+\|>|\bas an ai\b"
)
_GIVES_AWAY = re.compile(r"\b(?:the|final) answer is\b")
_GIVEN_AWAY = "The question gives its answer away."
# The same few words four times running. Numbers may repeat, as the sides of a shape do.
_STUTTER = re.compile(r"(?<!\S)((?:[a-z']+ ){1,12}?)\1{3}")


def check_sense(case: Case, *, needs_calculation: bool = True) -> CheckResult:
    """A question about a shape may have no numbers, and one that compares has its answer among them."""
    fault = _no_problem(case) or _loop(case) or _part_of_a_person(case)
    if _GIVES_AWAY.search(case.story):
        fault = fault or _GIVEN_AWAY
    if needs_calculation:
        fault = fault or _nothing_to_work_out(case)
    if fault:
        return _report.fails(fault)
    return _report.passes("It asks a question, and does not ramble or give its answer away.")


def _no_problem(case: Case) -> str | None:
    if not case.asked:
        return "It does not ask a question."
    if _SCAFFOLDING.search(case.question.text, 1):
        return "The question has a solution or another problem mixed into it."
    return None


def _loop(case: Case) -> str | None:
    for name, marked, most in (("question", case.question, 1), ("solution", case.solution, 2)):
        sentences = Counter(_long_sentences(marked))
        # A sentence may lead in to each step of a pattern; one with numbers in it has no reason to return.
        returns = any(
            count > most and (name == "question" or re.search(r"\d.*\d", text))
            for (text, _), count in sentences.items()
        )
        if returns or _STUTTER.search(" ".join(re.findall(r"[^\s.,!?]+", marked.text.lower())) + " "):
            return f"The {name} says the same thing over and over."
    return None


def _long_sentences(marked: Marked) -> Iterator[tuple[str, tuple[Fraction, ...]]]:
    """Each with its ordinals, since a skeleton has "nth day" for the 1st day and for the 4th alike."""
    ordinals = (number.value for number in marked.quantities if number.form == "ordinal")
    for sentence in marked.sentences:
        own = tuple(islice(ordinals, len(re.findall(r"\bnth\b", sentence))))
        if sentence.count(" ") > 3:
            yield marked.restore(sentence), own


def _nothing_to_work_out(case: Case) -> str | None:
    if not case.given and not re.search(r"dozen|twice|double|week|pair", case.story):
        return "The question has no numbers to work with."
    worked = [step for step in case.question_steps if step.kind == "calculation" and step.status == "right"]
    answers = {answer.value for answer in case.answers}
    if any(step.results[-1].value in answers for step in worked if step.results):
        return _GIVEN_AWAY
    if (
        answers
        and answers <= case.given_values
        and case.calculations
        and all(_changes_nothing(step.tree) for step in case.calculations)
    ):
        return "The answer is already in the question, so there is nothing to work out."
    return None


def _changes_nothing(tree: Tree | None) -> bool:
    if not isinstance(tree, Branch) or tree.sign not in "+-":
        return False
    return any(isinstance(side, Quantity) and side.value == 0 for side in (tree.left, tree.right))


def _part_of_a_person(case: Case) -> str | None:
    people = word_list("people")
    if "average" in case.story:
        return None
    for number in (*case.given, *case.answers):
        noun = number.after.partition(" ")[0]
        if (
            number.value.denominator > 1
            and not number.unit
            and noun in people
            and not (number.spelled and number.value < 1)
        ):
            return f'"{number.text} {noun}" makes no sense: they only come whole.'
    asked = re.search(r"how many (?:more |fewer )?(\w+)\b(?!')", case.asked)
    if (
        asked
        and asked[1] in people
        and len(case.answers) == 1
        and "fraction" not in case.asked
        and case.answers[0].value.denominator > 1
    ):
        return f'The answer would be "{case.answers[0].text} {asked[1]}", but they only come whole.'
    return None
