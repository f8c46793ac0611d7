"""A child as the hero. The story is told about a stand-in, and code alone puts the child's name in."""

import re
from functools import partial

from worksheets.problem import Problem, identity_of
from worksheets.stories.cast import Actor, Pronoun, children
from worksheets.stories.profile import Profile
from worksheets.stories.scene import Scene
from worksheets.stories.story import Story
from worksheets.stories.wording import reworded

_PRONOUN = re.compile(r"\{(?:he|him|his)\}", re.IGNORECASE)
_PRINTED = {"question", "solution", "answer", "figure", "also_accept", "mistakes"}


def whole_word(word: str) -> str:
    return rf"(?<!\w){re.escape(word)}(?!\w)"


def stand_in_for(scene: Scene, profile: Profile, friend: Actor, pronoun: Pronoun | None) -> Actor:
    """With the child's pronoun if we know it, and a name that nobody else in the story has."""
    names = (name for names in profile.slots.values() for name in names)
    taken = " ".join([scene.text, friend.name, profile.topic, *names])
    free = (actor for actor in children() if actor.name not in taken and pronoun in (None, actor.pronoun))
    return Actor(name=next(free).name, pronoun=pronoun)


def suits_a_hero(scene: Scene, pronoun: Pronoun | None) -> bool:
    """It is about a child, and does not need "Ana feeds Ana's fish"."""
    if scene.who or pronoun:
        return not scene.who
    actions = " ".join([scene.do, scene.get, scene.lose, scene.put, scene.make, scene.doing, scene.then])
    return any(not _PRONOUN.search(opener + actions) for opener in scene.open)


def for_a_hero(scene: Scene, pronoun: Pronoun | None) -> Scene:
    """A scene that suits her, less the openers that would have to repeat her name."""
    openers = tuple(opener for opener in scene.open if pronoun or not _PRONOUN.search(opener))
    return scene.model_copy(update={"open": openers})


def stand_in_of(problem: Problem) -> str:
    return str((problem.plan or {}).get("stand_in", ""))


def with_stand_in(problem: Problem, name: str) -> Problem:
    """Marks the name that a hero's will replace."""
    return problem.model_copy(update={"plan": (problem.plan or {}) | {"stand_in": name}})


def with_hero(problem: Problem, name: str) -> Problem:
    """Unchanged if it has no stand-in, or if a character of the interest has the child's name."""
    stand_in = stand_in_of(problem)
    if not stand_in:
        return problem
    if name != stand_in and re.search(whole_word(name), problem.question):
        story = Story.of(problem)
        friend = story.cast.other if story and not story.scene.other else None
        if not friend or friend.name != name:
            return problem
        others = (actor for actor in children() if actor.name not in (name, stand_in))
        problem = _renamed(problem, name, next(a.name for a in others if a.pronoun == friend.pronoun))
    renamed = _renamed(problem, stand_in, name)
    return renamed.model_copy(update={"plan": (renamed.plan or {}) | {"hero": name}})


def about_stand_in(text: str, shown: Problem) -> str:
    """Words that were typed about the hero of `shown`, as they are stored."""
    plan = shown.plan or {}
    return re.sub(whole_word(plan["hero"]), plan["stand_in"], text) if plan.get("hero") else text


def without_hero(problem: Problem) -> Problem:
    plan = dict(problem.plan or {})
    if not (name := str(plan.pop("hero", ""))):
        return problem
    return _renamed(problem.model_copy(update={"plan": plan}), name, plan.get("stand_in", children()[0].name))


def _renamed(problem: Problem, old: str, new: str) -> Problem:
    printed = problem.model_dump(include=_PRINTED)
    fields = problem.model_dump() | reworded(printed, partial(re.sub, whole_word(old), lambda _: new))
    if problem.plan and problem.plan.get("identity") == problem.identity:
        fields["plan"]["identity"] = identity_of(fields["question"], fields["solution"])
    return Problem.model_validate(fields)
