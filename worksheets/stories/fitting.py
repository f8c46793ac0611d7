"""The model fits an interest to a family's scenes: it spells the topic, suggests names and checks them."""

import re
from collections.abc import Mapping
from typing import Any

from rapidfuzz import fuzz

from worksheets.checks import unsuitable_reason
from worksheets.stories.asking import Asker, Lesson
from worksheets.stories.grammar import plural, singular
from worksheets.stories.lookup import look_up
from worksheets.stories.worlds import Family, Slot, plain

_MOST_VALUES = 3
_MOST_WORDS = 5
_MOST_DOUBTFUL = 2
_SAME_WORD = 75
_SAME_PHRASE = 88
_SURE = 0.6
_CLOSE_TO_THE_BEST = 0.3
_PLAIN_WORDS = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’.!-])*")
# Harmless in their own world, but not something for a child to count in a story.
_ROUGH = re.compile(
    r"\b(?:weapon|gun|rifle|pistol|ammo|bullet|bomb|grenade|kill|death|dead|blood|knife|knives|bod(?:y|ie)|drug|beer|wine|enem(?:y|ie))s?\b"
    r"|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|half|etc|other|various|many|some|and|or|his|her|their)\b",
    re.IGNORECASE,
)


def spell_topic(interest: str, family: Family, asker: Asker, note: str = "") -> str:
    """The interest in the form that the family's scenes need, such as "tamales" for "making tamales"."""
    topic = asker.line(_cards(family), _card_head(interest, note), max_tokens=12)
    # Scenes that say "go hiking" cannot take "seashells" for "collecting seashells".
    needs_a_verb = all("ing" in example["topic"] for example in family.examples)
    has_the_form = "ing" in topic or not needs_a_verb
    if topic and has_the_form and _is_faithful(topic, interest) and not unsuitable_reason(topic):
        return topic
    return plural(singular(interest)) if family.topic == "plural" else interest


def suggest_names(
    interest: str, topic: str, family: Family, asker: Asker, note: str = ""
) -> dict[str, list[str]]:
    """Only values that survive a second look: an empty slot costs a few scenes, a wrong one spoils them."""
    lesson, card = _cards(family), f"{_card_head(interest, note)} {topic}\n"
    found = {}
    for name, slot in family.slots.items():
        card += f"{slot.label}:"
        if slot.choices:
            found[name] = _likeliest(slot, lesson, card, asker)
        else:
            reply = asker.line(lesson, card, max_tokens=16)
            found[name] = [value for value in _listed(reply) if _is_usable(value, slot, topic)]
        card += f" {', '.join(found[name])}\n"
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
    return [_cards(family), *(_belongings(family, slot) for slot in _proper_slots(family))]


def _is_faithful(topic: str, interest: str) -> bool:
    """The child's own words, tidied, or another name altogether for something that we know."""
    typed, words = plain(interest).split(), [word for word in plain(topic).split() if word != "the"]
    kept = [any(fuzz.ratio(word, other) >= _SAME_WORD for other in typed) for word in words]
    if all(kept) or fuzz.ratio("".join(words), "".join(typed)) >= _SAME_PHRASE:
        return bool(words)
    return not any(kept) and bool(look_up(topic, use_themes=True))


def _likeliest(slot: Slot, lesson: Lesson, card: str, asker: Asker) -> list[str]:
    odds = asker.odds(lesson, card, [f" {choice}" for choice in slot.choices])
    ranked = sorted(zip(odds, slot.choices, strict=True), reverse=True)
    least = _SURE if slot.only_one else ranked[0][0] * _CLOSE_TO_THE_BEST
    return [choice for chance, choice in ranked[:_MOST_VALUES] if chance >= least]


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


def _card_head(interest: str, note: str) -> str:
    return f"Child wrote: {interest}{f' ({note})' if note else ''}\nTopic:"


def _cards(family: Family) -> Lesson:
    def card(example: Mapping[str, Any]) -> str:
        lines = [f"{slot.label}: {', '.join(example.get(name, ()))}\n" for name, slot in family.slots.items()]
        return f"{_card_head(example['typed'], '')} {example['topic']}\n{''.join(lines)}\n"

    task = f"Each child named a favorite {family.label}. Write a card of true facts for each."
    return Lesson(task, "".join(map(card, family.examples)))
