"""Finding which child in a class gave each answer to a survey."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from nicknames import NickNamer
from rapidfuzz.distance import OSA

from worksheets.classes.records import MAX_INTERESTS, SUFFIX, Child, SchoolClass, folded

# How well two names agree.
_NOT_AT_ALL, _FAINTLY, _MAYBE, _IN_SHORT, _WHOLLY = range(5)


@dataclass(frozen=True)
class Match:
    """`candidates` are the children who may have given `answer`, likeliest first.

    `child` is None unless one is ahead of the rest. With a `question`, the teacher should look.
    """

    answer: Child
    child: Child | None
    candidates: tuple[Child, ...]
    question: str = ""


def match_answers(answers: Iterable[Child], children: Sequence[Child]) -> list[Match]:
    names = [(child, _words(child.name)) for child in children]
    matches: list[Match] = []
    taken: set[Child] = set()
    for answer in answers:
        match = _match(answer, names)
        if match.child in taken and not match.question:
            match = replace(match, question="A second answer with this name. Is it the same child?")
        if match.child:
            taken.add(match.child)
        matches.append(match)
    return matches


def merged(school_class: SchoolClass, decisions: Iterable[tuple[Child, int | None]]) -> SchoolClass:
    """Each answer comes with a child's id, or None for a new child. Names and supports stay as they are.

    The newer interests go first, so that they get the next stories.
    """
    children: dict[object, Child] = {child.id: child for child in school_class.children}
    for answer, child_id in decisions:
        if child_id is None:
            children[object()] = answer
        elif child := children.get(child_id):
            older = [each for each in child.interests if folded(each) not in map(folded, answer.interests)]
            children[child_id] = replace(child, interests=(*answer.interests, *older)[:MAX_INTERESTS])
    return replace(school_class, children=tuple(children.values()))


def _match(answer: Child, names: Sequence[tuple[Child, list[str]]]) -> Match:
    typed = _words(answer.name)
    scored = [(score, child) for child, words in names if (score := _agreement(typed, words))]
    scored.sort(key=lambda pair: -pair[0])
    candidates = tuple(child for _, child in scored)
    if not scored:
        return Match(answer, None, (), "No one in the class has this name.")
    best, second = scored[0][0], scored[1][0] if len(scored) > 1 else _NOT_AT_ALL
    if best == _FAINTLY:
        return Match(answer, None, candidates, "No one in the class has quite this name.")
    if best == second or (best == _IN_SHORT and second == _MAYBE and len(typed) == 1):
        return Match(answer, None, candidates, "More than one child could have this name.")
    question = "This is a guess. Is it right?" if best == _MAYBE else ""
    return Match(answer, candidates[0], candidates, question)


def _agreement(typed: Sequence[str], listed: Sequence[str]) -> int:
    if not typed or not listed:
        return _NOT_AT_ALL
    if sorted(typed) == sorted(listed) or "".join(typed) == "".join(listed):
        # A lone "Ava" on the roster is no likelier than "Ava Kim".
        return _WHOLLY if len(typed) > 1 else _IN_SHORT
    surnames = _surname_agreement(typed[1:], listed[1:])
    if typed[0] == listed[0]:
        return surnames or _FAINTLY
    if _same_first_name(typed[0], listed[0]):
        has_whole_surname = any(len(word) > 1 for word in set(typed[1:]) & set(listed[1:]))
        # Danielle and Daniel may be twins, so only a listed nickname needs no question.
        sure = has_whole_surname and _is_nickname(typed[0], listed[0])
        return _IN_SHORT if sure else min(surnames, _MAYBE)
    initials = "".join(word[0] for word in listed)
    shares_a_name = any(len(word) > 1 for word in set(typed) & set(listed))
    return _FAINTLY if shares_a_name or typed[0] == initials else _NOT_AT_ALL


def _surname_agreement(typed: Sequence[str], listed: Sequence[str]) -> int:
    if not typed or not listed:
        return _IN_SHORT
    pairs = [(one, other) for one in typed for other in listed]
    if any(one == other or one == other[0] or one[0] == other for one, other in pairs):
        return _IN_SHORT
    return _MAYBE if any(_are_alike(one, other) for one, other in pairs) else _NOT_AT_ALL


def _same_first_name(one: str, other: str) -> bool:
    return _is_nickname(one, other) or _is_nickname(other, one) or _are_alike(one, other)


def _are_alike(one: str, other: str) -> bool:
    """One begins the other, or is a slip of the finger away."""
    shorter, longer = sorted((one, other), key=len)
    return longer.startswith(shorter) or OSA.distance(one, other) <= (len(longer) + 1) // 4


def _is_nickname(short: str, full: str) -> bool:
    return short in _nicknamer().nicknames_of(full)


@cache
def _nicknamer() -> NickNamer:
    return NickNamer()


def _words(name: str) -> list[str]:
    words = re.findall(r"[^\W_]+", folded(name).replace("'", ""))
    return [word for word in words if not SUFFIX.fullmatch(word)]
