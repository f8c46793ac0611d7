"""Whether a text is fit for a classroom of grades 3-5, judged by words in their context."""

import re
import unicodedata
from functools import cache

from worksheets.checks.results import Reporter
from worksheets.checks.word_lists import word_list
from worksheets.problem import CheckResult

_report = Reporter("suitability")
_ONE_PERSON = (
    "him|someone|somebody|person|child|kid|student|classmate"
    "|friend|boy|girl|man|woman|baby|teacher|brother|sister"
    "|mom|dad|wife|husband|neighbor|dog|puppy|cat|kitten"
    "|horse|deer|ducks?|soldiers?|victims?|cops?|enemy|enemies"
)
# Repeating these would put them on the teacher's screen.
_UNQUOTED = ("slurs", "swearing")


def _any_of(patterns: list[str]) -> str:
    # The lists use plain brackets for legibility; capturing would only slow them.
    return r"\b(?=[a-z])(?:" + re.sub(r"\((?!\?)", "(?:", "|".join(patterns)) + r")(?:\b|(?<=\W)|(?<=\d))"


@cache
def _patterns() -> tuple[re.Pattern[str], dict[str, re.Pattern[str]]]:
    lists = word_list("unsuitable")
    count = (
        r"(?:(?:an?|the|his|her|their|my|some|other|more|little|[\d,]+"
        r"|one|two|three|four|five|six|seven|eight|nine|ten) ){0,3}"
    )
    person = (
        rf"{count}(?:{'|'.join(word_list('people'))}|{_ONE_PERSON})\b"
        rf"(?!'| (?:toy|treat|card|sticker|cookie|shape|cream|pose|target)s?\b)"
    )
    kinds = {
        kind: re.compile(_any_of(patterns).replace("PERSON", person))
        for kind, patterns in lists["unsuitable"].items()
    }
    return re.compile(_any_of(lists["harmless"])), kinds


def unsuitable_reason(text: str) -> str | None:
    """Why the text is unfit for children, or None if nothing on our lists is in it."""
    folded = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    plain = " ".join(re.sub(r"[\u200b-\u200f\u2060\ufeff\u00ad]", "", folded).split())
    harmless, kinds = _patterns()
    plain = harmless.sub("·", plain)
    for kind, pattern in kinds.items():
        if match := pattern.search(plain):
            what = (
                f"It has {kind} in it" if kind in _UNQUOTED else f'It mentions {kind} ("{match[0].strip()}")'
            )
            return f"{what}, which does not suit grades 3-5."
    return None


def check_suitability(*texts: str) -> CheckResult:
    reason = unsuitable_reason(" . ".join(texts))
    return (
        _report.fails(reason)
        if reason
        else _report.passes("No words or topics unfit for children were found.")
    )
