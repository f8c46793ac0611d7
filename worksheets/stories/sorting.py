"""The model picks an interest's family by likelihood, since it chooses better than it invents."""

from collections import defaultdict
from functools import cache
from random import Random

from worksheets.stories.asking import Asker
from worksheets.stories.lookup import look_inside
from worksheets.stories.worlds import families

_SORT = "Children were asked what they love. Say what kind of thing each one is."
_DEFINE = "Say in a few words what each thing is."
_DEFINITIONS = (
    "Moana: an animated Disney movie\n"
    "geckos: small lizards that live in warm places\n"
    "pickleball: a sport played with paddles by one or two players a side\n"
    "Diary of a Wimpy Kid: a series of funny books\n"
)
_SURE = 0.8
_LIKELY = 0.4
# "4-H goats" are likelier to be farm animals than the model alone believes, since goats are.
_CONTAINS_A_MEMBER = 4


def pick_family(interest: str, asker: Asker, note: str = "") -> str | None:
    """None when the model has no clear idea."""
    odds = _odds(f"{interest} ({note})" if note else interest, asker)
    if not note and max(odds.values()) < _SURE:
        meaning = asker.line(_DEFINE, f"{_DEFINITIONS}{interest}:", max_tokens=14)
        second = _odds(f"{interest} ({meaning})", asker)
        odds = {name: (odds[name] + 2 * second[name]) / 3 for name in odds}
    if inside := look_inside(interest, use_themes=False):
        odds[inside.family] *= _CONTAINS_A_MEMBER
    total = sum(odds.values())
    pooled: defaultdict[str, float] = defaultdict(float)
    for name, chance in odds.items():
        pooled[families()[name].broader or name] += chance
    best = max(odds, key=odds.__getitem__)
    # A narrow family's stories are false of its neighbors, so in doubt the broad one is safer.
    if odds[best] / total >= (0.6 if families()[best].broader else _LIKELY):
        return best
    broad = max(pooled, key=pooled.__getitem__)
    return broad if pooled[broad] / total >= _LIKELY else None


def _odds(subject: str, asker: Asker) -> dict[str, float]:
    names = [name for name, family in families().items() if family.members]
    options = [f" {families()[name].label}\n" for name in names]
    return dict(zip(names, asker.odds(_SORT, f"{_examples()}{subject}:", options), strict=True))


@cache
def _examples() -> str:
    lines = [f"{family.members[0]}: {family.label}\n" for family in families().values() if family.members]
    # Like things side by side would teach the model to copy the label above.
    Random(1).shuffle(lines)
    return "".join(lines)
