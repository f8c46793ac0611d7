"""A week of review over what a class has been taught."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from worksheets.classes import SchoolClass
from worksheets.errors import EdumathError
from worksheets.lessons.author import Author
from worksheets.problem import Problem
from worksheets.sheet import Worksheet
from worksheets.standards import Standard, all_standards

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday")
# The short version of a day is its first problems, so none of those is a hard one.
SHORT_VERSION = 5
MOST_A_DAY = 12
_MOST_INTERESTS = 8


def best_loved(school_class: SchoolClass) -> list[str]:
    spellings: dict[str, str] = {}
    loved = Counter(
        spellings.setdefault(interest.casefold(), interest)
        for child in school_class.children
        for interest in child.interests
    )
    return [interest for interest, _ in loved.most_common(_MOST_INTERESTS)]


def spiral_week(
    taught: Sequence[str], interests: Sequence[str], a_day: int, author: Author
) -> Iterator[Problem | Worksheet]:
    """Each problem as it is written, and then a sheet for each day."""
    if not SHORT_VERSION <= a_day <= MOST_A_DAY:
        raise EdumathError(f"A day has from {SHORT_VERSION} to {MOST_A_DAY} problems.")
    items = [item for item in all_standards() if item.code in taught]
    if not items:
        raise EdumathError("First tick what this class has been taught, under Class, Standards taught.")
    author.rng.shuffle(items)
    interests = author.rng.sample(list(interests), len(interests)) or [""]
    week: dict[str, list[tuple[Standard, Problem]]] = {day: [] for day in DAYS}
    # Across the days first, so that running out shortens them all alike.
    for place, (turn, day) in product(range(a_day), enumerate(DAYS)):
        difficulty = ("easy", "medium")[place % 2] if place < SHORT_VERSION else "mixed"
        interest = interests[(place + turn * SHORT_VERSION) % len(interests)]
        while items:
            item = _least_practiced(items, week, day)
            if problem := author.write([item.code], interest, difficulty=difficulty):
                week[day].append((item, problem))
                yield problem
                break
            items.remove(item)
            author.tell(f"We found no more problems on {item.code} that are new to this class.")
    if not all(week.values()):
        raise EdumathError("This class has had nearly all our problems on these standards. Tick some more.")
    if not items:
        author.tell(f"So some days have fewer than {a_day}. Tick more standards to fill them.")
    for day, written in week.items():
        yield Worksheet(title=f"{day} Review", problems=tuple(problem for _, problem in written))


def _least_practiced(
    items: Sequence[Standard], week: dict[str, list[tuple[Standard, Problem]]], day: str
) -> Standard:
    today = [item for item, _ in week[day]]
    this_week = [item for written in week.values() for item, _ in written]

    def practice(item: Standard) -> tuple[int, int, int]:
        return today.count(item), this_week.count(item), sum(each.parent == item.parent for each in today)

    return min(items, key=practice)
