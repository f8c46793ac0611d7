"""Unselected samples from a model, asked for as the app's open writer asks."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import cycle, islice

from pydantic import BaseModel

from pipeline.drawing import Codes, Order
from pipeline.examples import Example
from pipeline.frame import seed_for
from worksheets.checks import check_problem, final_answer
from worksheets.criteria import grade_of
from worksheets.models import LanguageModel, Message
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.scoring import Scorer
from worksheets.standards import resolve
from worksheets.stories import theme_names
from worksheets.stories.open_examples import choose_examples
from worksheets.stories.open_prompt import build_prompt
from worksheets.stories.open_screening import MALFORMED, Draft, failure_of


class Sample(BaseModel):
    problem: Problem
    # Why the exact checks turn it away, if they do.
    failure: str | None
    filter_accepts: bool


def themed_orders(combinations: Sequence[Codes], count: int, seed: int) -> list[Order]:
    """The combinations take turns, and each order has an interest from the built-in themes."""
    return [
        Order(codes, random.Random(seed_for(seed, number)).choice(theme_names()), seed_for(seed, number))
        for number, codes in enumerate(islice(cycle(combinations), count))
    ]


class Prompter:
    """Shows eight of `rows` on the same combination, topped up from the same grade, as the paper does."""

    def __init__(self, rows: Sequence[Example]) -> None:
        self._problems = [row.as_problem() for row in rows if row.standards]
        self._examples = cache(self._choose)

    def prompt(self, order: Order) -> list[Message]:
        request = Request(standards=order.standards, interest=order.interest)
        items = [item for code in order.standards for item in resolve(code)]
        return build_prompt(request, items, self._examples(order.standards), order.interest)

    def _choose(self, codes: Codes) -> list[Problem]:
        items = [item for code in codes for item in resolve(code)]
        same = [each for each in self._problems if each.standards == codes]
        of_the_grade = [
            each
            for each in self._problems
            if each.standards != codes and resolve(each.standards[0])[0].grade == items[0].grade
        ]
        return choose_examples(items, same, of_the_grade)


def write_one(
    model: LanguageModel, prompt: Sequence[Message], seed: int, temperature: float, most_tokens: int
) -> Draft:
    """The reply up to its final answer. Unlike the app, this never gives up on a faulty one."""
    reply = ""
    for piece in model.stream(prompt, max_tokens=most_tokens, temperature=temperature, seed=seed):
        reply += piece
        if "\n" in piece and (draft := Draft.of(reply.rpartition("\n")[0])).finished:
            return draft
    return Draft.of(reply)


def problem_of(draft: Draft, order: Order, model: str) -> Problem:
    solution = draft.solution or ""
    return Problem(
        standards=order.standards,
        grade=grade_of(order.standards),
        interest=order.interest,
        question=draft.question,
        solution=solution,
        answer=final_answer(solution),
        writer="open",
        model=model,
        seed=order.seed,
    )


def assess(draft: Draft, order: Order, row: str, scorer: Scorer) -> Sample:
    problem = problem_of(draft, order, row)
    if not (draft.question and draft.finished):
        return Sample(problem=problem, failure=MALFORMED, filter_accepts=False)
    [score] = scorer.score([problem])
    return Sample(
        problem=problem.model_copy(update={"score": score}),
        failure=failure_of(check_problem(problem.question, problem.solution, order.standards)),
        filter_accepts=score >= scorer.cutoff(order.standards),
    )
