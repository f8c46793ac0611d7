"""Putting made-up names in the place of real children's."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, count
from typing import Any

from worksheets.classes.records import Child, folded
from worksheets.problem import Problem
from worksheets.records import read_asset
from worksheets.stories import families
from worksheets.stories.hero import without_hero
from worksheets.stories.lookup import look_inside, look_up
from worksheets.stories.story import Story

# Each suits "he" and "she", so the pronouns can stay.
_MADE_UP = ("Riley", "Casey", "Quinn", "Avery", "Rowan", "Jamie", "Morgan", "Sasha", "Remy", "Kendall")
# Swapping one of these could turn "Will he have enough in May?" into nonsense.
_MONTHS = {"march", "april", "may", "june", "august"}
_OTHER_WORDS = {"an", "bill", "cash", "do", "he", "mark", "miles", "my", "penny", "so", "summer", "will"}
_ALSO_WORDS = _MONTHS | _OTHER_WORDS


class Disguise:
    """A first name that one of `others` has too is left alone, since it need not mean these children."""

    def __init__(
        self, children: Iterable[Child], others: Iterable[Child] = (), *, every_hero: bool = False
    ) -> None:
        self._every_hero = every_hero
        children, others = list(children), list(others)
        in_use = {folded(name) for child in others for name in (child.name, child.first_name)}
        names = [child.name.split() for child in children if folded(child.name) not in in_use]
        whole = [words for words in names if len(words) > 1]
        self._first_names = {folded(child.first_name) for child in children} - in_use
        self._taken = in_use | self._first_names
        self._whole = _any_of(
            " ".join(order) for words in whole for order in (words, [f"{words[-1]},", *words[:-1]])
        )
        self._first = _any_of(each.first_name for each in children if folded(each.first_name) not in in_use)
        self._last = _any_of(words[-1] for words in whole if len(words[-1].rstrip(".")) > 2)

    def may_change(self, text: str) -> bool:
        # In JSON, the n of a line break stands right against the next word.
        text = text.replace("\\n", " ")
        return bool(self._first.search(text) or self._whole.search(text))

    def text(self, text: str) -> str:
        """For text that is not a story, such as a title. Only whole names are sure enough to change."""
        return self._whole.sub("Student", text)

    def problem(self, problem: Problem) -> Problem:
        """A problem whose words had to be changed no longer has a plan, as after any other edit."""
        hero = folded(str((problem.plan or {}).get("hero") or ""))
        if hero and (self._every_hero or hero in self._first_names):
            problem = without_hero(problem)
        ours = _our_words(problem)
        in_interest = {folded(name) for name in self._first.findall(problem.interest)}
        in_story = set(re.findall(r"\w+", folded(problem.question)))
        spare = (name for name in _made_up_names() if folded(name) not in self._taken | in_story)
        stand_in = cache(lambda _name: next(spare))

        def swap_whole(found: re.Match[str]) -> str:
            return stand_in(folded(found[0]).rpartition(", ")[2].split()[0])

        def swap_first(found: re.Match[str]) -> str:
            name = folded(found[0])
            is_a_name = not found[0].islower() or name in in_interest
            return stand_in(name) if is_a_name and name not in ours | _ALSO_WORDS else found[0]

        before = problem.model_dump(mode="json", exclude={"writer", "model", "standards"})
        after = _each_text(
            before, lambda text: self._first.sub(swap_first, self._whole.sub(swap_whole, text))
        )
        if after == before:
            return problem
        edited = {"plan": None, "writer": "edited", "checks": ()}
        return Problem.model_validate(problem.model_dump() | after | edited)

    def may_name_a_child(self, problem: Problem) -> bool:
        """After `problem`: whether a surname, or a first name that is also a word, is still in it."""
        ours = _our_words(problem)
        if story := Story.of(problem):
            # In our own sentences "Will" is a word, unless she has renamed someone in them.
            cast = f"{story.cast.who.name} {story.cast.other.name if story.cast.other else ''}"
            ours |= _ALSO_WORDS - set(folded(cast).split())
        text = f"{problem.question} {problem.solution} {problem.answer} {problem.figure}"
        in_story = [
            name for name in self._first.findall(text) + self._last.findall(text) if not name.islower()
        ]
        in_interest = self._first.findall(problem.interest) + self._last.findall(problem.interest)
        known = _words_of_interest(problem.interest)
        return any(folded(name) not in ours for name in in_story) or any(
            folded(name) not in known for name in in_interest
        )


def _our_words(problem: Problem) -> frozenset[str]:
    """Names that a story has of itself: Mario is not the Mario on the roster, nor a planned Maya our Maya."""
    cast = _stock_names() if problem.writer == "planned" else frozenset[str]()
    return cast | _words_of_interest(problem.interest)


@cache
def _stock_names() -> frozenset[str]:
    return frozenset(folded(name) for names in read_asset("names.yaml").values() for name in names)


@cache
def _words_of_interest(interest: str) -> frozenset[str]:
    known = look_up(interest, use_themes=True) or look_inside(interest, use_themes=True)
    written = f"{known} {families()[known.family]}" if known else ""
    topic = known.topic.split() if known else []
    return frozenset(map(folded, [*topic, *re.findall(r"\b[A-Z]\w+", written)]))


def _made_up_names() -> Iterable[str]:
    return chain(_MADE_UP, (f"Student {chr(ord('A') + number)}" for number in count()))


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    """Whole words, in any letter case, with or without their accents."""
    spellings = {each for name in names for each in (name, folded(name)) if len(each) > 1}
    choices = [re.sub("['’]", "['’]", re.escape(each)) for each in sorted(spellings, key=len, reverse=True)]
    return re.compile(rf"(?<!\w)(?:{'|'.join(choices) or '(?!)'})(?!\w)", re.IGNORECASE)


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    match value:
        case dict():
            return {key: _each_text(each, change) for key, each in value.items()}
        case list():
            return [_each_text(each, change) for each in value]
        case str():
            return change(value)
    return value
