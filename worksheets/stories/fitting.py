"""The model fits an interest to a family's scenes: it spells the topic, suggests names and checks them."""

import re
from collections.abc import Mapping
from typing import Any

from rapidfuzz import fuzz

from worksheets.checks import unsuitable_reason
from worksheets.stories.asking import Asker
from worksheets.stories.grammar import plural, singular
from worksheets.stories.lookup import look_up
from worksheets.stories.worlds import Family, plain

_MOST_VALUES = 3
_MOST_WORDS = 5
_SAME_NAME = 75
_PLAIN_WORDS = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’.!-])*")
# Harmless in their own world, but not something for a child to count in a story.
_ROUGH = re.compile(
    r"\b(?:weapon|gun|rifle|pistol|ammo|bullet|bomb|grenade|kill|death|dead|blood|knife|knives|bod(?:y|ie)|drug|beer|wine|enem(?:y|ie))s?\b"
    r"|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|half|etc|other|various|many|some|and|or|his|her|their)\b",
    re.IGNORECASE,
)


def spell_topic(interest: str, family: Family, asker: Asker, note: str = "") -> str:
    """The interest in the form that the family's scenes need, such as "tamales" for "making tamales"."""
    topic = asker.line(_task(family), f"{_cards(family)}{_card_head(interest, note)}", max_tokens=12)
    is_faithful = fuzz.partial_ratio(plain(topic), plain(interest)) >= _SAME_NAME or look_up(
        topic, use_themes=True
    )
    adds_nothing = len(topic.split()) <= len(interest.split()) + 1
    if topic and is_faithful and adds_nothing and not unsuitable_reason(topic):
        return topic
    return plural(singular(interest)) if family.topic == "plural" else interest


def suggest_names(
    interest: str, topic: str, family: Family, asker: Asker, note: str = ""
) -> dict[str, list[str]]:
    """Only values that survive a second look: an empty slot costs a few scenes, a wrong one spoils them."""
    card = f"{_cards(family)}{_card_head(interest, note)} {topic}\n"
    suggested = {}
    for name, slot in family.slots.items():
        card += f"{slot.label}:"
        reply = asker.line(_task(family), card, max_tokens=20)
        card += f" {reply}\n"
        suggested[name] = list(dict.fromkeys(value.strip() for value in reply.split(",")))[:_MOST_VALUES]
    return {
        name: [value for value in values if _is_sound(value, name, topic, family, asker, note)]
        for name, values in suggested.items()
    }


def _is_sound(value: str, slot: str, topic: str, family: Family, asker: Asker, note: str) -> bool:
    if not _PLAIN_WORDS.fullmatch(value) or len(value.split()) > _MOST_WORDS:
        return False
    if (
        _ROUGH.search(value)
        or unsuitable_reason(value)
        or plain(singular(value)) in plain(family.slots[slot].label).split()[:1]
    ):
        return False
    if family.slots[slot].type == "things":
        return singular(value) != value and singular(plain(topic)) not in plain(value)
    if all(name.islower() for example in family.examples for name in example.get(slot, ())):
        return value.islower()
    words = value.removeprefix("the ").split()
    if not (words[0][0].isupper() and words[-1][0].isupper()):
        return False
    return plain(value) in plain(note) or _leads_back(value, slot, topic, family, asker)


def _leads_back(value: str, slot: str, topic: str, family: Family, asker: Asker) -> bool:
    """Asked where Sasuke is from, the model says Naruto. A name that it made up leads somewhere else."""
    pairs = "".join(
        f"{example[name][-1]}: {example['topic']}\n"
        for example in family.examples
        for name, other in family.slots.items()
        if example.get(name) and other.type != "things"
    )
    wanted, said = plain(topic).removeprefix("the "), ""
    for piece in asker.pieces(
        f"Name the {family.label} that each of these belongs to.", f"{pairs}{value}:", 12
    ):
        said += piece
        heard = plain(said).removeprefix("the").strip()
        if not (wanted.startswith(heard) or heard.startswith(wanted)):
            return False
    return len(plain(said)) >= min(len(wanted), 5)


def _task(family: Family) -> str:
    return f"Each child named a favorite {family.label}. Write a card of true facts for each."


def _card_head(interest: str, note: str) -> str:
    return f"Child wrote: {interest}{f' ({note})' if note else ''}\nTopic:"


def _cards(family: Family) -> str:
    def card(example: Mapping[str, Any]) -> str:
        lines = [f"{slot.label}: {', '.join(example.get(name, ()))}\n" for name, slot in family.slots.items()]
        return f"{_card_head(example['typed'], '')} {example['topic']}\n{''.join(lines)}\n"

    return "".join(map(card, family.examples))
