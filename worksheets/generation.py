"""The main job: from a request to checked problems."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random
from threading import Event

from worksheets.checks import check_problem, final_answer
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.models.interface import LanguageModel
from worksheets.plans.recipe import find_recipe, no_recipe_error, partners
from worksheets.problem import Problem
from worksheets.request import Notice, Progress, Request
from worksheets.scoring import Scorer
from worksheets.standards import Standard, resolve
from worksheets.stories.interests import find_profile
from worksheets.stories.lookup import split_list, tidy
from worksheets.stories.notices import profile_notice
from worksheets.stories.open_examples import choose_examples
from worksheets.stories.open_writer import write_open
from worksheets.stories.planned_writer import PlannedWriter, Target
from worksheets.stories.profile import Profile
from worksheets.stories.retelling import controls_of
from worksheets.stories.screening import is_unfit
from worksheets.stories.withholding import refuse_names
from worksheets.stories.worlds import NO_INTEREST

__all__ = ["another_like", "edit_problem", "generate", "partners", "targets_for"]

MAX_STANDARDS = 6
_EXAMPLES = 8

Events = Iterator[Problem | Progress | Notice]


def generate(
    request: Request,
    *,
    model: LanguageModel | None = None,
    scorer: Scorer | None = None,
    library: Library | None = None,
    earlier: Sequence[Problem] = (),
    given_before: Collection[str] = (),
    stop: Event | None = None,
) -> Events:
    """Yield problems as they pass the gate. A refusal raises EdumathError.

    None repeats one of `earlier`, and no planned one has a fingerprint that is in `given_before`.
    """
    seed = secrets.randbits(31) if request.seed is None else request.seed
    if request.writer == "open":
        refuse_names(model, library, request.interest, request.wish)
        yield from _write_open(request, seed, model, scorer, earlier, stop)
        return
    targets = targets_for(request.standards)
    if request.wish.strip():
        yield Notice("Your wish was not used: only the open writer reads one.")
    interests, earlier = split_list(request.interest, use_themes=request.use_themes), list(earlier)
    for turn, interest in enumerate(interests[: request.count]):
        yield Progress("Getting to know the interest…")
        try:
            profile = find_profile(
                interest, model=model, library=library, use_themes=request.use_themes, stop=stop
            )
        except InterruptedError:
            return
        if message := profile_notice(profile, has_model=model is not None):
            yield Notice(message)
        yield Progress("Writing and checking…")
        share = replace(request, count=len(range(turn, request.count, len(interests))))
        writer = PlannedWriter(
            share, targets, profile, seed=seed, scorer=scorer, earlier=earlier, given_before=given_before
        )
        for event in writer.write(stop):
            if isinstance(event, Problem):
                earlier.append(event)
            yield event


def another_like(
    problem: Problem,
    *,
    model: LanguageModel | None = None,
    scorer: Scorer | None = None,
    library: Library | None = None,
    earlier: Sequence[Problem] = (),
    stop: Event | None = None,
) -> Events:
    """One more problem on the same standard and interest, with the same settings."""
    request = Request(
        standards=problem.standards,
        interest=problem.interest,
        count=1,
        writer="open" if problem.writer == "open" and model else "planned",
        **controls_of(problem),
    )
    return generate(
        request, model=model, scorer=scorer, library=library, earlier=[*earlier, problem], stop=stop
    )


def edit_problem(problem: Problem, question: str, solution: str, *, scorer: Scorer | None = None) -> Problem:
    """The problem as rewritten, with fresh checks. Its key is no longer called computed."""
    question, solution = question.strip(), solution.strip()
    if (question, solution) == (problem.question, problem.solution):
        return problem
    if not question or not solution:
        raise EdumathError("A problem needs both a question and a solution.")
    verdict = check_problem(question, solution, problem.standards, figure=problem.figure)
    changes = {
        "question": question,
        "solution": solution,
        "answer": final_answer(solution),
        "checks": verdict.results,
        "also_accept": "",
        "mistakes": (),
        "key_figure": None,
    }
    edited = problem.model_copy(update=changes | {"writer": "edited", "plan": None, "score": None})
    return edited.model_copy(update={"score": scorer.score([edited])[0]}) if scorer else edited


def targets_for(codes: Sequence[str]) -> list[Target]:
    """Each set of items that the codes could mean and the planned writer can serve, with its recipe."""
    if targets := _with_recipes(_readings(codes)):
        return targets
    raise no_recipe_error(list(dict.fromkeys(codes)))


def _with_recipes(readings: Sequence[tuple[Standard, ...]]) -> list[Target]:
    return [(standards, recipe) for standards in readings if (recipe := find_recipe(standards))]


def _write_open(
    request: Request,
    seed: int,
    model: LanguageModel | None,
    scorer: Scorer | None,
    earlier: Sequence[Problem],
    stop: Event | None,
) -> Events:
    readings = _readings(request.standards)
    if model is None:
        raise EdumathError("The open writer needs a model. Download one, or use the planned writer.")
    if is_unfit(tidy(request.interest)):
        raise EdumathError("That interest does not suit a classroom story. Please try another.")
    readings = [standards for standards, _ in _with_recipes(readings)] or readings[:1]
    # Of the items that a code with no letter may mean, take one that can do without a picture.
    shuffled = Random(seed).sample(readings, len(readings))
    standards = next(
        (each for each in shuffled if choose_examples(each, (), planned_examples(each))), shuffled[0]
    )
    yield Notice(
        "The model writes these answers, and they can be wrong. Work each one before you hand it out."
    )
    yield from write_open(
        request,
        standards,
        model=model,
        scorer=scorer,
        examples=planned_examples(standards),
        seed=seed,
        earlier=earlier,
        stop=stop,
    )


def _readings(codes: Sequence[str]) -> list[tuple[Standard, ...]]:
    """Every set of items that the codes could mean, since a code with no letter means any of its items."""
    choices = list(dict.fromkeys(map(resolve, codes)))
    if len(choices) > MAX_STANDARDS:
        raise EdumathError(f"One problem can need at most {MAX_STANDARDS} standards.")
    with_stories = [[item for item in items if len(items) == 1 or not item.story_item] for items in choices]
    return [tuple(dict.fromkeys(items)) for items in product(*with_stories)]


@cache
def planned_examples(standards: tuple[Standard, ...]) -> list[Problem]:
    """Planned problems to show the open writer. They never change, so its reading of them is reused."""
    groups = [standards] if find_recipe(standards) else [(item,) for item in standards]
    request = Request(standards=tuple(item.code for item in standards), interest="", count=_EXAMPLES)
    everyday = Profile(family=NO_INTEREST, source="family")
    events = PlannedWriter(request, _with_recipes(groups), everyday, seed=0).write()
    return [event for event in events if isinstance(event, Problem)]
