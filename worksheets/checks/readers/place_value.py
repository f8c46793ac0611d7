"""Reads problems on the forms of a whole number or decimal, and on what its digits are worth."""

import re
from fractions import Fraction

from text_to_num import text2num

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Marked
from worksheets.checks.parsing.quantity import Quantity, write_number
from worksheets.checks.parsing.spelled import NUMBER_WORD
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.judging import all_agree, answer_is
from worksheets.checks.readers.written_amounts import in_digits, only, pictured, plain_number, sums_in
from worksheets.standards import Rules

_WORTH = {
    "hundred million": Fraction(10**8),
    "ten million": Fraction(10**7),
    "million": Fraction(10**6),
    "hundred thousand": Fraction(10**5),
    "ten thousand": Fraction(10**4),
    "thousand": Fraction(1000),
    "hundred": Fraction(100),
    "ten": Fraction(10),
    "one": Fraction(1),
    "tenth": Fraction(1, 10),
    "hundredth": Fraction(1, 100),
    "thousandth": Fraction(1, 1000),
}
_PLACE = rf"({'|'.join(name.replace(' ', '[ -]') for name in _WORTH)})s?\b"
_COUNTED_PLACE = re.compile(rf"(?<![\d.])(\d{{1,4}}) {_PLACE}")
_WORD = rf"(?:{NUMBER_WORD}|hundred|thousand|million)\b"
_SPELLED = re.compile(rf"\b({_WORD}(?:,?[ -](?:and )?{_WORD})*)(?:[ -](tenth|hundredth|thousandth)s?\b)?")
_CUE = re.compile(
    rf"\b(?:digits?|place|value|form|in words|expanded|blocks|decimal|shaded?|number)\b|\d {_PLACE}"
)


def _worth(place: str) -> Fraction:
    return _WORTH[place.replace("-", " ")]


def _from_words(text: str) -> Fraction | None:
    """The longest number that is written in words. In a decimal, "and" is the point."""
    match = max(_SPELLED.finditer(text.lower()), key=lambda found: len(found[0]), default=None)
    if not match:
        return None
    words = match[1].replace(",", "")
    try:
        if not match[2]:
            return Fraction(text2num(words, "en"))
        wholes, _, parts = words.rpartition(" and ")
        return text2num(wholes or "zero", "en") + text2num(parts, "en") * _worth(match[2])
    except ValueError:
        return None


def _addends(text: Marked) -> list[Fraction]:
    return [number.value for addends in sums_in(text)[:1] for number in addends]


def _subject(case: Case) -> Quantity | None:
    """The one number that has several places. A small one is a digit, a count or part of a name."""
    return only(in_digits(case.question, "decimal") or pictured(case) or _large(case))


def _large(case: Case) -> list[Quantity]:
    wholes = in_digits(case.question, "whole")
    return [number for number in wholes if number.value >= 100 and not _COUNTED_PLACE.match(number.text)]


def _regrouping(case: Case) -> Reading | None:
    counted = [int(count) * _worth(place) for count, place in _COUNTED_PLACE.findall(case.story)]
    wanted = re.search(rf"how many {_PLACE}", case.asked)
    if wanted:
        total = _subject(case)
        if not (total and counted and re.search(r"\bneed", case.asked)):
            return Reading(asks="regroup", numbers=_large(case))
        count = (total.value - sum(counted)) / _worth(wanted[1])
        return Reading(
            asks="regroup", numbers=[total], expected=write_number(count), agrees=answer_is(case, count)
        )
    blocks = pictured(case) if case.figure_kind == "base_ten_blocks" else []
    if len(counted) < 2 and not blocks:
        return None
    total = blocks[0] if blocks else plain_number(sum(counted, Fraction()))
    # Any other number, or a word of change, would make the total only a first step.
    is_plain = not _large(case) and not re.search(
        r"\b(?:more|fewer|left|another|each|gives?|gave)\b", case.asked
    )
    is_plain = is_plain and len({place for _, place in _COUNTED_PLACE.findall(case.story)}) == len(counted)
    agrees = answer_is(case, total.value) if is_plain else None
    return Reading(asks="regroup", numbers=[total], expected=total.text, agrees=agrees)


