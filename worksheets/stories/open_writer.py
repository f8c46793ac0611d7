"""The paper's method: shown eight examples, the model writes whole problems, and the faulty are dropped."""

import random
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import cache
from threading import Event

from worksheets.checks import final_answer, unsuitable_reason
from worksheets.errors import EdumathError
from worksheets.models.interface import LanguageModel, Message
from worksheets.problem import Problem
from worksheets.request import Notice, Progress, Request
from worksheets.scoring import Scorer
from worksheets.standards import Standard
from worksheets.stories.lookup import is_nothing, tidy
from worksheets.stories.open_examples import choose_examples, read_stem
from worksheets.stories.open_prompt import asked_controls, build_prompt
from worksheets.stories.open_screening import (
    FORGOTTEN,
    LOW_SCORE,
    MALFORMED,
    RAMBLING,
    Draft,
    Screen,
    failure_of,
    forgets_a_number,
)

TRIES_PER_PROBLEM = 10
# A model that fails this often in a row cannot write the standard, and the teacher should hear so soon.
# Of replies that are written side by side, the doomed end first.
MOST_FAILURES_IN_A_ROW = 45
TEMPERATURE = 0.8
MOST_TOKENS = 400
_MOST_LINE_CHARACTERS = 700


def write_open(
    request: Request,
    standards: Sequence[Standard],
    *,
    model: LanguageModel,
    scorer: Scorer | None = None,
    examples: Sequence[Problem] = (),
    seed: int = 0,
    earlier: Sequence[Problem] = (),
    stop: Event | None = None,
) -> Iterator[Problem | Progress | Notice]:
    """`examples` are planned problems, shown where the user's STEM data has too few."""
    for name, text in (("interest", request.interest), ("wish", request.wish)):
        if unsuitable_reason(text):
            raise EdumathError(f"That {name} does not suit a classroom story. Please try another.")
    stop = stop or Event()
    shown = yield from _examples_for(standards, examples)
    interest = "" if is_nothing(request.interest) else tidy(request.interest)
    prompt = build_prompt(request, standards, shown, interest)
    codes = tuple(item.code for item in standards)
    screen = Screen(
        codes,
        interest,
        [each.question for each in shown],
        [each.question for each in earlier],
        request.spare_number,
    )
    blank = Problem(
        standards=codes,
        grade=max(item.grade for item in standards),
        interest=request.interest,
        question="",
        solution="",
        writer="open",
        model=model.name,
        seed=seed,
    )
    if asked_controls(request) or request.wish.strip():
        yield Notice("The model is told your wish and settings, but no check can tell if it followed them.")

    yield Progress("Reading the examples…")
    # All but the request and the start of the reply.
    for _ in model.memorize(prompt[:-2]):
        if stop.is_set():
            return
    yield Progress(f"Writing problem 1 of {request.count}…")
    turned_away: Counter[str] = Counter()
    kept = failures_in_a_row = 0
    with closing(_replies(model, prompt, screen, request.count, seed)) as replies:
        for reply in replies:
            if stop.is_set():
                break
            if reply is None:
                continue
            outcome = judge_reply(reply, blank, screen, scorer)
            if isinstance(outcome, str):
                turned_away[outcome] += 1
                failures_in_a_row += 1
            else:
                kept, failures_in_a_row = kept + 1, 0
                screen.earlier.append(outcome.question)
                yield outcome
            if kept == request.count or failures_in_a_row == MOST_FAILURES_IN_A_ROW:
                break
            tries = kept + turned_away.total()
            yield Progress(f"Writing problem {kept + 1} of {request.count} (try {tries + 1})…")
    if turned_away:
        yield Notice(_summary(kept, turned_away, fell_short=kept < request.count and not stop.is_set()))


def _examples_for(
    standards: Sequence[Standard], planned: Sequence[Problem]
) -> Generator[Notice, None, list[Problem]]:
    try:
        stem = read_stem(standards)
    except EdumathError as error:
        stem = []
        yield Notice(f"{error} The model is shown EDUMATH's own examples instead.")
    if shown := choose_examples(standards, stem, planned):
        return shown
    raise EdumathError(
        "The open writer has no example of this standard that works without a picture, and it cannot draw. "
        "Use the planned writer."
    )


def _replies(
    model: LanguageModel, prompt: Sequence[Message], screen: Screen, wanted: int, seed: int
) -> Generator[str | None, None, None]:
    def is_over(reply: str) -> bool:
        """Each line is looked at once, when it ends."""
        whole_lines, _, open_line = reply.rpartition("\n")
        return len(open_line) > _MOST_LINE_CHARACTERS or (bool(whole_lines) and is_settled(whole_lines))

    @cache
    def is_settled(whole_lines: str) -> bool:
        draft = Draft.of(whole_lines)
        return draft.finished or screen.fault_so_far(draft) is not None

    rng = random.Random(seed)
    seeds = (rng.getrandbits(31) for _ in range(TRIES_PER_PROBLEM * (wanted + 1)))
    return model.write_many(prompt, seeds, max_tokens=MOST_TOKENS, temperature=TEMPERATURE, is_over=is_over)


def judge_reply(reply: str, blank: Problem, screen: Screen, scorer: Scorer | None) -> Problem | str:
    """The problem, or the reason for which it is turned away."""
    if len(reply.rpartition("\n")[2]) > _MOST_LINE_CHARACTERS:
        return RAMBLING
    draft = Draft.of(reply)
    if fault := screen.fault_so_far(draft):
        return fault
    if draft.solution is None or not draft.finished:
        return MALFORMED
    verdict = screen.verdict(draft.question, draft.solution)
    if failure := failure_of(verdict):
        return failure
    if not screen.wants_a_spare_number and forgets_a_number(draft.question, draft.solution):
        return FORGOTTEN
    written = {"question": draft.question, "solution": draft.solution, "answer": final_answer(draft.solution)}
    problem = blank.model_copy(update=written | {"checks": verdict.results})
    if scorer is None:
        return problem
    [score] = scorer.score([problem])
    return (
        problem.model_copy(update={"score": score})
        if score >= scorer.cutoff(problem.standards)
        else LOW_SCORE
    )


def _summary(kept: int, turned_away: Counter[str], *, fell_short: bool) -> str:
    reasons = "; ".join(f"{times} for {reason}" for reason, times in turned_away.most_common())
    tries = kept + turned_away.total()
    advice = " That is as many tries as it gets. The planned writer, or a larger model, will do better."
    return (
        f"The model made {tries} {'try' if tries == 1 else 'tries'}, and {kept or 'none'} passed. "
        f"Turned away: {reasons}.{advice if fell_short else ''}"
    )
