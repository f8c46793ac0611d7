"""Look standards up by code or in plain words."""

import re
from collections.abc import Iterable
from functools import cache

from rapidfuzz import fuzz, process

from worksheets.errors import EdumathError
from worksheets.paths import ASSETS
from worksheets.records import read_asset
from worksheets.standards.records import Standard

_CODE = re.compile(r"(?P<grade>\d)\.?(?P<strand>[a-z]+)\.?(?P<number>\d+)\.?(?P<letter>[a-z]?)")
_CODE_OF_2016 = re.compile(r"(?P<parent>(?P<grade>\d)\.\d{1,2})\.?[a-z]?")
_FILLER = frozenset(
    {"a", "an", "and", "of", "the", "to", "with", "in", "by", "for", "or", "word", "problems", "grade"}
)
_STRANDS = ("NS", "CE", "MG", "PS", "PFA")
_MOST_SUGGESTIONS = 5


@cache
def _load() -> tuple[Standard, ...]:
    items = (
        Standard(grade=entry["code"].split(".")[0], **entry)
        for path in (ASSETS / "standards").glob("[0-9].*.yaml")
        for entry in read_asset(f"standards/{path.name}")
    )
    return tuple(
        sorted(items, key=lambda item: (item.grade, _STRANDS.index(item.code.split(".")[1]), item.code))
    )


@cache
def _successors() -> dict[str, list[str]]:
    return read_asset("standards/codes_2016.yaml")


def all_standards(grade: int | None = None) -> tuple[Standard, ...]:
    """Every item that we can write, in the state's order."""
    return tuple(item for item in _load() if grade in (None, item.grade))


def resolve(code: str) -> tuple[Standard, ...]:
    """The item with this code, or all the items of a code with no letter."""
    typed = _tidy(code)
    found = _with_code(typed)
    if not found:
        raise EdumathError(_unknown_code_message(code.strip()[:40], typed))
    return found


def search(words: str, grade: int | None = None) -> tuple[Standard, ...]:
    """Items that match every word, best first. Codes, beginnings of words and small typos all match."""
    terms = [term for term in _terms(_with_plain_codes(words[:200])) if term not in _FILLER]
    scored = [([_match(term, item) for term in terms], item) for item in all_standards(grade)]
    matching = [(sum(scores), item) for scores, item in scored if all(scores)]
    return tuple(item for _, item in sorted(matching, key=lambda pair: -pair[0]))


def _tidy(code: str) -> str:
    """Lower case, without the spaces, brackets and "SOL" that people type around a code."""
    typed = re.sub(r"[\s()]", "", code[:40].lower()).removeprefix("sol").rstrip(".")
    match = _CODE.fullmatch(typed)
    return "{grade}.{strand}.{number}{letter}".format(**match.groupdict()) if match else typed


def _with_code(typed: str) -> tuple[Standard, ...]:
    return tuple(item for item in _load() if typed in (item.code.lower(), item.parent.lower()))


def _unknown_code_message(shown: str, typed: str) -> str:
    if not typed:
        return "Choose a standard first."
    if old := _CODE_OF_2016.fullmatch(typed):
        near = [item for code in _successors().get(old["parent"], []) for item in resolve(code)]
        near = near or list(all_standards(int(old["grade"])) or _load())[:_MOST_SUGGESTIONS]
        return (
            f"{shown} looks like a code from the 2016 standards. We use the 2023 codes. Try {_named(near)}."
        )
    if same_as := [item for item in _load() if typed in map(str.lower, item.ccss)]:
        return f"{shown} is a Common Core code. We use Virginia's codes. Try {_named(same_as)}."
    codes = [item.code.lower() for item in _load()]
    near = list(_with_code(typed[:-1]) or search(shown)[:_MOST_SUGGESTIONS]) or [
        _load()[index] for _, _, index in process.extract(typed, codes, scorer=fuzz.ratio, limit=3)
    ]
    return f'We have no standard "{shown}". The nearest: {_named(near)}.'


def _named(items: Iterable[Standard]) -> str:
    return ", ".join(f"{item.code} ({item.title})" for item in items)


def _with_plain_codes(words: str) -> str:
    """Codes as we store them: 4ce2k is 4.ce.2k, and CCSS.Math.Content.4.NF.B.3a is 4.nf.3."""
    words = re.sub(r"ccss[a-z.]*", "", words.lower())
    words = re.sub(r"\b(\d)\.?(oa|nbt|nf|md|g|ee|sp)\.?(?:[a-d]\.?)?(\d*)\.?[a-d]?\b", r"\1.\2.\3", words)
    return re.sub(r"\b(\d)\.?(ns|ce|mg|ps|pfa)\.?(?=\d|\b)", r"\1.\2.", words).replace("..", ".")


def _terms(text: str) -> list[str]:
    return re.findall(r"\d\.[a-z][\w.]*|\w+", text.lower().replace(",0", "0"))


def _match(term: str, item: Standard) -> int:
    """How strongly one typed word points at an item; 0 for not at all."""
    if "." in term:
        codes = (item.code, *item.ccss)
        return 4 if any(code.lower().startswith(term) for code in codes) else 0
    if term in (str(item.grade), f"{item.grade}th", f"{item.grade}rd"):
        return 1
    stem = term.removesuffix("ing").removesuffix("s") if len(term) > 4 else term
    for weight, text in ((3, item.title), (2, " ".join(item.keywords)), (1, item.limits)):
        if any(
            word.startswith(stem) or (len(term) > 4 and fuzz.ratio(term, word) >= 85) for word in _terms(text)
        ):
            return weight
    return 0
