"""Estimates, coins, number sentences and factors: worked examples, and what their readers refuse."""

from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from worksheets.checks import check_problem
from worksheets.plans.changing import changeable, with_numbers
from worksheets.plans.methods import coins, estimates, factors, judging_estimates, number_sentences, paying
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.recipe import find_recipe
from worksheets.plans.toolbox import ImpossibleNumbersError
from worksheets.standards import resolve
from worksheets.stories.planner import Planner
from worksheets.stories.worlds import families


def money(*cents):
    return tuple(Quantity(Fraction(each, 100), "money") for each in cents)


def shown(value):
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def given(argument):
    return whole(argument) if isinstance(argument, int) else argument


@pytest.mark.parametrize(
    ("method", "arguments", "result", "a_slip"),
    [
        (estimates.estimate, ("+", 347, 482), "800", "200"),
        (estimates.estimate, ("+−", 612, 289, 418), "500", "1,300"),
        (estimates.estimate, ("×", 19, 32), "600", "60"),
        (estimates.estimate, ("÷", 588, 28), "20", "200"),
        (estimates.estimate, ("+", *money(771, 442)), "$12", "$4"),
        (estimates.estimate_to, ("ten", "−", 392, 268), "120", "130"),
        (
            judging_estimates.estimate_or_exact,
            ("exact", "+", 463, 306),
            "an exact answer:",
            "an estimate: about",
        ),
        (
            judging_estimates.a_little_off,
            ("thousand", "+", 7208, 9180),
            "a little more than",
            "a little less than",
        ),
        (judging_estimates.quotient_closer_to, ((whole(10), whole(20)), 85, 5), "20", "10"),
        (coins.count_money, (money(100, 25, 10, 5, 1),), "$1.41", "$1.46"),
        (coins.write_money, (money(25, 10, 5), "¢$"), "40¢ and $0.40", "40¢ and $40"),
        (paying.pay_with, (*money(41), "dimes"), "4 dimes and 1 penny", "4 nickels and 1 penny"),
        (paying.pay_the_rest, (money(25, 25), *money(61)), "1 dime and 1 penny", "1 dime"),
        (coins.compare_money, ("A", money(25, 25), "B", money(10, 10, 10)), "greater than", "less than"),
        (paying.quarter_in_coins, (4,), "1 dime and 3 nickels", "4 dimes"),
        (number_sentences.model_quotient, (24, 4), "24 ÷ 4 = 6", "24 − 4 = 20"),
        (number_sentences.simplify_in_order, ("_ + _ × _", 5, 9, 6), "59", "84"),
        (number_sentences.simplify_in_order, ("(_ − _ × _) ÷ _", 92, 3, 22, 2), "13", "59"),
        (factors.factor_pairs, (16,), "1 × 16, 2 × 8, 4 × 4", "2 × 8, 4 × 4"),
        (factors.greatest_common_factor, (24, 36, 42), "6", "12"),
        (factors.prime_or_composite, (91,), "composite", "prime"),
        (factors.prime_factorization, (60,), "2 × 2 × 3 × 5", "3 × 4 × 5"),
    ],
)
def test_worked_examples(method, arguments, result, a_slip):
    working = method(*map(given, arguments))
    assert shown(working.results[0]) == result
    assert a_slip in [shown(slip.results[0]) for slip in working.slips]


def test_the_key_offers_another_rounding_and_no_wrong_choice_is_a_fair_estimate():
    working = estimates.estimate("+", whole(347), whole(482))
    assert "such as 830. The exact answer is 829." in working.results[1]
    # Rounding both numbers down, or both up, is as far as a fair estimate can stray.
    assert not [slip for slip in working.slips if 700 <= slip.results[0].value <= 900]


def test_numbers_that_rounding_would_misrepresent_are_refused():
    with pytest.raises(ImpossibleNumbersError):
        estimates.estimate("−", whole(251), whole(249))


@pytest.mark.parametrize(("signs", "numbers"), [("÷", (702, 39)), ("×", (15, 120)), ("+", (3414, 1360))])
def test_an_easy_number_that_is_not_close_is_refused(signs, numbers):
    with pytest.raises(ImpossibleNumbersError):
        estimates.estimate(signs, *map(whole, numbers))


CARDS = "Ana has 347 cards and wins 482 more. "
ROUNDED = "347 rounds to 300.\n482 rounds to 500.\n300 + 500 = 800"
CHOOSE = " Does she need an estimate or an exact answer?"
PURSE = {"kind": "money", "cents": [100, 25, 10, 1]}
SETS = {"kind": "money_sets", "labels": ["Ana", "Ben"], "cents": [[25, 25], [10, 10, 10]]}
RINGS = {"kind": "equal_groups", "groups": 4, "each": 6}
FACTORED = "Factors of 12: 1, 2, 3, 4, 6, 12\nFactors of 18: 1, 2, 3, 6, 9, 18"

