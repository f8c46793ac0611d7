"""The model tidies what a child typed into the topic that stories name."""

import re

from rapidfuzz import fuzz

from worksheets.checks import unsuitable_reason
from worksheets.stories.asking import Asker, Lesson
from worksheets.stories.fitting import card_head, cards
from worksheets.stories.grammar import capitalized, plural, singular
from worksheets.stories.lookup import look_up
from worksheets.stories.sorting import define
from worksheets.stories.worlds import Family, plain

_SAME_WORD = 75
_SAME_PHRASE = 88
_MOSTLY_NAMES = 0.9
_SMALL_WORDS = {"a", "an", "and", "at", "for", "in", "of", "on", "the", "to", "with"}
_IN_A_SENTENCE = (
    "sandboxes", "the Grand Canyon", "Hot Wheels", "jump ropes", "water slides", "Serena Williams",
    "thunder", "Finding Nemo", "hide and seek", "The Lion King", "lemonade stands",
)  # fmt: skip
CAPITALS = Lesson(
    "Put each thing in a sentence. Use capital letters only for names and titles.",
    "".join(f"{each.lower()}: I like {each}\n" for each in _IN_A_SENTENCE),
)


def spell_topic(interest: str, family: Family, asker: Asker, note: str = "") -> str | None:
    """The interest in the form that the family's scenes need, such as "tamales" for "making tamales".

    None if it has no such form, which shows that it was filed under the wrong family.
    """
    topic = asker.line(cards(family), card_head(interest, note), max_tokens=12)
    # Scenes that say "go hiking" cannot take "seashells" for "collecting seashells".
    needs_a_verb = all("ing" in example["topic"] for example in family.examples)
    has_the_form = "ing" in topic or not needs_a_verb
    if not (topic and has_the_form and _is_faithful(topic, interest, asker)) or unsuitable_reason(topic):
        topic = plural(singular(interest)) if family.topic == "plural" else interest
    if look_up(topic, use_themes=True):
        return topic
    if _takes_names(family) and interest.lower() == f"the {topic.lower()}":
        topic = f"{interest[:4]}{topic}"
    # A capital after the first letter was meant. The model's may only copy the family's examples.
    if note or not interest[1:].islower():
        return _countable(re.sub(r"^The ", "the ", topic) if interest.startswith("the ") else topic, family)
    if _takes_names(family) or not topic.islower():
        topic = with_capitals(topic, asker)
    # Lighthouses are not a place that one can visit, though "the harbor" is.
    if _takes_names(family) and not _is_a_name(topic):
        return None
    return _countable(topic, family)


def with_capitals(topic: str, asker: Asker) -> str:
    """As it is written in the middle of a sentence."""
    first, *rest = topic.split()
    title = " ".join([capitalized(first), *(w if w in _SMALL_WORDS else capitalized(w) for w in rest)])
    name = title if topic.islower() else topic
    common = topic if topic.startswith("The ") else topic.lower()
    forms = list(dict.fromkeys([topic, common, name, re.sub(r"^The ", "the ", name)]))
    odds = asker.odds(CAPITALS, f"{topic.lower()}: I like", [f" {form}\n" for form in forms])
    return forms[odds.index(max(odds))]


def _is_a_name(topic: str) -> bool:
    return not topic.islower() or topic.startswith("the ")


def _takes_names(family: Family) -> bool:
    return sum(map(_is_a_name, family.members)) >= _MOSTLY_NAMES * len(family.members)


def _countable(topic: str, family: Family) -> str | None:
    """Scenes that count their topic can say "5 Spirograph toys", but not "5 whittling"."""
    if family.topic != "plural" or singular(topic) != topic:
        return topic
    if topic.endswith("ing"):
        return None
    return f"{topic} {plural(family.label)}" if topic.split()[-1][0].isupper() else topic


def _is_faithful(topic: str, interest: str, asker: Asker) -> bool:
    """The child's own words, tidied, or the usual name of what she meant by them."""
    typed, words = plain(interest).split(), [word for word in plain(topic).split() if word != "the"]
    kept = [any(fuzz.ratio(word, other) >= _SAME_WORD for other in typed) for word in words]
    if all(kept) or fuzz.ratio("".join(words), "".join(typed)) >= _SAME_PHRASE:
        return bool(words)
    if any(kept) or not look_up(topic, use_themes=True):
        return False
    # At a loss, the model names any favorite of the family: Minecraft, for sandcastles.
    initials = {"".join(word[0] for word in each) for each in (words, plain(topic).split())}
    return "".join(typed) in initials or " ".join(words) in plain(define(interest, asker))
