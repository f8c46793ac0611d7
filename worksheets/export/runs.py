"""Finding the fractions in a text, so that screen and paper stack the same ones."""

import re
import unicodedata
from dataclasses import dataclass

_FRACTION = re.compile(
    r"""
    (?<![\w/⁄$\#]) (?<!\d[.,:])
    (?: (?:(?P<whole>\d{1,9}(?:,\d{3}){0,3})[ ])? (?P<top>0|[1-9]\d{0,3}) [/⁄] (?P<bottom>[1-9]\d{0,2}|1,?000)
      | (?:(?P<glyph_whole>\d{1,9})[ ]?)? (?P<glyph>[¼-¾⅐-⅞]) )
    (?![\w/⁄] | [.,:]\d)
    """,
    re.VERBOSE,
)
_SAYINGS = {"24/7", "50/50", "20/20", "9/11"}
_SCHOOL_DENOMINATORS = {2, 3, 4, 5, 6, 8, 10, 12}
_MATH_BEFORE = re.compile(r"(?:[-+−×÷*=<>≤≥≠]|\banswer is|\bfraction)\s*$")
_MATH_AFTER = re.compile(r"\s*[+−×÷*=<>≤≥≠]| - | (?:of|as)\b")
_DAY_BEFORE = re.compile(
    r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,?|(?:date|birthday)(?: is|:)|born on) $", re.I
)
_WHEN_BEFORE = re.compile(r"\b(?:on|due|until|since) $", re.I)
_CLAUSE_END = re.compile(r"[,.;?!]|$| (?:[A-Z]|(?:the|a|she|he|they|we|at|and)\b)")


@dataclass(frozen=True)
class StackedFraction:
    """`whole` is empty unless this is a mixed number. `text` is how it was written."""

    whole: str
    numerator: str
    denominator: str
    text: str


def split_fractions(text: str) -> list[str | StackedFraction]:
    """Plain runs and fractions, in order. Dates and sayings such as 24/7 stay plain. Nothing is escaped."""
    runs: list[str | StackedFraction] = []
    done = 0
    for match in _FRACTION.finditer(text):
        if match["glyph"]:
            top, bottom = unicodedata.normalize("NFKD", match["glyph"]).split("⁄")
        elif _is_date_or_saying(match):
            continue
        else:
            top, bottom = match["top"], match["bottom"]
        whole = match["whole"] or match["glyph_whole"] or ""
        runs += [text[done : match.start()], StackedFraction(whole, top, bottom, match[0])]
        done = match.end()
    return [run for run in [*runs, text[done:]] if run]


def _is_date_or_saying(match: re.Match[str]) -> bool:
    before = match.string[max(0, match.start() - 20) : match.start()]
    after = match.string[match.end() : match.end() + 20]
    if _MATH_BEFORE.search(before) or _MATH_AFTER.match(after):
        return False
    if match[0] in _SAYINGS:
        return True
    month, day = int(match["top"]), int(match["bottom"].replace(",", ""))
    if match["whole"] or not (1 <= month <= 12 and day <= 31 and _CLAUSE_END.match(after)):
        return False
    # "On Monday, 3/4 cup" has failed the test above; "the frog lands on 3/4." fails the one below.
    opens_sentence = before.endswith("On ")
    unlike_a_fraction = day not in _SCHOOL_DENOMINATORS or month > day
    return bool(
        _DAY_BEFORE.search(before) or (_WHEN_BEFORE.search(before) and (opens_sentence or unlike_a_fraction))
    )