# The item, the question, its figure, the working, a right answer and a wrong one.
READ = [
    ("3.CE.1b", f"{CARDS}About how many has she now?", None, ROUNDED, "about 800", "about 700"),
    ("3.CE.1b", f"{CARDS}Estimate the total.", None, "350 + 480 = 830", "830", "900"),
    ("3.CE.1b", f"{CARDS}Estimate the total.", None, "347 + 482 = 829", "about 800", "about 600"),
    (
        "3.CE.1a",
        f"{CARDS}She wants a rough idea of the total.{CHOOSE}",
        None,
        ROUNDED,
        "an estimate: 800",
        "exact",
    ),
    (
        "4.CE.1a",
        f"{CARDS}Is the total closer to 800 or 900?",
        None,
        "350 + 480 = 830",
        "closer to 800",
        "closer to 900",
    ),
    ("3.NS.4a", "How much money does Ana have?", PURSE, "Count on.", "$1.36", "$1.31"),
    ("2.NS.4b", "Ana has two dimes and a nickel. How much is that?", None, "Count on.", "25¢", "$25"),
    ("2.NS.4d", "Write the amount with a cent sign.", PURSE, "Count on.", "136¢", "$1.36"),
    (
        "3.NS.4b",
        "A pin costs 40¢. Which coins can Ana use?",
        None,
        "Count.",
        "4 dimes",
        "1 quarter and 1 dime",
    ),
    ("2.NS.4a", "Which 4 coins are worth a quarter?", None, "Count.", "1 dime and 3 nickels", "5 nickels"),
    (
        "3.NS.4c",
        "Is Ana's money greater than or less than Ben's?",
        SETS,
        "Count.",
        "greater than",
        "less than",
    ),
    (
        "3.CE.2a",
        "What multiplication equation do the rings show?",
        RINGS,
        "Count.",
        "6 × 4 = 24",
        "3 × 8 = 24",
    ),
    ("2.CE.1g", "Ana has 8 pins and wants 15. What is missing? 8 + □ = 15", None, "15 − 8 = 7", "7", "23"),
    ("5.CE.4a", "Simplify 5 + 9 × 6 to count the pins.", None, "9 × 6 = 54", "59", "84"),
    (
        "4.CE.2e",
        "What are all the factor pairs of 12?",
        None,
        "Try each.",
        "3 × 4, 6 × 2, 1 × 12",
        "2 × 6, 3 × 4",
    ),
    (
        "4.CE.2f",
        "Ana has 12 pins and 18 pens. What is the greatest number of like kits?",
        None,
        FACTORED,
        "6",
        "3",
    ),
    ("5.NS.2b", "Ana has 51 pins. Is 51 prime or composite?", None, "Test it.", "composite", "prime"),
    ("5.NS.2c", "What is the prime factorization of 60?", None, "60 = 6 × 10", "2² × 3 × 5", "3 × 4 × 5"),
]


def statuses(code, question, working, answer, figure=None):
    verdict = check_problem(question, f"{working}\nThe final answer is {answer}.", [code], figure=figure)
    return {result.check: result.status for result in verdict.results}


@pytest.mark.parametrize(("code", "question", "figure", "working", "right", "wrong"), READ)
def test_a_reader_passes_the_right_key_and_fails_a_wrong_one(code, question, figure, working, right, wrong):
    found = statuses(code, question, working, right, figure)
    assert (found["answer"], found["limits"]) == ("pass", "pass")
    assert statuses(code, question, working, wrong, figure)["answer"] == "fail"


