"""Telling a planned problem again with a name, a thing or a number changed. The key is worked out afresh."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from worksheets.checks import as_seen
from worksheets.checks.parsing.marking import mark_numbers
from worksheets.checks.parsing.quantity import TooBigError
from worksheets.errors import EdumathError
from worksheets.plans.changing import changeable, with_numbers
from worksheets.plans.drawing import Pairing
from worksheets.plans.quantity import Quantity
from worksheets.plans.recipe import find_recipe
from worksheets.plans.toolbox import ImpossibleNumbersError
from worksheets.problem import Problem
from worksheets.request import CONTROLS
from worksheets.standards import resolve
from worksheets.stories.cast import Actor
from worksheets.stories.grammar import as_plural, as_singular
from worksheets.stories.hero import whole_word
from worksheets.stories.story import Story
from worksheets.stories.telling import as_problem, failure_of

MAX_DETAIL_LENGTH = 60
_PLANS_TO_COMPARE = 16
_PLANS_TO_FIND_EASIER = 128
_PLAIN_WORDS = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’.&-])*")
_PRONOUNS = {"he": "he", "she": "she", "it": "it", "": None}
_FORM_EXAMPLES = {
    "whole": "a whole number, such as 24",
    "decimal": "a number of up to three decimal places, such as 2.75",
    "fraction": "a fraction or mixed number, such as 2 3/4",
    "money": "an amount of money, such as $2.75",
    "dollars": "whole dollars, such as $12",
    "clock": "a time with a.m. or p.m., such as 9:15 a.m.",
    "duration": "a length of time, such as 1 hour 20 minutes",
}


@dataclass(frozen=True)
class Detail:
    """Something that can be changed. One with `choices` takes only those."""

    key: str
    label: str
    value: str
    choices: tuple[str, ...] = ()


def story_of(problem: Problem) -> Story | None:
    """None unless telling the stored story again gives this very problem."""
    story = Story.of(problem)
    try:
        told = story.tell() if story else None
    except (LookupError, ImpossibleNumbersError):
        # It was planned by a release with other situations.
        return None
    return story if told and (told.question, told.solution) == (problem.question, problem.solution) else None


def fingerprint(problem: Problem) -> str:
    """The same for the same math, whatever the story."""
    story = Story.of(problem)
    return story.plan.fingerprint() if story else problem.identity


def details(problem: Problem) -> tuple[Detail, ...]:
    """Empty for a problem that can only be rewritten freely."""
    story = story_of(problem)
    if not story:
        return ()
    found = []
    for key, label, actor in (("who", "Name", story.cast.who), ("other", "Other name", story.cast.other)):
        # An actor of the scene, such as Steve, may also be written into its opener.
        if actor and actor.name in problem.question and not getattr(story.scene, key):
            found += [
                Detail(key, label, actor.name),
                Detail(f"{key}_pronoun", f"Pronoun for {actor.name}", actor.pronoun or "", ("he", "she", "")),
            ]
    if thing := _thing(story):
        found.append(Detail("thing", "Thing", thing))
    for name, number in changeable(story.plan).items():
        shown = re.search(rf"(?<![\d,./]){re.escape(str(number))}(?!\d|[,./]\d)", problem.question)
        if shown:
            found.append(Detail(f"number_{name}", f"Instead of {number}", str(number)))
    return tuple(found)


def retell(problem: Problem, changes: Mapping[str, str]) -> Problem:
    """`changes` has the new values of details, by key. Going past the standard's limits is only reported."""
    story, current = story_of(problem), {detail.key: detail.value for detail in details(problem)}
    if not story or not changes.keys() <= current.keys():
        raise EdumathError(
            "That part of this problem cannot be changed on its own. Rewrite the words instead."
        )
    typed = {key: " ".join(text.split()) for key, text in changes.items()}
    typed = {key: text for key, text in typed.items() if text != current[key]}
    if not typed:
        return problem
    retold = as_problem(_with_plan(_with_thing(_with_names(story, typed), typed), typed), problem)
    doubts = [
        check
        for check in retold.checks
        if check.check != "limits"
        and (check.status == "fail" or (check.check, check.status) == ("answer", "unknown"))
    ]
    if doubts:
        raise EdumathError(f"That change does not make a good problem. {doubts[0].reason}")
    return retold


def controls_of(problem: Problem) -> dict[str, Any]:
    """The settings that it was written with, as a Request takes them."""
    stored = (problem.plan or {}).get("controls", {})
    return {name: stored[name] for name in CONTROLS if name in stored}


