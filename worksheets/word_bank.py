"""A few of a sheet's own words, with meanings that a child can read."""

import re
from collections.abc import Sequence
from functools import cache, cached_property

from worksheets.answers import amounts, answer_of
from worksheets.problem import Problem
from worksheets.records import Record, read_asset

MOST_WORDS = 6


class Entry(Record):
    """assets/word_bank.yaml explains the fields."""

    word: str
    meaning: str
    match: str = ""
    group: str = ""
    is_math: bool = True

    @cached_property
    def in_story(self) -> re.Pattern[str]:
        return re.compile(rf"(?i)\b(?:{self.match})\b") if self.match else self.in_answer

    @cached_property
    def in_answer(self) -> re.Pattern[str]:
        forms = "|".join(re.escape(form) for form in self.word.split(", "))
        return re.compile(rf"(?i)\b(?:{forms})(?:e?s)?\b")


@cache
def all_entries() -> tuple[Entry, ...]:
    """The math words come first."""
    data = read_asset("word_bank.yaml")
    sections = [("", data["math"], True), *((name, words, True) for name, words in data["rivals"].items())]
    return tuple(
        Entry(
            word=word,
            group=group,
            is_math=is_math,
            **({"meaning": value} if isinstance(value, str) else value),
        )
        for group, words, is_math in [*sections, ("", data["story"], False)]
        for word, value in words.items()
    )


def words_for(problems: Sequence[Problem], most: int = MOST_WORDS) -> list[Entry]:
    """In alphabetical order. Math words are taken first, and those that more of the problems use."""
    uses = {entry: count for entry in all_entries() if (count := _count_uses(entry, problems))}
    ranked = sorted(uses, key=lambda entry: (not entry.is_math, -uses[entry]))
    safe = [entry for entry in ranked if not any(_gives_away(entry, problem) for problem in problems)]
    return sorted(safe[:most], key=lambda entry: entry.word.casefold())


def _count_uses(entry: Entry, problems: Sequence[Problem]) -> int:
    return sum(bool(entry.in_story.search(problem.question)) for problem in problems)


def _gives_away(entry: Entry, problem: Problem) -> bool:
    answer = answer_of(problem)
    is_words = not re.search(r"\d", answer)
    for word in (entry, *_words_within(entry)):
        # The unit of "9 square meters" is no secret when the question names it.
        is_secret = is_words or (
            entry.in_story.search(problem.question) and not word.in_answer.search(problem.question)
        )
        if is_secret and word.in_answer.search(answer):
            return True
    if entry.in_story.search(problem.question) and set(amounts(entry.meaning)) & set(amounts(answer)):
        return True
    # Knowing what is not the answer is as good as knowing what is.
    rivals = [other for other in all_entries() if entry.group and other.group == entry.group]
    if not any(rival.in_answer.search(answer) for rival in rivals):
        return False
    offered = " ".join([problem.question, answer, *(mistake.answer for mistake in problem.mistakes)])
    return is_words or sum(bool(rival.in_answer.search(offered)) for rival in rivals) > 1


@cache
def _words_within(entry: Entry) -> list[Entry]:
    """The math words that its meaning uses."""
    return [other for other in all_entries() if other.is_math and other.in_answer.search(entry.meaning)]
