from fractions import Fraction

import pytest

from worksheets.figures import describe, parse_figure
from worksheets.plans.bar_model import bar_model
from worksheets.plans.mistakes import wrong_answers
from worksheets.plans.plan import Plan
from worksheets.plans.quantity import Quantity


def plan_of(situation, form="whole", **givens):
    numbers = {
        name: Quantity(Fraction(value[0]), value[1])
        if isinstance(value, tuple)
        else Quantity(Fraction(value), form)
        for name, value in givens.items()
    }
    return Plan(situation=situation, givens=numbers)


def wrong_by_cause(plan):
    name = plan.shape.answer_fields[0]
    return {each.cause: str(each.values[name]) for each in reversed(list(wrong_answers(plan, plan.solve())))}


@pytest.mark.parametrize(
    ("plan", "cause", "answer"),
    [
        (plan_of("separate", a=503, b=168), "subtracted the smaller digit from the larger", "465"),
        (plan_of("separate", a=503, b=168), "regrouped, but did not take 1 from the next place", "445"),
        (plan_of("join", a=58, b=67), "did not carry when regrouping", "115"),
        (
            plan_of("join", "decimal", a="4.25", b="1.3"),
            "lined up the last digits, not the decimal points",
            "4.38",
        ),
        (plan_of("join", "fraction", a="1/2", b="1/3"), "added the denominators too", "2/5"),
        (
            plan_of("separate", "fraction", a="17/4", b="7/4"),
            "took the smaller fraction from the larger",
            "3 1/2",
        ),
        (plan_of("pack-total", n=23, k=45), "left out the zero when multiplying by the tens", "225"),
        (plan_of("pack-total", n=4, k=27), "did not add what was carried", "88"),
        (plan_of("pack-count", t=816, k=8), "left a zero out of the quotient", "12"),
        (plan_of("pack-round-up", t=50, k=8), "dropped the remainder, though those need room too", "6"),
        (plan_of("join-then-separate", a=40, b=25, c=12), "stopped a step early", "65"),
        # 48 + 25 gives 63 without the carry, and the second step is then done right.
        (plan_of("join-then-separate", a=48, b=25, c=12), "did not carry when regrouping", "51"),
        (
            plan_of("time-spent", "clock", s=100, e=195),
            "regrouped an hour as 100 minutes",
            "2 hours 15 minutes",
        ),
    ],
)
def test_a_known_misconception_gives_the_answer_that_a_child_would(plan, cause, answer):
    assert wrong_by_cause(plan)[cause] == answer


def test_a_slip_that_happens_to_give_the_key_is_no_mistake():
    wrong = wrong_by_cause(plan_of("separate", a=58, b=23))
    assert "subtracted the smaller digit from the larger" not in wrong
    assert "35" not in wrong.values()


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        (plan_of("join-start-unknown", b=36, c=84), "A bar of 84 is cut into 36 and 48."),
        (plan_of("smaller-unknown", a=84, d=20), "A bar of 84 is 20 longer than a bar of 64."),
        (plan_of("compare-people", a=84, b=20), "A bar of 84 is 64 longer than a bar of 20."),
        (plan_of("pack-count", t=48, k=8), "A bar of 48 is cut into 6 groups of 8."),
        (plan_of("pack-share", t=48, n=8), "A bar of 48 is cut into 8 groups of 6."),
        (plan_of("pack-round-up", t=50, k=8), "A bar of 50 is cut into 6 groups of 8, with 2 left over."),
    ],
)
def test_a_bar_model_shows_what_happens_in_the_story(plan, words):
    assert describe(bar_model(plan.shape, plan.solve())) == words


def test_a_pattern_has_no_bar_model():
    plan = plan_of("growing-next", a=3, b=6, c=9, d=12)
    assert bar_model(plan.shape, plan.solve()) is None


def test_the_largest_bar_model_keeps_within_the_page():
    plan = plan_of("three-parts", a=333_333, b=333_334, c=333_332)
    assert parse_figure(bar_model(plan.shape, plan.solve())).drawing().width <= 440
