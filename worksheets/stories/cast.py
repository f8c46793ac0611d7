"""Who is in a story, and which of the interest's names it uses."""

import re
from functools import cache
from random import Random
from typing import Literal, cast

from worksheets.records import Record, read_asset
from worksheets.stories.grammar import as_plural, capitalized, plural, singular, with_article
from worksheets.stories.profile import Profile, preferred_scenes, slot_position
from worksheets.stories.scene import Scene

Pronoun = Literal["he", "she", "it"]

_WITH_PRONOUN = re.compile(r"(?P<name>.*?)(?: \((?P<pronoun>he|she|it)\))?", re.DOTALL)
_SLOT = re.compile(r"(?P<article>\b[Aa]n? )?\{(?P<field>\w+)(?:\.(?P<form>one|a))?\}")
_CASES = {"he": ("he", "him", "his"), "she": ("she", "her", "her"), "it": ("it", "it", "its")}


class Actor(Record):
    name: str
    pronoun: Pronoun | None = None

    @classmethod
    def parse(cls, text: str) -> "Actor":
        """From `Steve (he)` or plain `Steve`."""
        match = _WITH_PRONOUN.fullmatch(text)
        return cls.model_validate(match.groupdict() if match else {"name": text})

    def words(self) -> dict[str, str]:
        """With no pronoun known, the name is repeated, which is never wrong."""
        he, him, his = _CASES[self.pronoun] if self.pronoun else (self.name, self.name, f"{self.name}'s")
        return {"who": self.name, "he": he, "him": him, "his": his}


class Cast(Record):
    who: Actor
    other: Actor | None
    # The topic, and a value for each slot that the scene mentions.
    names: dict[str, str]
    companion: str = ""

    def fill(self, text: str) -> str:
        """Put the names into a piece of a scene."""
        return _fill(text, self.names | self.who.words())

    def plural(self, noun: str) -> str:
        """A name that was given in the plural keeps its own spelling: geckos, where rules give geckoes."""
        return (
            self.fill(noun.removesuffix(".one}") + "}")
            if noun.endswith(".one}") and "|" not in noun
            else plural(self.fill(noun))
        )


def choose_cast(scene: Scene, profile: Profile, children: tuple[Actor, Actor], rng: Random) -> Cast:
    shuffled = {slot: rng.sample(values, len(values)) for slot, values in sorted(profile.slots.items())}
    picked = {
        field: shuffled[slot][at] for field in sorted(scene.slots) for slot, at in [slot_position(field)]
    }
    names = {"topic": profile.topic} | {field: Actor.parse(value).name for field, value in picked.items()}

    if profile.slots.get("pronoun") in (["he"], ["she"]):
        picked["topic"] = f"{profile.topic} ({profile.slots['pronoun'][0]})"

    def actor(text: str) -> Actor:
        return Actor.parse(picked.get(text.strip("{}")) or _fill(text, names))

    if scene.who:
        return Cast(who=actor(scene.who), other=actor(scene.other) if scene.other else None, names=names)
    friend = Actor(name=profile.companion) if profile.companion else children[1]
    other = actor(scene.other) if scene.other else friend
    return Cast(who=children[0], other=other, names=names, companion=profile.companion)


@cache
def children() -> tuple[Actor, ...]:
    names = cast("dict[Pronoun, list[str]]", read_asset("names.yaml"))
    return tuple(Actor(name=name, pronoun=pronoun) for pronoun in names for name in names[pronoun])


def _fill(text: str, words: dict[str, str]) -> str:
    def word(match: re.Match[str]) -> str:
        value = words[match["field"].lower()]
        filled = singular(value) if match["form"] else as_plural(value)
        filled = with_article(filled) if match["form"] == "a" else filled
        filled = capitalized(filled) if match["field"][0].isupper() else filled
        if article := match["article"]:
            # "A {topic} contest" may be an archery contest.
            return article[0] + with_article(filled)[1:]
        return filled

    return _SLOT.sub(word, text)


def sample_scenes(profile: Profile) -> list[str]:
    """A sentence from each scene, the likeliest first, for a teacher to judge the profile by."""
    rng = Random(0)
    sentences = []
    for scene, _ in sorted(preferred_scenes(profile), key=lambda pair: -pair[1]):
        first, second = rng.sample(children(), 2)
        sentences.append(capitalized(choose_cast(scene, profile, (first, second), rng).fill(scene.open[-1])))
    return sentences
