from fractions import Fraction

import pytest

from worksheets.plans.formula import holds, parse
from worksheets.plans.quantity import Quantity
from worksheets.plans.toolbox import ImpossibleNumbersError
from worksheets.plans.working import show_working


def work(formula, form="whole", remainder=False, **numbers):
    values = {
        name: Quantity(Fraction(value[0]), value[1])
        if isinstance(value, tuple)
        else Quantity(Fraction(value), form)
        for name, value in numbers.items()
    }
    return show_working(parse(formula), values, with_remainder=remainder)


@pytest.mark.parametrize(
    ("value", "form", "text"),
    [
        ("1234567", "whole", "1,234,567"),
        ("0.125", "decimal", "0.125"),
        ("11/4", "fraction", "2 3/4"),
        ("4.5", "money", "$4.50"),
        ("1200", "dollars", "$1,200"),
        ("720", "clock", "12:00 p.m."),
        ("715", "clock", "11:55 a.m."),
        ("65", "duration", "1 hour 5 minutes"),
        ("120", "duration", "2 hours"),
    ],
)
def test_numbers_are_written_as_children_see_them(value, form, text):
    assert str(Quantity(Fraction(value), form)) == text


def test_decimals_are_exact():
    assert work("a + b", "decimal", a="0.1", b="0.2").lines == ("0.1 + 0.2 = 0.3",)


def test_unlike_fractions_show_the_common_denominator_and_simplify():
    assert (
        work("a + b", "fraction", a="11/4", b="4/3").lines[-1]
        == "2 3/4 + 1 1/3 = 2 9/12 + 1 4/12 = 3 13/12 = 4 1/12"
    )


def test_subtracting_mixed_numbers_shows_the_regrouping():
    working = work("a - b", "fraction", a="13/4", b="7/4")
    assert working.lines == ("Regroup one whole as 4/4.", "3 1/4 − 1 3/4 = 2 5/4 − 1 3/4 = 1 2/4 = 1 1/2")
    assert working.regroups


def test_time_is_counted_in_hours_and_then_minutes_across_noon():
    assert work("e - s", "clock", s=525, e=730).lines == (
        "From 8:45 a.m. to 11:45 a.m. is 3 hours.",
        "From 11:45 a.m. to 12:10 p.m. is 25 minutes.",
        "3 hours + 25 minutes = 3 hours 25 minutes",
    )
    assert work("e - d", e=(725, "clock"), d=(20, "duration")).lines == (
        "12:05 p.m. − 20 minutes = 11:45 a.m.",
    )


def test_a_remainder_gives_two_results():
    working = work("t / k", remainder=True, t=50, k=8)
    assert working.lines == ("50 ÷ 8 = 6 R2",)
    assert [result.value for result in working.results] == [6, 2]


@pytest.mark.parametrize(
    ("formula", "a", "b", "regroups"),
    [("a + b", 47, 38, True), ("a + b", 41, 38, False), ("a - b", 503, 211, True), ("a - b", 563, 211, False),
     ("a * b", 3, 24, True), ("a * b", 3, 42, False), ("a * b", 7, 8, None), ("a / b", 56, 8, None)],
)  # fmt: skip
def test_regrouping_is_recognized(formula, a, b, regroups):
    assert work(formula, a=a, b=b).regroups is regroups


@pytest.mark.parametrize(
    ("formula", "form", "a", "b"),
    [("a - b", "whole", 3, 5), ("a / b", "whole", 7, 2), ("a / b", "money", 1, 3)],
)
def test_numbers_that_do_not_come_out_are_refused(formula, form, a, b):
    with pytest.raises(ImpossibleNumbersError):
        work(formula, a=(a, form), b=b)


def test_a_formula_cannot_run_code():
    with pytest.raises(ValueError, match="Not a formula"):
        holds("a.value > 1", {"a": Quantity(Fraction(2))})
