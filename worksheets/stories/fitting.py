"""The model fits an interest to a family's scenes: it suggests names and things, and checks them."""

import re
from collections.abc import Mapping
from typing import Any

from worksheets.checks import unsuitable_reason
from worksheets.stories.asking import Asker, Lesson
from worksheets.stories.grammar import singular
from worksheets.stories.worlds import Family, Slot, plain

_MOST_VALUES = 3
_MOST_WORDS = 5
_MOST_DOUBTFUL = 2
_SURE = 0.6
_CLOSE_TO_THE_BEST = 0.3
_CLOSE_TO_ITS_OWN = 0.05
_PLAIN_WORDS = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’.!-])*")
# Harmless in their own world, but not something for a child to count in a story.
_ROUGH = re.compile(
    r"\b(?:weapon|gun|rifle|pistol|ammo|bullet|bomb|grenade|kill|death|dead|blood|knife|knives|bod(?:y|ie)|drug|beer|wine|enem(?:y|ie))s?\b"
    r"|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|half|etc|other|various|many|some|and|or|his|her|their)\b",
    re.IGNORECASE,
)


def suggest_names(
    interest: str, topic: str, family: Family, asker: Asker, note: str = "", *, is_listed: bool
) -> dict[str, list[str]] | None:
    """Only values that survive a second look: an empty slot costs a few scenes, a wrong one spoils them.

    None if most of the family's lists have nothing for the topic, which then does not belong there.
    """
    lesson, card = cards(family), f"{card_head(interest, note)} {topic}\n"
    found: dict[str, list[str]] = {}
    misfits = 0
    for name, slot in family.slots.items():
        card += f"{slot.label}:"
        # The lists were written for the family's members, and may hold nothing true of a stranger.
        own = _listed(asker.line(lesson, card, max_tokens=5))[0] if slot.choices and not is_listed else ""
        if slot.choices:
            likeliest = _likeliest(slot, lesson, card, asker, own)
            found[name], misfits = likeliest or [], misfits + (likeliest is None)
        else:
            reply = asker.line(lesson, card, max_tokens=16)
            found[name] = [value for value in _listed(reply) if _is_usable(value, slot, topic)]
        card += f" {', '.join(found[name]) or own}\n"
    if 2 * misfits > len(family.slots) and not note:
        return None
    for name in _proper_slots(family):
        trusted = [value for value in found[name] if plain(value) in plain(f"{topic} {note}")]
        doubtful = [value for value in found[name] if value not in trusted][:_MOST_DOUBTFUL]
        is_known = bool(doubtful) and _leads_back(doubtful, name, topic, family, asker)
        if not is_known:
            # Part of a title is a character only if the model knows the others: Percy is, Wings is not.
            trusted = [value for value in trusted if value == topic or plain(value) in plain(note)]
        found[name] = trusted + doubtful * is_known
    return found


def fitting_lessons(family: Family) -> list[Lesson]:
    return [cards(family), *(_belongings(family, slot) for slot in _proper_slots(family))]


def _likeliest(slot: Slot, lesson: Lesson, card: str, asker: Asker, own: str) -> list[str] | None:
    """None if the model's `own` answer is far likelier than any of the choices."""
    if own and (measured := [choice for choice in slot.choices if choice.endswith(f" of {own}")]):
        return measured[:1]
    rival = [own] if own and own not in slot.choices else []
    odds = asker.odds(lesson, card, [f" {option}" for option in (*slot.choices, *rival)])
    ranked = sorted(zip(odds, slot.choices, strict=False), reverse=True)
    best = ranked[0][0]
    if rival and best < _CLOSE_TO_ITS_OWN * odds[-1]:
        return None
    least = _SURE * sum(chance for chance, _ in ranked) if slot.only_one else best * _CLOSE_TO_THE_BEST
    return [choice for chance, choice in ranked[:_MOST_VALUES] if chance >= least > 0]


def _listed(reply: str) -> list[str]:
    return list(dict.fromkeys(value.strip() for value in reply.split(",")))[:_MOST_VALUES]


def _is_usable(value: str, slot: Slot, topic: str) -> bool:
    if not _PLAIN_WORDS.fullmatch(value) or len(value.split()) > _MOST_WORDS:
        return False
    if _ROUGH.search(value) or unsuitable_reason(value):
        return False
    if slot.type == "things":
        return singular(value) != value and singular(plain(topic)) not in plain(value)
    words = value.removeprefix("the ").split()
    return words[0][0].isupper() and words[-1][0].isupper() and (slot.type == "name" or value != topic)


def _leads_back(values: list[str], slot: str, topic: str, family: Family, asker: Asker) -> bool:
    """Asked where Sasuke and Sakura are from, the model says Naruto. Names that it made up lead elsewhere."""
    wanted, heard, said = plain(topic).removeprefix("the "), "", ""
    for piece in asker.pieces(_belongings(family, slot), f"{' and '.join(values)}:", max_tokens=12):
        said += piece
        heard = re.sub(r"^the\b ?", "", plain(said))
        if not wanted.startswith(heard) or heard == wanted:
            break
    return bool(heard) and (heard.startswith(wanted) or wanted.startswith(f"{heard} "))


def _proper_slots(family: Family) -> list[str]:
    return [name for name, slot in family.slots.items() if slot.type != "things" and not slot.choices]


def _belongings(family: Family, slot: str) -> Lesson:
    pairs = "".join(
        f"{' and '.join(example[slot][-_MOST_DOUBTFUL:])}: {example['topic']}\n"
        for example in family.examples
        if example.get(slot)
    )
    return Lesson(f"Name the {family.label} that each of these belongs to.", pairs)


def card_head(interest: str, note: str) -> str:
    return f"Child wrote: {interest}{f' ({note})' if note else ''}\nTopic:"


def cards(family: Family) -> Lesson:
    def card(example: Mapping[str, Any]) -> str:
        lines = [f"{slot.label}: {', '.join(example.get(name, ()))}\n" for name, slot in family.slots.items()]
        return f"{card_head(example['typed'], '')} {example['topic']}\n{''.join(lines)}\n"

    task = f"Each child named a favorite {family.label}. Write a card of true facts for each."
    return Lesson(task, "".join(map(card, family.examples)))
