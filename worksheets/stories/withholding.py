"""Keeping what a teacher or a child typed from a model server, if it names a child.

Such text is held back whole. Changing our prompts instead would tell the server whose names we changed.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, pairwise

from nicknames import NickNamer

from worksheets.classes.records import SUFFIX, Child, folded, tidy
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.models.interface import LanguageModel
from worksheets.models.server import ServerModel
from worksheets.standards import all_standards
from worksheets.stories.worlds import families, themes

_WORD = re.compile(r"[^\W\d_]+")
# After one of these, "rose" or "hunter" is a person.
_BEFORE_A_PERSON = {"with", "friend", "bff", "named", "called", "brother", "sister", "cousin", "twin"}
_LONGEST_TITLE = 6
# The "de la" and "van" in the middle of a name.
_LONGEST_PARTICLE = 3


def names_a_child(
    text: str, model: LanguageModel | None, library: Library | None, roster: Sequence[Child] = ()
) -> bool:
    """Always False for a model on this computer. `roster` has children who are not in the library."""
    return bool(_names_at_risk([text], model, library, roster))


def refuse_names(model: LanguageModel | None, library: Library | None, *texts: str) -> None:
    """For text that is no use unless the model reads it."""
    if names := _names_at_risk(texts, model, library, ()):
        raise EdumathError(
            f"“{names[0]}” may be a student's name, and names are never sent to the model server. "
            "Please say it without the name. You can put one into a problem afterwards, with Edit."
        )


def _names_at_risk(
    texts: Iterable[str], model: LanguageModel | None, library: Library | None, roster: Sequence[Child]
) -> list[str]:
    if not isinstance(model, ServerModel):
        return []
    children = [
        *roster,
        *(child for each in (library.classes() if library else ()) for child in each.children),
    ]
    return [name for text in texts for name in names_in(text, children)]


def names_in(text: str, children: Iterable[Child]) -> Iterator[str]:
    """The words of `text`, as typed, that may mean one of the children."""
    first_names, other_names, whole_names = _names_of(children)
    typed = _WORD.findall(tidy(text))
    words = [folded(word) for word in typed]
    in_a_title = _places_in_titles(words)
    for place, (before, word, after) in enumerate(zip(["", *words], words, [*words[1:], ""], strict=False)):
        if (word, after) in whole_names:
            yield f"{typed[place]} {typed[place + 1]}"
        elif place in in_a_title:
            continue
        elif word in first_names or word in other_names:
            is_a_person = before in _BEFORE_A_PERSON or after == "s"
            is_capitalized = word in first_names and not typed[place].islower()
            if is_a_person or is_capitalized or word not in _everyday_words():
                yield typed[place]
        # Children leave the apostrophe out of "Anas dog".
        elif word.removesuffix("s") in first_names and word not in _everyday_words():
            yield typed[place]


def _names_of(children: Iterable[Child]) -> tuple[set[str], set[str], set[tuple[str, str]]]:
    """First names; surnames, middle names and nicknames; and pairs of names that belong to one child."""
    first_names: set[str] = set()
    other_names: set[str] = set()
    pairs: set[tuple[str, str]] = set()
    for child in children:
        first, *rest = [part for part in child.name.split() if not SUFFIX.fullmatch(part)] or [child.name]
        rest = [part for part in rest[:-1] if len(part) > _LONGEST_PARTICLE] + rest[-1:]
        first_names |= _spellings(first)
        other_names.update(*map(_spellings, rest), _nicknamer().nicknames_of(folded(first)))
        words = [word for word in _words(child.name) if len(word) > 1]
        if len(words) > 1:
            pairs.update(pairwise(words), [(words[0], words[-1]), (words[-1], words[0])])
    return first_names, other_names, pairs


def _spellings(name: str) -> set[str]:
    """Mary-Jane is also Mary, Jane and Maryjane."""
    parts = _words(name)
    return {each for each in (*parts, "".join(parts)) if len(each) > 1}


def _words(text: str) -> list[str]:
    return _WORD.findall(folded(text))


def _places_in_titles(words: Sequence[str]) -> set[int]:
    return {
        place
        for start in range(len(words))
        for end in range(start + 2, min(start + _LONGEST_TITLE, len(words)) + 1)
        if tuple(words[start:end]) in _titles()
        for place in range(start, end)
    }


@cache
def _titles() -> frozenset[tuple[str, ...]]:
    """The Taylor of "Taylor Swift" is not the one in the class."""
    members = (family.members for family in families().values())
    named = ((theme.name, *theme.also) for theme in themes().values())
    return frozenset(tuple(_words(title)) for title in chain(*members, *named))


@cache
def _everyday_words() -> frozenset[str]:
    """What our own stories and standards write in lower case, such as "miles", "park" and "long"."""
    texts = [f"{item.title} {item.limits}" for item in all_standards()]
    for family in families().values():
        texts += [*family.members, *(scene.text for scene in family.scenes)]
    return frozenset(word for text in texts for word in _WORD.findall(text) if word.islower())


_nicknamer = cache(NickNamer)
