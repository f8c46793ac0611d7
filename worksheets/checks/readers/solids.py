"""Solids, and their faces, edges and vertices."""

import re
from collections import Counter

from worksheets.checks.case import Case
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.judging import (
    expect_number,
    expect_word,
    words_among,
)
from worksheets.standards import Rules

# The faces of each solid. Its edges and vertices follow from them.
_FACES = {
    "cube": {"square": 6},
    "rectangular prism": {"rectangle": 6},
    "square pyramid": {"square": 1, "triangle": 4},
    "sphere": {},
}
_SIDES = {"circle": 0, "triangle": 3, "square": 4, "rectangle": 4}
_PART = "(faces|edges|vertices)"


def _count(shape: str, part: str) -> int:
    if shape in _SIDES:
        return _SIDES[shape]
    faces = sum(_FACES[shape].values())
    edges = sum(_SIDES[face] * count for face, count in _FACES[shape].items()) // 2
    return {"faces": faces, "edges": edges, "vertices": faces and 2 + edges - faces}[part]


def _fits(solid: str, clues: str) -> bool:
    counts = re.findall(rf"\b(\d+|no) (?:flat )?{_PART}", clues)
    if any(_count(solid, part) != (0 if count == "no" else int(count)) for count, part in counts):
        return False
    if re.search(r"all of them are squares|every face is a square", clues):
        return solid == "cube"
    return bool(counts) and not (solid == "cube" and "not all the same" in clues)


@reader("solids")
def read_solid(case: Case, rules: Rules) -> Reading | None:
    text = f"{case.story} {case.answered}"
    if not re.search(r"cube|prism|pyramid|sphere|\bsolid|\bfaces\b|vertices", text) or "volume" in case.asked:
        return None
    shape = f"({'|'.join([*_FACES, *_SIDES])})"
    more = re.search(rf"how many more {_PART} does a {shape} have than a {shape}\?", case.asked)
    if more and (more[1] == "vertices" or not {more[2], more[3]} & set(_SIDES)):
        return expect_number(case, "compare", _count(more[2], more[1]) - _count(more[3], more[1]))
    if same := re.search(rf"(?:same number of|as many) {_PART} as a {shape}:(.*)", case.asked):
        offered = words_among(same[3], _FACES)
        found = [solid for solid in offered if _count(solid, same[1]) == _count(same[2], same[1])]
        return expect_word(case, "compare", found[0], _FACES) if len(found) == 1 else Reading("compare")
    if "which name fits it best" in case.asked:
        found = [solid for solid in _FACES if _fits(solid, case.story)]
        return expect_word(case, "name", found[0], _FACES) if len(found) == 1 else Reading("name")
    # An opener may name a solid too, as in "an ice cube".
    solids = set(re.findall(rf"(?:is a|of this|of a|like a) ({'|'.join(_FACES)})\b", case.story))
    if len(solids) != 1 or any(not number.spelled for number in case.question.quantities):
        return Reading()
    solid = solids.pop()
    if part := re.search(
        rf"how many {_PART} (?:does it have|does a {solid} have|are there in all)\?", case.asked
    ):
        return expect_number(case, "count", _count(solid, part[1]))
    if "how many of each" in case.asked and "face" in case.story:
        answered = {
            name: int(count)
            for count, name in re.findall(r"(\d+) (square|rectangle|triangle)", case.final.text)
        }
        expected = " and ".join(f"{count} {face}{'s' * (count > 1)}" for face, count in _FACES[solid].items())
        # A prism may have squares among its rectangles.
        is_clear = answered and not (solid == "rectangular prism" and len(answered) > 1)
        return Reading(
            "count",
            expected=expected,
            agrees=Counter(answered) == Counter(_FACES[solid]) if is_clear else None,
        )
    return Reading()
