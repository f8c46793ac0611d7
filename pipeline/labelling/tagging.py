"""What two models and the exact checks make of one human-written question."""

from collections.abc import Sequence
from functools import cache
from string import ascii_uppercase

from pydantic import BaseModel

from pipeline.drawing import Codes, chosen_standards
from pipeline.labelling.judging import Case, ask
from worksheets.answers import amounts
from worksheets.checks import check_problem, final_answer
from worksheets.criteria import grade_of, skills_of
from worksheets.models import LanguageModel, Message
from worksheets.standards import resolve
from worksheets.stories.open_screening import Draft, failure_of

_MOST_CANDIDATES = 6
_ROLE = (
    "You solve math word problems for children. Write a few short steps, one on each line, show every "
    'calculation, and end with "The final answer is".'
)
_EXAMPLES = {
    "A library has 214 mysteries and 158 comics. It lends out 96 books. How many are left?": (
        "Add to find all the books.\n214 + 158 = 372\nSubtract the books that were lent.\n372 − 96 = 276\n"
        "The final answer is 276 books."
    ),
    "A boat holds 6 campers. How many boats do 45 campers need?": (
        "Divide the campers among the boats.\n45 ÷ 6 = 7 R3\nThe 3 campers left need one more boat.\n"
        "7 + 1 = 8\nThe final answer is 8 boats."
    ),
    "Omar plants 7 rows with 12 bulbs in each row. How many bulbs does he plant?": (
        "Multiply the rows by the bulbs in a row.\n7 × 12 = 84\nThe final answer is 84 bulbs."
    ),
}


class Question(BaseModel):
    question: str
    grade: int
    answer: str


class Solved(Question):
    solution: str
    candidates: list[Codes]
    standards: Codes


class Opinion(BaseModel):
    standards: Codes
    accurate: bool


class Labelled(Solved):
    # Each kind of doubt, with its words for the person who settles it.
    doubts: dict[str, str]


def solve(model: LanguageModel, question: Question, most_tokens: int) -> Solved:
    """The model is not shown ASDiv's answer, so that reaching it means something."""
    prompt = [Message(role="system", content=_ROLE)]
    for example, steps in _EXAMPLES.items():
        prompt += [Message(role="user", content=example), Message(role="assistant", content=steps)]
    prompt.append(Message(role="user", content=question.question))
    reply = "".join(model.stream(prompt, max_tokens=most_tokens))
    solution = Draft.of(f"Solution: {reply.strip().removeprefix('Solution:')}").solution or ""
    found = candidates(question, solution)
    chosen = _tag(model, question.question, solution, found)
    return Solved(**dict(question), solution=solution, candidates=found, standards=chosen)


def cross_check(model: LanguageModel, row: Solved) -> Opinion:
    """It is not told the first model's standard, and sees the candidates in the opposite order."""
    case = Case(question=row.question, solution=row.solution, grade=str(row.grade), skills=[])
    return Opinion(
        standards=_tag(model, row.question, row.solution, row.candidates[::-1]),
        accurate=ask(model, case, ["accurate"]).marks.get("accurate", False),
    )


def conclude(row: Solved, second: Opinion) -> Labelled:
    doubts = {}
    answer = final_answer(row.solution)
    if not amounts(answer) or amounts(answer) != amounts(row.answer):
        doubts["not ASDiv's answer"] = f"ASDiv's answer is {row.answer}, and this has {answer or 'none'}."
    verdict = check_problem(row.question, row.solution, row.standards)
    if failure_of(verdict):
        reasons = verdict.failures or [each for each in verdict.results if each.status != "pass"]
        doubts["not confirmed by the exact checks"] = " ".join(each.reason for each in reasons)
    if not row.standards:
        doubts["no standard"] = "No standard was found to fit."
    if row.standards != second.standards:
        other = "+".join(second.standards) or "no standard"
        doubts["the models chose different standards"] = f"The second model chose {other}."
    if not second.accurate:
        doubts["faulted by the second model"] = "The second model did not find the solution accurate."
    return Labelled(**dict(row), doubts=doubts)


def candidates(question: Question, solution: str) -> list[Codes]:
    """The standards whose limits the exact checks confirm, in the nearest grade that has any."""
    for grade in sorted((3, 4, 5), key=lambda grade: (abs(grade - question.grade), -grade)):
        for size in (1, 2):
            found = [
                codes
                for codes in _combinations()
                if len(codes) == size
                and grade_of(codes) == grade
                and _fits(question.question, solution, codes)
            ]
            if found:
                return [codes for codes in found if not _has_wider_sister(codes, found)][:_MOST_CANDIDATES]
    return []


@cache
def _combinations() -> list[Codes]:
    return chosen_standards([])


def _has_wider_sister(codes: Codes, found: Sequence[Codes]) -> bool:
    """A one-step sum fits both 3.CE.1c and 3.CE.1e, and a choice between those is nothing to settle."""
    items = [resolve(each[0])[0] for each in (codes, *found) if len(each) == len(codes) == 1]
    return any(
        item.parent == items[0].parent and item.rules.one_step < items[0].rules.one_step for item in items
    )


def _fits(question: str, solution: str, codes: Codes) -> bool:
    results = check_problem(question, solution, codes).results
    return {each.status for each in results if each.check == "limits"} == {"pass"}


def _tag(model: LanguageModel, question: str, solution: str, offered: Sequence[Codes]) -> Codes:
    if not offered:
        return ()
    choices = dict(zip(ascii_uppercase, [*offered, ()], strict=False))
    listed = "\n".join(
        f"{letter}. {' AND '.join(skills_of(codes)) or 'None of these.'}" for letter, codes in choices.items()
    )
    task = f"Question: {question}\nSolution:\n{solution}\n\nWhich skill does this problem practice?\n{listed}"
    prompt = [Message(role="user", content=task), Message(role="assistant", content="The best fit is")]
    odds = model.choose(prompt, [f" {letter}" for letter in choices])
    return () if max(odds) == min(odds) else list(choices.values())[odds.index(max(odds))]
