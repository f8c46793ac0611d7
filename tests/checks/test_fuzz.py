"""No text crashes the gate, and generated calculations are judged as Python's fractions judge them."""

import random
from fractions import Fraction

import pytest

from worksheets.checks import check_problem
from worksheets.standards import all_standards

_PIECES = (
    "0 1 2 3 12 60 1,000 0.5 .25 1/2 3/0 0/4 2¾ $5.00 75¢ 10% 9:45 12:00 p.m. "
    "noon 25:99 + - × x ÷ / ^ = = = = ≈ < ( ) R n ? "
    "hours minutes feet inches cups of is to from and remainder "
    "half twenty hundred thousand million third a each left "
    "Multiples LCM : , . \n \n plus divided by dozen ² ٣ \ue000 😀 final answer How many pattern perimeter"
)
PIECES = _PIECES.split(" ")
CODES = [item.code for item in all_standards()] + ["4.CE.2"]


def babble(rng, length):
    return rng.choice((" ", " ", "")).join(rng.choices(PIECES, k=rng.randrange(length)))


def equation(rng):
    number, sign = (lambda: rng.choice(PIECES[:19])), (lambda: rng.choice("+-×÷/"))
    return f"{number()} {sign()} {number()} = {number()}{rng.choice(('', '', ' R2', ' hours', ' = n'))}"


def random_problem(rng):
    lines = [rng.choice((equation(rng), babble(rng, 12))) for _ in range(rng.randrange(4))]
    final = rng.choice((babble(rng, 5), equation(rng), rng.choice(PIECES[:19])))
    return (
        babble(rng, 20),
        "\n".join([*lines, f"The final answer is {final}"]),
        rng.sample(CODES, rng.randrange(3)),
    )


def test_babble_always_gets_a_verdict_with_reasons():
    rng = random.Random(0)
    for _ in range(1500):
        assert all(result.reason for result in check_problem(*random_problem(rng)).results)


def expression(rng, depth):
    if not depth:
        value = rng.choice((Fraction(rng.randint(1, 2000)), Fraction(rng.randint(1, 30), rng.randint(2, 12))))
        return (f"{int(value):,}" if value.denominator == 1 else str(value)), value
    (left, a), (right, b) = expression(rng, depth - 1), expression(rng, rng.randrange(depth))
    sign, value = rng.choice((("+", a + b), ("×", a * b), ("÷", a / b)))
    return f"({left} {sign} {right})", value


def test_generated_calculations():
    rng = random.Random(0)
    for _ in range(300):
        text, value = expression(rng, 2)
        for result, status in ((value, "pass"), (value + 1, "fail")):
            if len(str(result)) < 15:
                assert check_problem("What is it?", f"{text} = {result}", []).results[0].status == status, (
                    text
                )


@pytest.mark.parametrize(
    "solution",
    [
        "9" * 5000 + " + 1 = 2",
        "(" * 3000 + "1 + 1" + ")" * 3000 + " = 2",
        "(1 + " * 20 + "1" + ")" * 20 + " = 21",
        "1 + " * 1500 + "1 = 1501",
        "1 + 1 = 2\n" * 500,
        "a" * 1_000_000,
    ],
    ids=["digits", "brackets", "nesting", "terms", "steps", "length"],
)
def test_absurd_sizes_are_refused(solution):
    assert "to check" in check_problem("What is 1 + 1?", solution, ["3.CE.1e"]).failures[0].reason