def twin(
    problem: Problem,
    earlier: Sequence[Problem] = (),
    given_before: Collection[str] = (),
    *,
    easier: bool = False,
) -> Problem | None:
    """The same story with new numbers that are as hard, or easier. None if there is no such problem."""
    story = story_of(problem)
    recipe = find_recipe([item for code in problem.standards for item in resolve(code)]) if story else None
    if not story or not recipe:
        return None
    rng, effort = Random(f"{problem.identity} {len(earlier)}"), story.plan.effort()
    regrouping = controls_of(problem).get("regrouping", "any")
    pairings = [
        pairing
        for way in recipe.ways
        for setting in story.scene.settings
        if story.plan.situation in way.situations
        and (setting.unit, setting.goods) == (story.plan.unit, story.goods)
        and (pairing := Pairing(way, story.plan.shape, setting)).is_promising()
    ]
    draws = _PLANS_TO_FIND_EASIER if easier else _PLANS_TO_COMPARE
    drawn = filter(None, (pairing.draw(rng, regrouping) for pairing in pairings for _ in range(draws)))
    taken = {*given_before, *map(fingerprint, (problem, *earlier))}
    new = (plan for plan in drawn if plan.fingerprint() not in taken)
    plans = [plan for plan in new if not easier or plan.is_easier_than(story.plan)]
    plans.sort(key=lambda plan: abs(plan.effort() - (effort * 2 // 3 if easier else effort)))
    seen = [as_seen(each.question, each.figure) for each in (problem, *earlier)]
    twins = (as_problem(story.model_copy(update={"plan": plan}), problem, seen) for plan in plans)
    return next((each for each in twins if not failure_of(each) and each.answer != problem.answer), None)


def _thing(story: Story) -> str:
    thing = story.cast.fill(story.scene.thing)
    return (
        as_plural(thing)
        if story.scene.kind in ("tally", "stock", "pack", "make", "lines")
        else as_singular(thing)
    )


def _words(text: str, what: str) -> str:
    if len(text) > MAX_DETAIL_LENGTH or not _PLAIN_WORDS.fullmatch(text):
        raise EdumathError(f"Type {what} in up to {MAX_DETAIL_LENGTH} letters, with no numbers or signs.")
    return text


def _with_names(story: Story, typed: Mapping[str, str]) -> Story:
    actors = {}
    for key in ("who", "other"):
        actor = getattr(story.cast, key)
        if key in typed or f"{key}_pronoun" in typed:
            pronoun = _PRONOUNS.get(typed.get(f"{key}_pronoun", actor.pronoun or ""))
            name = _words(typed.get(key, actor.name), "the name")
            actors[key] = Actor.model_validate({"name": name, "pronoun": pronoun})
    cast = story.cast.model_copy(update=actors)
    if cast.companion and cast.other:
        cast = cast.model_copy(update={"companion": cast.other.name})
    if (
        "other" in story.plan.shape.fields
        and cast.other
        and cast.other.name.casefold() == cast.who.name.casefold()
    ):
        raise EdumathError("The two people in this problem need different names.")
    return story.model_copy(update={"cast": cast})


def _with_thing(story: Story, typed: Mapping[str, str]) -> Story:
    if "thing" not in typed:
        return story
    old, new = _thing(story), _words(typed["thing"], "the thing")
    openers = tuple(re.sub(whole_word(old), new, opener) for opener in story.scene.open)
    return story.model_copy(update={"scene": story.scene.model_copy(update={"thing": new, "open": openers})})


def _with_plan(story: Story, typed: Mapping[str, str]) -> Story:
    numbers = {
        name: _read_number(typed[f"number_{name}"], old)
        for name, old in changeable(story.plan).items()
        if f"number_{name}" in typed
    }
    if not numbers:
        return story
    try:
        plan = with_numbers(story.plan, numbers)
    except (ImpossibleNumbersError, ZeroDivisionError) as error:
        raise EdumathError(
            "Those numbers do not work in this story: an amount would go below zero, a division would "
            "not come out as the story needs, or the numbers would not agree with each other. Try another."
        ) from error
    return story.model_copy(update={"plan": plan})


def _read_number(text: str, old: Quantity) -> Quantity:
    refusal = EdumathError(f"Instead of {old}, type {_FORM_EXAMPLES[old.form]}".rstrip(".") + ".")
    try:
        marked = mark_numbers(text[:MAX_DETAIL_LENGTH])
    except TooBigError as error:
        raise refusal from error
    if len(marked.quantities) != 1 or text.startswith(("-", "−")):
        raise refusal
    (read,) = marked.quantities
    if (old.form == "clock") != read.knows_half_day or (read.form == "clock" and not read.knows_half_day):
        raise refusal
    if old.form == "clock" or (old.form == "duration" and read.is_duration):
        value = read.base / 60
    else:
        value = read.base / 100 if read.is_money else read.value
    number = Quantity(Fraction(value), old.form)
    if number.value <= 0 or not number.is_writable:
        raise refusal
    return number
