"""Rectangles with the same perimeter or area, and choosing among perimeter, area and volume."""

import re
from itertools import combinations

from worksheets.checks.case import Case
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.judging import expect_letters, expect_number, expect_word, words_among
from worksheets.standards import Rules

_NEEDS = {
    "perimeter": r"all the way around|along every side|around its top edge",
    "area": r"(?:to|will|must|can) cover\b|\bcovers\b|over all of it",
    "volume": r"room is inside|space (?:is )?inside|to fill\b",
}


@reader("rectangle_pairs")
def read_rectangle_pair(case: Case, rules: Rules) -> Reading | None:
    if not re.search(r"same|equal|both", case.story) or not re.search(r"\barea|perimeter|around", case.story):
        return None
    same = re.findall(r"the same (area|perimeter)", case.story)
    if len(same) != 1:
        return Reading()
    if case.figure_kind == "rectangles" and "which two" in case.asked:
        sizes = case.figure["sizes"]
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
