import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from worksheets.export import StackedFraction, split_fractions
from worksheets.export.typeset import typeset, unprintable


def stacked(text):
    fractions = [run for run in split_fractions(text) if isinstance(run, StackedFraction)]
    return [f"{each.whole}|{each.numerator}|{each.denominator}" for each in fractions]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3/4", ["|3|4"]),
        ("She ate 2 3/4, then 1/2.", ["2|3|4", "|1|2"]),
        ("1,250 1/2 miles", ["1,250|1|2"]),
        ("In 2019, 3/4 went", ["|3|4"]),
        ("At 3:15 1/2 of them left with $5 1/4 full", ["|1|2", "|1|4"]),
        ("2½ and ¾", ["2|1|2", "|3|4"]),
        ("(1/2+1/3)=5/6", ["|1|2", "|1|3", "|5|6"]),
        ("a 3/4-inch nail", ["|3|4"]),
        ("37/100 and 5/1000", ["|37|100", "|5|1000"]),
        ("24/7 = 3 3/7", ["|24|7", "3|3|7"]),
        ("9/11 of the team", ["|9|11"]),
        ("It rains on 3/4 of the days.", ["|3|4"]),
        ("On Monday, 3/4 cup is used.", ["|3|4"]),
        ("She runs 1/2 mile on Monday, 3/4 on Tuesday.", ["|1|2", "|3|4"]),
        ("The frog lands on 3/4.", ["|3|4"]),
    ],
)
def test_fractions_are_found(text, expected):
    assert stacked(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "12/25/2026",
        "It is due 12/25.",
        "On 3/4, Ana ran.",
        "Her birthday is 5/6.",
        "03/04",
        "open 24/7",
        "a 50/50 raffle",
        "$4.50/2",
        "1,000/4",
        "3/4.5",
        "98 / 14",
        "and/or",
        "the 2025/2026 season",
        "1/0",
    ],
)
def test_other_slashes_stay_plain(text):
    assert split_fractions(text) == [text]


TEXTS = st.text(st.sampled_from("0123/ ½,.aW\n\u0301🦎×") | st.characters(), max_size=120)


@settings(derandomize=True, deadline=None)
@given(TEXTS)
def test_splitting_loses_nothing(text):
    assert "".join(getattr(run, "text", run) for run in split_fractions(text)) == text


@settings(derandomize=True, deadline=None)
@given(TEXTS)
def test_no_line_is_too_wide(text):
    assert all(line.width <= 150.01 for line in typeset(text, 150, 13))


def test_what_cannot_be_printed():
    assert unprintable("Nguye\u0302\u0303n ★\ufe0f □ Иван\u200b\t\x00") == []
    assert unprintable("🦎 李 🦎 שם") == ["🦎", "李", "ש", "ם"]
