"""How hard a question is to read. It only ever warns."""

import re
from functools import lru_cache

from worksheets.checks.results import Reporter
from worksheets.problem import CheckResult

_report = Reporter("reading")
# The formula swings by about this much on a few sentences.
_GRADES_OF_SLACK = 2
_WORD = re.compile(r"[^\W\d_]+(?:['’][a-z]+)?|\d[\d,.:/]*\d|\d")
_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bMrs)[.?!][\"”]?\s+(?![a-z])|\n")
_SILENT_ENDING = re.compile(
    r"(?:(?<![^aeiouyl]l)e|(?<![td])(?<![^aeiouyl]l)ed|(?<![scxzgh])(?<![^aeiouyl]l)es)$"
)


@lru_cache(maxsize=4096)
def _syllables(word: str) -> int:
    """By groups of vowels. A number counts as one, so that larger numbers do not read as harder prose."""
    return max(
        1, len(re.findall("[aeiouyé]+", _SILENT_ENDING.sub("", re.sub(r"(?<=[aeiou])e$", "", word.lower()))))
    )


def reading_grade(text: str) -> float:
    """The Flesch-Kincaid grade level, and never below 0."""
    sentences = [
        _WORD.findall(part) for part in _SENTENCE_END.split(re.sub(r"(?i)\b([ap])\.m\b", r"\1m", text))
    ]
    words = [word for sentence in sentences for word in sentence]
    if not words:
        return 0.0
    words_a_sentence = len(words) / sum(map(bool, sentences))
    return max(0.0, 0.39 * words_a_sentence + 11.8 * sum(map(_syllables, words)) / len(words) - 15.59)


def check_reading(question: str, grade: int | None) -> CheckResult:
    level = round(reading_grade(question))
    reads = f"It reads at about grade {level}" if level else "It reads below grade 1"
    if grade is None:
        return _report.cannot_tell(f"{reads}. Choose a standard to compare that with its grade.")
    if level > grade + _GRADES_OF_SLACK:
        return _report.warns(f"{reads}, which may be hard for grade {grade}. Shorter sentences would help.")
    return _report.passes(f"{reads}.")
