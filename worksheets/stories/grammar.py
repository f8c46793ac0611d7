"""Plurals, articles and verb endings."""

import re
from functools import cache
from typing import cast

from worksheets.inflection import ENGLISH
from worksheets.records import read_asset

# The word that changes in "bag of beads" or "ticket to the fair" comes before these.
_AFTER_THE_HEAD = re.compile(r" (?:of|for|to|with|from|on|in) ")


@cache
def _irregular_pasts() -> dict[str, str]:
    return cast("dict[str, str]", read_asset("verbs.yaml"))


@cache
def _nouns(kind: str) -> frozenset[str]:
    return frozenset(read_asset("nouns.yaml")[kind])


def short_form(things: str) -> str:
    _, head, after = _split_head(things)
    return head if head in _nouns("stand_alone") and not after and "|" not in things else things


def are_people(things: str) -> bool:
    return _split_head(things)[1] in _nouns("people")


def _split_head(noun: str) -> tuple[str, str, str]:
    match = _AFTER_THE_HEAD.search(noun)
    end = match.start() if match else len(noun)
    before, space, head = noun[:end].rpartition(" ")
    return before + space, head, noun[end:]


def _with_case_of(model: str, word: str) -> str:
    shared = next((i for i, (a, b) in enumerate(zip(model.lower(), word, strict=False)) if a != b), len(word))
    shared = min(shared, len(model))
    return model[:shared] + word[shared:]


@cache
def plural(noun: str) -> str:
    """The plural of a singular noun, or the second half of `singular|plural`."""
    if "|" in noun:
        return noun.partition("|")[2]
    before, head, after = _split_head(noun)
    return before + _with_case_of(head, ENGLISH.plural_noun(head.lower())) + after if head else noun


@cache
def singular(noun: str) -> str:
    """The singular of a plural noun, or the first half of `singular|plural`."""
    if "|" in noun:
        return noun.partition("|")[0]
    before, head, after = _split_head(noun)
    found = head and not head.endswith("ss") and ENGLISH.singular_noun(head.lower())
    return before + _with_case_of(head, found) + after if found else noun


def as_singular(noun: str) -> str:
    """For a noun that is written singular already, perhaps with its plural after a bar."""
    return noun.partition("|")[0]


def as_plural(noun: str) -> str:
    """For a noun that is written plural already, perhaps with its singular before a bar."""
    return noun.rpartition("|")[2]


@cache
def with_article(noun: str) -> str:
    return ENGLISH.a(noun)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def third_person(verb: str) -> str:
    if verb == "have":
        return "has"
    if re.search(r"(s|x|z|ch|sh|[^o]o)$", verb):
        return verb + "es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", verb) + "s"


def past(verb: str) -> str:
    if verb in _irregular_pasts():
        return _irregular_pasts()[verb]
    if re.fullmatch(r"(?:[^aeiou]|qu)*[aeiou][^aeiouwxy]", verb):
        return verb + verb[-1] + "ed"
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
