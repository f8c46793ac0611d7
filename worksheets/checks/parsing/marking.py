"""Finds every number in a text and leaves one private-use character in its place.

Wording can then be matched with short patterns in which `Q` is any number, with its unit.
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from worksheets.checks.parsing.quantity import HALF_DAY, Quantity, TooBigError, written_fraction
from worksheets.checks.parsing.rewrites import Rewrites
from worksheets.checks.parsing.spelled import SPELLED, spelled_quantity
from worksheets.checks.parsing.typography import normalise
from worksheets.checks.parsing.units import CENT, DOLLAR, HOUR, MINUTE, UNIT_WORD, UNITS

MOST_DIGITS = 15
_FIRST_MARK, _LAST_MARK = 0xE000, 0xF8FF
Q = r"[\ue000-\uf8ff]"
MARK = re.compile(Q)

_HALF_OF_DAY = (
    r"(?: ?(?P<half>[ap])(?:\. ?m\b\.?|m\b)| (?:in the|at) "
    r"(?P<daytime>morning|afternoon|evening|night)\b| (?P<twelve>noon|midnight)\b)"
)
_CLOCK = (
    r"(?P<clock>(?P<hour>[01]?\d|2[0-4])(?::(?P<minute>\d\d)"
    r"(?!\d)|(?= ?[ap](?:\. ?m|m)\b| o'clock| noon| midnight))"
    rf"(?: o'clock)?{_HALF_OF_DAY}?)|\b(?P<midday>noon|midnight)\b"
)
# "2 and 1/2 cups" is one number, but "multiply 2 and 1/2" has two.
_NOT_TWO_OPERANDS = "".join(rf"(?<!{word} )" for word in ("add", "multiply", "ing", "of", "between", "both"))
_FRACTION = (
    rf"(?:(?P<whole>\d+) |{_NOT_TWO_OPERANDS}(?P<joined>\d+) and )?(?P<top>\d+)/"
    rf"(?P<bottom>[1-9]\d*)(?!\d|\.\d|,\d{{3}})(?:ths?\b)?"
)
_DIGITS = r"(?P<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<!\.)\.\d+)"
_SUFFIX = r"(?:(?P<ordinal>st|nd|rd|th)\b| (?P<scale>thousand|million)\b|(?P<percent> ?%| percent\b))?"
_NUMBER = re.compile(
    rf"(?=[\d$.]|\b[a-z])(?:{_CLOCK}|{SPELLED}|(?P<dollar>\$ ?)?"
    rf"(?:(?(dollar)(?!)){_FRACTION}|{_DIGITS}{_SUFFIX}))",
    re.IGNORECASE | re.ASCII,
)
# A lone letter is a unit only after a space, since 3m is also 3 times m; "in" only where no word follows.
_UNIT = re.compile(
    rf"(?:(?: of)? an? |[ -]?)(?P<word>{UNIT_WORD})\b(?!\^)| "
    rf"(?P<letter>[mglh]\b(?![\^'-])|in\b(?=\.| ?[-+×*÷/=)]| x |$))|(?P<cent> ?¢)|(?P<liter>(?-i:L)\b)",
    re.IGNORECASE | re.ASCII | re.MULTILINE,
)
_IDIOMS = Rewrites(
    (r"(?i)\b(?:an|one) hour and a half\b", "1 1/2 hours"),
    (r"(?i)\b(for|lasts?|lasted|takes?|took|is|after|spends?|spent|add|plus) an hour\b", r"\1 1 hour"),
    (r"(?i)\bhalf past (\d{1,2})\b", r"\1:30"),
)
_NEXT_WORDS = re.compile(r"(?:[ -][A-Za-z']+){1,3}")
_SENTENCE_END = re.compile(
    r"\n+|(?<=[.?!])(?<!Mr\.)(?<!Ms\.)(?<!Dr\.)(?<!Mrs\.)(?<!St\.)\"? +(?![-+×*÷/=a-z])"
)
_BETWEEN_PARTS = (" ", " and ", ", ")


@dataclass(frozen=True)
class Marked:
    """A text, and its `skeleton` with a mark for each of the `quantities`."""

    text: str
    skeleton: str
    quantities: tuple[Quantity, ...]

    def __getitem__(self, mark: str) -> Quantity:
        return self.quantities[ord(mark) - _FIRST_MARK]

    @cached_property
    def sentences(self) -> list[str]:
        """Of the skeleton, in lower case."""
        return [part.strip().lower() for part in _SENTENCE_END.split(self.skeleton) if part.strip()]

    @property
    def last_sentence(self) -> str:
        return self.sentences[-1] if self.sentences else ""

    def within(self, fragment: str) -> list[Quantity]:
        return [self[mark] for mark in MARK.findall(fragment)]

    def restore(self, fragment: str) -> str:
        return MARK.sub(lambda mark: self[mark[0]].text, fragment)


def is_mark(token: str) -> bool:
    return len(token) == 1 and _FIRST_MARK <= ord(token) <= _LAST_MARK


def mark_numbers(raw: str) -> Marked:
    """Raises TooBigError for an absurd number. An ordinal, being no operand, is listed but marked "nth"."""
    text = _IDIOMS.applied_to(normalise(raw))
    pieces: list[str] = []
    found: list[Quantity] = []
    position = 0
    while match := _NUMBER.search(text, position):
        gap = text[position : match.start()]
        quantity, position = _with_unit(_quantity(match), text, match)
        if found and gap in _BETWEEN_PARTS and _continues(found[-1], quantity):
            found[-1] = _joined(found[-1], gap, quantity)
            continue
        if _FIRST_MARK + len(found) > _LAST_MARK:
            raise TooBigError("It has thousands of numbers in it.")
        pieces += [gap, "nth" if quantity.form == "ordinal" else chr(_FIRST_MARK + len(found))]
        if quantity.text.endswith(".") and re.match(r" [A-Z]", text[position : position + 2]):
            pieces.append(".")  # The dot of "p.m." also ended the sentence.
        found.append(quantity)
    return Marked(text, "".join(pieces) + text[position:], tuple(found))


def _quantity(match: re.Match[str]) -> Quantity:
    text = match[0]
    if len(text) > MOST_DIGITS and sum(map(str.isdigit, text)) > MOST_DIGITS:
        raise TooBigError(f"The number {text[:12]}… has more than {MOST_DIGITS} digits.")
    if match["spelled"]:
        return spelled_quantity(match)
    if match["clock"] or match["midday"]:
        return _clock(match)
    if match["top"]:
        whole = int(match["whole"] or match["joined"] or 0)
        return written_fraction(text, whole, int(match["top"]), int(match["bottom"]))
    units, _, decimals = match["digits"].replace(",", "").partition(".")
    value = Fraction(int(units + decimals), 10 ** len(decimals))
    if match["ordinal"]:
        return Quantity(text, value, "ordinal")
    if match["percent"]:
        return Quantity(text, value / 100, "percent")
    if match["scale"]:
        value, decimals = value * (1000 if match["scale"].lower() == "thousand" else 1_000_000), ""
    unit = DOLLAR if match["dollar"] else None
    return Quantity(text, value, "decimal" if decimals else "whole", unit, places=len(decimals))


def _clock(match: re.Match[str]) -> Quantity:
    hour = int(match["hour"] or 12)
    half = (match["half"] or match["daytime"] or match["twelve"] or match["midday"] or "").lower()
    is_late = hour > 12 or half not in ("", "a", "morning", "midnight")
    seconds = hour % 12 * HOUR.size + int(match["minute"] or 0) * MINUTE.size + is_late * HALF_DAY
    return Quantity(match[0], Fraction(seconds), "clock", knows_half_day=bool(half) or hour > 12)


def _with_unit(quantity: Quantity, text: str, number: re.Match[str]) -> tuple[Quantity, int]:
    """The quantity with the unit and words that follow it, and where it ends."""
    end, unit = number.end(), quantity.unit
    match = _UNIT.match(text, end) if quantity.form in ("whole", "decimal", "fraction") else None
    # "Half an hour" is a length of time, but "5 an hour" is a rate.
    if match and (quantity.form == "fraction" or not re.match(r"(?: of)? an? ", match[0])):
        named = CENT if match["cent"] else UNITS[(match["word"] or match["letter"] or match["liter"]).lower()]
        if unit in (None, named):
            end, unit = match.end(), named
    words = _NEXT_WORDS.match(text, end)
    after = words[0][1:].lower() if words else ""
    return replace(quantity, text=text[number.start() : end], unit=unit, after=after), end


def _continues(first: Quantity, second: Quantity) -> bool:
    """Whether `second` is the smaller part of one measure, as in "5 feet 3 inches"."""
    large, small = first.unit, second.unit
    if not large or not small or large.dimension != small.dimension or large.size <= small.size:
        return False
    if first.is_money:
        return first.form == "whole" and (large, small) == (DOLLAR, CENT) and second.value < 100
    return first.form == "whole"


def _joined(first: Quantity, gap: str, second: Quantity) -> Quantity:
    assert second.unit
    value = (first.base + second.base) / second.unit.size
    return replace(
        second, text=first.text + gap + second.text, value=value, parts=(*(first.parts or (first,)), second)
    )
