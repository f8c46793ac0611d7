"""Finds what is wrong with a model's reply, as early in the reply as it can be known."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from worksheets.checks import Verdict, check_problem, unsuitable_reason
from worksheets.checks.amounts import ingredients, meanings
from worksheets.checks.parsing.marking import mark_numbers

MOST_SOLUTION_LINES = 14
_MOST_QUESTION_WORDS = 110
# Of the words, in order, with the numbers left out. A new interest in an example's frame scores lower.
_COPY_SIMILARITY = 85
_TYPO_SIMILARITY = 82

# Each reason finishes the sentence "3 were turned away for ...".
OFF_TOPIC = "not being about the interest"
COPIED = "copying an example or an earlier problem"
MALFORMED = "lacking a clear question or a final answer"
RAMBLING = "rambling"
PICTURE = "needing a picture"
UNCHECKED = "math that could not be checked"
FORGOTTEN = "forgetting a number of the question"
LOW_SCORE = "a low score from the quality filter"
_FAILED_CHECKS = {
    "arithmetic": "wrong arithmetic",
    "answer": "an answer that does not follow from the question",
    "sense": "not making sense",
    "size": RAMBLING,
    "limits": "not fitting the standard",
    "suitability": "not suiting children",
    "repeats": COPIED,
}
_MUST_PASS = ("arithmetic", "answer")

_SOLUTION = re.compile(r"[\s*#]*\bSolution[ *]*:[\s*]*")
_FINAL_LINE = re.compile(r"final answer\b[^\n]*\w[^\n]*", re.IGNORECASE)
_PICTURE = re.compile(
    r"\b(?:the|this) (?:picture|diagram|drawing|figure|grid)\b|\bshown\b|\bshaded\b|\beach bar shows\b",
    re.IGNORECASE,
)
_SMALL_WORD = re.compile("an?|and|at|for|i|in|like|love|my|of|on|or|our|the|to|with")


@dataclass(frozen=True)
class Draft:
    """A reply so far. `solution` is None until it has begun, and stops at the line with the final answer."""

    question: str
    solution: str | None
    finished: bool

    @classmethod
    def of(cls, reply: str) -> "Draft":
        question, *rest = _SOLUTION.split(reply, maxsplit=1)
        question = " ".join(question.split())
        if not rest:
            return cls(question, None, finished=False)
        ending = _FINAL_LINE.search(rest[0])
        lines = rest[0][: ending.end() if ending else None].splitlines()
        return cls(question, "\n".join(line.strip() for line in lines if line.strip()), bool(ending))


def failure_of(verdict: Verdict) -> str | None:
    """Nothing vouches for a model's math but the checks, so here "could not tell" is a failure too."""
    if verdict.failures:
        check = verdict.failures[0].check
        return _FAILED_CHECKS.get(check, f"failing the {check} check")
    statuses = (
        {result.status for result in verdict.results if result.check == check} for check in _MUST_PASS
    )
    return None if all(found == {"pass"} for found in statuses) else UNCHECKED


def forgets_a_number(question: str, solution: str) -> bool:
    """A model that asks about 15 days and works out one day has right arithmetic and a wrong key."""
    mentioned = {value for number in mark_numbers(solution).quantities for value in ingredients(number)}
    return any(
        not (number.spelled or number.form in ("ordinal", "clock") or meanings(number) & {1, *mentioned})
        for number in mark_numbers(question).quantities
    )


def needs_a_picture(question: str) -> bool:
    return bool(_PICTURE.search(question))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def is_about(interest: str, question: str) -> bool:
    """Whether the question has half the interest's words or more, allowing for endings and typos."""
    wanted = [word for word in _words(interest) if not _SMALL_WORD.fullmatch(word)]
    if not wanted:
        return interest.casefold() in question.casefold()
    present = {_stem(word) for word in _words(question)}
    found = sum(
        stem in present
        or (len(stem) > 5 and any(fuzz.ratio(stem, each) >= _TYPO_SIMILARITY for each in present))
        for stem in map(_stem, wanted)
    )
    return found > len(wanted) / 2 or (found == len(wanted) / 2 and len(wanted) > 2)


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ies|ing|es|s|e|y)$", "", word)


@dataclass
class Screen:
    codes: Sequence[str]
    interest: str
    examples: Sequence[str]
    # The other questions on the sheet, which grow as problems are accepted.
    earlier: list[str]
    wants_a_spare_number: bool = False

    def fault_so_far(self, draft: Draft) -> str | None:
        """A reason that nothing still to come could mend. The draft must end at the end of a line."""
        if len(draft.question.split()) > _MOST_QUESTION_WORDS:
            return RAMBLING
        if draft.solution is None:
            # The question is over once it has asked something.
            return self._question_fault(draft.question) if draft.question.endswith("?") else None
        return self._question_fault(draft.question) or self._steps_fault(draft.question, draft.solution)

    def verdict(self, question: str, solution: str) -> Verdict:
        return check_problem(question, solution, self.codes, earlier=self.earlier)

    def _question_fault(self, question: str) -> str | None:
        if unsuitable_reason(question):
            return _FAILED_CHECKS["suitability"]
        if question.count("?") > 1 or not re.search(r"\?|\b(?:Find|Write)\b", question):
            return MALFORMED
        if not is_about(self.interest, question):
            return OFF_TOPIC
        if needs_a_picture(question):
            return PICTURE
        words = _words(question)
        if any(
            fuzz.ratio(words, _words(other)) >= _COPY_SIMILARITY for other in (*self.examples, *self.earlier)
        ):
            return COPIED
        return None

    def _steps_fault(self, question: str, solution: str) -> str | None:
        lines = solution.splitlines()
        if len(lines) > MOST_SOLUTION_LINES or len(set(lines)) < len(lines):
            return RAMBLING
        if lines and any(each.check == "arithmetic" for each in self.verdict(question, solution).failures):
            return _FAILED_CHECKS["arithmetic"]
        return None
