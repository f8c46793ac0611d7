"""Numbers in words: "twenty-three", "three-fourths", "two and a half", "a dozen", "fifth"."""

import re
from dataclasses import replace
from fractions import Fraction

from text_to_num import text2num

from worksheets.checks.parsing.quantity import Quantity, written_fraction

_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
_TENS = "(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
# Any one word for a number from 1 to 90.
NUMBER_WORD = f"{_ONES}|{_TEENS}|{_TENS}"
_SMALL = rf"(?:{_TENS}(?:[- ](?:{_ONES})\b)?|{_TEENS}|{_ONES})\b"
_HUNDREDS = rf"(?:(?:{_SMALL}|a) hundred\b(?:(?: and)? {_SMALL})?|{_SMALL})"
_CARDINAL = (
    rf"(?:(?:(?:{_HUNDREDS}|a) (?:million|thousand)\b"
    rf"(?:,? (?:and )?(?={_SMALL}))?){{1,2}}{_HUNDREDS}?|{_HUNDREDS}|zero\b)"
)
_ORDINAL_WORDS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_ORDINALS = {word: place for place, word in enumerate(_ORDINAL_WORDS.split(), start=1)}
_PARTS = {word: size for word, size in _ORDINALS.items() if size > 2} | {
    "half": 2,
    "halve": 2,
    "quarter": 4,
    "hundredth": 100,
    "thousandth": 1000,
}
_PART = "|".join(word for word in _PARTS if word != "quarter")
# "Three quarters" are coins, and "a third friend" is no fraction, unless "of" follows.
_FRACTION = (
    rf"(?:(?P<units>{_SMALL}|\d{{1,9}}) and (?=(?:a|{_SMALL})[- ](?:{_PART}|quarter)s?\b))?"
    rf"(?P<share>(?:{_SMALL}|\d{{1,9}})[- ](?:{_PART})s\b|"
    rf"(?:one|1)[- ](?:{_PART})\b(?![- ]grade)|{_SMALL}-quarters?\b"
    rf"|(?:a|{_SMALL}) (?:{_PART}|quarter)s?\b(?(units)|(?= of\b))"
    rf"|(?:a )?half\b(?![- ](?:past|dozen|a dozen|time)))"
)
SPELLED = (
    rf"\b(?P<spelled>{_FRACTION}|(?P<dozen>half[- ](?:a )?|a )dozen\b|(?P<cardinal>{_CARDINAL})"
    rf"|(?P<place>{'|'.join(_ORDINALS)})\b)"
)


def spelled_quantity(match: re.Match[str]) -> Quantity:
    """The number in a match of SPELLED."""
    text = match["spelled"]
    if match["place"]:
        return Quantity(text, Fraction(_ORDINALS[text.lower()]), "ordinal", spelled=True)
    if match["dozen"]:
        return Quantity(text, Fraction(6 if "half" in text.lower() else 12), spelled=True)
    if match["cardinal"]:
        return Quantity(text, Fraction(_whole(text)), spelled=True)
    *count, part = re.split("[- ]", match["share"].lower())
    whole, numerator = _whole(match["units"] or "0"), _whole(" ".join(count) or "1")
    return replace(written_fraction(text, whole, numerator, _PARTS[part.removesuffix("s")]), spelled=True)


def _whole(words: str) -> int:
    if words.isdigit():
        return int(words)
    words = re.sub(r"\ba\b", "one", words.lower()).replace(",", "")
    try:
        return text2num(words, "en")
    except ValueError:  # Two numbers side by side, as in "two thousand three thousand".
        return text2num(words.split()[0], "en")
