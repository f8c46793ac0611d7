"""Solids and their parts, pairs of rectangles, and choosing among perimeter, area and volume."""

import re
from collections import Counter
from itertools import combinations

from worksheets.checks.case import Case
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.verdicts import (
    expect_letters,
    expect_number,
    expect_word,
    figure_of,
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
_NEEDS = {
    "perimeter": r"all the way around|along every side|around its top edge",
    "area": r"(?:to|will|must|can) cover\b|\bcovers\b|over all of it",
    "volume": r"room is inside|space (?:is )?inside|to fill\b",
}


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
    text = f"{case.story} {case.final.text.lower()}"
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


@reader("rectangle_pairs")
def read_rectangle_pair(case: Case, rules: Rules) -> Reading | None:
    if not re.search(r"same|equal|both", case.story) or not re.search(r"\barea|perimeter|around", case.story):
        return None
    same = re.findall(r"the same (area|perimeter)", case.story)
    if len(same) != 1:
        return Reading()
    if figure_of(case).get("kind") == "rectangles" and "which two" in case.asked:
        sizes = figure_of(case)["sizes"]
        measures = {
            letter: {"area": a * b, "perimeter": a + b}
            for letter, (a, b) in zip("XYZ"[-len(sizes) :], sizes, strict=True)
        }
        pairs = [
            (x, y)
            for x, y in combinations(measures, 2)
            if measures[x][same[0]] == measures[y][same[0]] and measures[x] != measures[y]
        ]
        return expect_letters(case, "pick", pairs[0], measures) if len(pairs) == 1 else Reading("pick")
    lengths = [number for number in case.question.quantities if number.unit and number.value]
    is_plain = re.search(
        r"(?:long and|by) [\d,]+ \w+(?: wide)?\..* the same .* long[.,] how wide", case.story
    )
    if not is_plain or len(lengths) != 3 or len({number.unit for number in lengths}) > 1:
        return Reading()
    length, width, new = (number.value for number in lengths)
    expected = length * width / new if same[0] == "area" else length + width - new
    return expect_number(case, "change", expected, lengths[0].unit.name if lengths[0].unit else "")


@reader("which_measure")
def read_which_measure(case: Case, rules: Rules) -> Reading | None:
    if len(set(words_among(case.asked, _NEEDS))) < 2 and not re.search(
        r"(?:which|what)(?: \w+ of)? measure", case.asked
    ):
        return None
    # The opener may speak of covering or filling for its own reasons, so the cues count only after it.
    sentences = case.question.sentences
    told = " ".join(sentences[len(sentences) > 2 :])
    needed = [measure for measure, cue in _NEEDS.items() if re.search(cue, told)]
    return expect_word(case, "choose", needed[0], _NEEDS) if len(needed) == 1 else Reading("choose")