def _digit(case: Case) -> Reading | None:
    named = re.search(r"\bdigit (\d)\b|\bthe (\d)\b(?![,./]\d)", case.story)
    place = re.search(rf"\bin the {_PLACE} place", case.story)
    if not (named or place) or not re.search(r"digit|place|value|worth|stand for", case.asked):
        return None
    number = _subject(case)
    if not number:
        return Reading(asks="digit", numbers=_large(case))
    digits = {worth: number.value // worth % 10 for worth in _WORTH.values()}
    if not named:
        assert place
        digit = digits[_worth(place[1])]
        agrees = answer_is(case, Fraction(digit)) if re.search(r"(?:which|what) digit", case.asked) else None
        return Reading(asks="digit", numbers=[number], expected=str(digit), agrees=agrees)
    digit = int(named[1] or named[2])
    names = [name for name, worth in _WORTH.items() if digits[worth] == digit]
    if len(names) != 1 or place:
        return Reading(asks="digit", numbers=[number])
    value, final, verdicts = digit * _WORTH[names[0]], case.answered, []
    if re.search(r"\bplace\b(?! value)", case.asked):
        said = re.search(rf"\b{_PLACE} place", final)
        verdicts.append(_worth(said[1]) == _WORTH[names[0]] if said else None)
    if re.search(r"(?<!place )value|worth|stand for", case.asked):
        counted = _COUNTED_PLACE.search(final)
        verdicts.append(int(counted[1]) * _worth(counted[2]) == value if counted else answer_is(case, value))
    agrees = all_agree(verdicts)
    expected = f"the {names[0]}s place, worth {write_number(value)}"
    return Reading(asks="digit", numbers=[number], expected=expected, agrees=agrees)


def _standard_form(case: Case) -> Reading | None:
    if not re.search(r"standard form|(?:in|with|using) digits|as a (?:numeral|decimal)", case.asked):
        return None
    addends = _addends(case.question)
    value = sum(addends, Fraction()) if addends else _from_words(case.story)
    if pictured(case) or not value or (value.denominator == 1 and value < 100):
        return None
    number = plain_number(value)
    agrees = answer_is(case, value) if addends or not _subject(case) else None
    return Reading(asks="standard", numbers=[number], expected=number.text, agrees=agrees)


def _longer_form(case: Case) -> Reading | None:
    if not (form := re.search(r"expanded|word form|in words|written form", case.asked)):
        return None
    asks, number = "expanded" if form[0] == "expanded" else "words", _subject(case)
    if not number:
        return Reading(asks=asks, numbers=_large(case))
    if asks == "words":
        said = None if in_digits(case.final) else _from_words(case.final.text)
        agrees = None if said is None else said == number.value
        return Reading(asks=asks, numbers=[number], expected=f"{number.text} in words", agrees=agrees)
    parts = [part for worth in _WORTH.values() if (part := number.value // worth % 10 * worth)]
    addends = [] if re.search(r"[×x*] ?\d", case.final.text) else _addends(case.final)
    agrees = sorted(filter(None, addends), reverse=True) == parts if addends else None
    return Reading(asks=asks, numbers=[number], expected=" + ".join(map(write_number, parts)), agrees=agrees)


def _model(case: Case) -> Reading | None:
    if re.search(r"how many (?:small )?squares.* shade", case.asked):
        number, parts = only(in_digits(case.question, "decimal")), case.figure.get("parts")
        if not number or parts != 100 or pictured(case):
            return Reading(asks="shade", numbers=in_digits(case.question, "decimal"))
        count = number.value * 100
        return Reading(asks="shade", numbers=[number], expected=str(count), agrees=answer_is(case, count))
    shown = only(pictured(case))
    if not shown or "decimal" not in case.asked:
        return None
    number = plain_number(shown.value)
    agrees = None if in_digits(case.question, "decimal", "fraction") else answer_is(case, number.value)
    return Reading(asks="picture", numbers=[number], expected=number.text, agrees=agrees)


def _read(case: Case) -> Reading | None:
    asks = (_digit, _regrouping, _standard_form, _longer_form, _model)
    found = next((reading for ask in asks if (reading := ask(case))), None)
    return found or (Reading(numbers=in_digits(case.question)) if _CUE.search(case.asked) else None)


@reader("place_value")
def read_place_value(case: Case, rules: Rules) -> Reading | None:
    reading = _read(case)
    return None if reading and any(number.form == "decimal" for number in reading.numbers) else reading


@reader("decimal_place_value")
def read_decimal_place_value(case: Case, rules: Rules) -> Reading | None:
    reading = _read(case)
    is_whole = reading and reading.numbers and all(number.form != "decimal" for number in reading.numbers)
    return None if is_whole else reading