@pytest.mark.parametrize(
    ("code", "question", "working", "answer"),
    [
        ("2.CE.1a", f"{CARDS}Estimate the total.", ROUNDED, "800"),
        ("3.CE.1b", f"{CARDS}Estimate the total.", "347 + 482 = 829", "829"),
        ("3.CE.1b", "Ana has 6 bags of 38 pins. Estimate the total.", "6 × 40 = 240", "240"),
        ("3.CE.1a", f"{CARDS}Estimate the total.", ROUNDED, "800"),
        ("5.CE.3a", f"{CARDS}Estimate the total.", ROUNDED, "800"),
        ("5.CE.1a", "Ana ran 3.2 miles and 4.9 miles. Estimate the total.", "3 + 5 = 8", "8"),
        ("2.NS.4b", "Ana has 9 quarters and 2 dimes. How much is that?", "Count on.", "$2.45"),
        ("3.CE.2a", "Write a repeated addition for 3 bags of 12 pins.", "Add.", "12 + 12 + 12 = 36"),
        ("2.CE.1g", "What is the missing number? 18 + □ = 25", "25 − 18 = 7", "7"),
        ("5.CE.4a", "Simplify (2 + 3) × (4 + 5).", "5 × 9 = 45", "45"),
        ("5.CE.4a", "Simplify 120 − 4 × 6.", "120 − 24 = 96", "96"),
        ("4.CE.2e", "What are all the factor pairs of 121?", "Try each.", "1 × 121, 11 × 11"),
        ("5.NS.2b", "Is 101 prime or composite?", "Test it.", "prime"),
        (
            "4.CE.4a",
            "Ana ran 12.345 km and then 1.2 km. How far is that?",
            "12.345 + 1.2 = 13.545",
            "13.545 km",
        ),
        (
            "3.CE.1c",
            "Ana has 50 pins, wins 25 and loses 10. How many now?",
            "50 + 25 = 75\n75 − 10 = 65",
            "65",
        ),
        # With no letter, the items that have readers let through nothing that is not theirs.
        ("4.CE.2", "Ana puts 960 beads on 40 strings. About how many go on each?", "960 ÷ 40 = 24", "24"),
        ("4.CE.2", "Ana has 12 pins and wins 18. What is the most she has?", "12 + 18 = 30", "30"),
        (
            "3.CE.2",
            "An array has 4 rows of 6 dots. Ana adds 5. How many now?",
            "4 × 6 = 24\n24 + 5 = 29",
            "29",
        ),
        ("3.CE.2", "An array has 4 rows of 16 dots. How many dots is that?", "4 × 16 = 64", "64"),
        ("3.NS.4", "A pin costs $1.25 and a pen $2.00. How much for both?", "$1.25 + $2.00 = $3.25", "$3.25"),
        ("3.CE.1", "Ana has 3,470 cards and wins 482. Estimate the total.", "3,500 + 500 = 4,000", "4,000"),
    ],
)
def test_a_broken_limit_fails(code, question, working, answer):
    assert statuses(code, question, working, answer)["limits"] == "fail"


@pytest.mark.parametrize(
    ("code", "question", "working", "answer"),
    [
        ("3.CE.1b", f"{CARDS}Estimate the total.", "347 rounds to 400.\n400 + 500 = 900", "900"),
        ("2.NS.4b", "Ana has 3 dimes. How much is that?", "Start with the dimes: 10¢, 15¢, 30¢.", "30¢"),
        ("5.NS.2b", "Is 51 prime or composite?", "51 is prime.", "composite"),
    ],
)
def test_a_false_statement_in_the_working_fails(code, question, working, answer):
    assert statuses(code, question, working, answer)["arithmetic"] == "fail"


def test_a_purpose_that_is_not_plain_is_not_guessed_at():
    found = statuses(
        "3.CE.1a", f"{CARDS}She is writing to her aunt.{CHOOSE}", "She may choose.", "an estimate"
    )
    assert found["answer"] == "unknown"


@pytest.mark.parametrize(
    "code",
    [
        "2.NS.4",
        "3.CE.1b",
        "3.CE.2a",
        "4.CE.1a",
        "4.CE.2a",
        "5.CE.3a",
        "5.CE.4",
        "5.NS.2",
    ],
)
def test_any_number_that_a_teacher_types_gives_a_key_or_a_refusal(code):
    rng, accepted = Random(1), 0
    for item in resolve(code):
        planner = Planner(find_recipe([item]), [(scene, 1) for scene in families()["tank-animal"].scenes])
        for _ in range(10):
            _, plan = planner.next_plan(rng, "mixed", "any")
            for name, number in changeable(plan).items():
                for value in (0, 1, number.value, number.value + 2, 10**9):
                    with suppress(ImpossibleNumbersError):
                        with_numbers(plan, {name: Quantity(Fraction(value), number.form)})
                        accepted += 1
    assert accepted


def test_change_that_equals_the_price_over_the_payment_is_still_a_subtraction():
    verdict = check_problem(
        "A pencil costs $2.25. Felix pays with $3.00. How much change does he get?",
        "$2.25 + $0.05 = $2.30\n$2.30 + $0.70 = $3.00\n$0.05 + $0.70 = $0.75\nThe final answer is $0.75.",
        ["3.NS.4d"],
    )
    assert [result for result in verdict.results if result.status in ("fail", "unknown")] == []
