"""The model picks an interest's family by likelihood, since it chooses better than it invents."""

import math
from functools import cache
from random import Random

from worksheets.stories.asking import Asker, Lesson
from worksheets.stories.lookup import look_inside
from worksheets.stories.worlds import families

_DEFINING = Lesson(
    "Say in a few words what each thing is.",
    "Moana: an animated Disney movie\n"
    "geckos: small lizards that live in warm places\n"
    "pickleball: a sport played with paddles by one or two players a side\n"
    "Diary of a Wimpy Kid: a series of funny books\n",
)
_SURE = 0.8
_AGREEMENT = 0.5
_ANY_LEAD = 0.25
_CLEAR_LEAD = 0.6
# "4-H goats" are likelier to be farm animals than the model alone believes, since goats are.
_CONTAINS_A_MEMBER = 4


def pick_family(interest: str, asker: Asker, note: str = "") -> str | None:
    """None when the model does not seem to know the interest."""
    odds = _odds(f"{interest} ({note})" if note else interest, asker)
    inside = look_inside(f"{interest} {note}", use_themes=False)
    if not note and max(odds.values()) < _SURE:
        # What the model knows, it sorts the same way after defining it. A guess lands somewhere else.
        second = _odds(f"{interest} ({define(interest, asker)})", asker)
        odds = {name: math.sqrt(odds[name] * second[name]) for name in odds}
        if sum(odds.values()) < _AGREEMENT and not inside:
            return None
    if inside:
        odds[inside.family] *= _CONTAINS_A_MEMBER
    best = max(odds, key=odds.__getitem__)
    if odds[best] < _ANY_LEAD * sum(odds.values()):
        return None
    # A narrow family's stories are false of its neighbors, so in doubt the broad one is safer.
    return best if odds[best] >= _CLEAR_LEAD * sum(odds.values()) else families()[best].broader or best


def define(interest: str, asker: Asker) -> str:
    return asker.line(_DEFINING, f"{interest}:", max_tokens=14)


def sorting_lessons() -> list[Lesson]:
    return [_sorting(), _DEFINING]


def _odds(subject: str, asker: Asker) -> dict[str, float]:
    names = [name for name, family in families().items() if family.members]
    options = [f" {families()[name].label}\n" for name in names]
    return dict(zip(names, asker.odds(_sorting(), f"{subject}:", options), strict=True))


@cache
def _sorting() -> Lesson:
    lines = [f"{family.members[0]}: {family.label}\n" for family in families().values() if family.members]
    # Like things side by side would teach the model to copy the label above.
    Random(1).shuffle(lines)
    return Lesson("Children were asked what they love. Say what kind of thing each one is.", "".join(lines))
