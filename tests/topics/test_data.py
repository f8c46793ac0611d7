"""Graphs, plots, statistics, chance and patterns: worked examples, and what the gate makes of them."""

from fractions import Fraction

import pytest

from worksheets.checks import check_problem
from worksheets.plans.methods.data_values import wholes
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import METHODS, ImpossibleNumbersError

PETS = "Cat, Dog, Fish, Bird"
VOTES = wholes([8, 5, 2, 12])
EIGHTHS = tuple(Quantity(Fraction(top, 8), "fraction") for top in (1, 4, 7))


def results(name, *arguments):
    values = [whole(a) if isinstance(a, int) else wholes(a) if isinstance(a, list) else a for a in arguments]
    found = METHODS.parts[name](*values).results
    return " ".join(", ".join(map(str, value)) if isinstance(value, tuple) else str(value) for value in found)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (("read_graph", "pictograph", PETS, VOTES, 2, "Dog", "Bird"), "5 12"),
        (("add_whole_graph", "bar graph", PETS, VOTES, 2, "Cat"), "19"),
        (("graph_extreme", "bar graph", PETS, VOTES, "fewest"), "Fish"),
        (("greatest_change", "A, B, C, D, E", [10, 20, 90, 40, 60], "increase"), "B C"),
        (("smallest_scale", VOTES, 5, [1, 2, 5, 10]), "5"),
        (("count_beyond", [3, 4, 4, 6, 7], "at least", 4), "4"),
        (("leaves_of_stem", [47, 21, 40, 47, 35], 4), "0, 7, 7"),
        (("measure_data", "mean", [4, 9, 5, 10]), "7"),
        (("measure_data", "median", [9, 2, 12, 5]), "7"),
        (("measure_data", "mode", [9, 2, 9, 5]), "9"),
        (("measure_data", "range", [9, 2, 12, 5]), "10"),
        (("labelled_outcomes", "card", "Cat, Dog, Fish", [3, 4, 1], "something other than Dog"), "4 8"),
        (("chance_as_fraction", 4, 8), "4/8"),
        (("chance_as_word", 4, 8), "equally likely"),
        (("chance_of_pair", PETS, "Big, Small", "Cat or Dog", "Big"), "2/8"),
        (("name_rule", [48, 24, 12, 6]), "divide by 2"),
        (("next_terms", EIGHTHS, 2), "1 2/8, 1 5/8"),
        (("next_two_terms", [30, 23, 16]), "9 2"),
        (("missing_term", [30, 23, 9, 2], 3), "16"),
        (("next_in_row", "A, A, B, A, A, B, A", 2), "A, B"),
    ],
)
def test_worked_examples(call, expected):
    assert results(*call) == expected


@pytest.mark.parametrize(
    "call",
    [
        ("graph_extreme", "bar graph", PETS, [8, 8, 2, 4], "most"),
        ("measure_data", "mean", [4, 9, 6]),
        ("measure_data", "mode", [9, 2, 9, 2]),
        ("name_rule", [2, 4, 7, 11]),
        ("missing_term", [30, 23, 10, 3], 3),
        ("labelled_outcomes", "card", "Cat, Dog", [20, 5], "Dog"),
    ],
)
def test_numbers_with_no_single_answer_are_refused(call):
    with pytest.raises(ImpossibleNumbersError):
        results(*call)


WORDS = {"title": "Pets", "category_label": "Pet", "value_label": "Votes", "categories": PETS.split(", ")}
BARS = {"kind": "bar_graph", **WORDS, "values": [8, 5, 2, 12], "step": 2, "top": 14}
PICTURE = {"kind": "pictograph", **WORDS, "symbols": [1, None, 2, 1], "key": 5}
LINE = BARS | {"kind": "line_graph", "categories": ["Day 1", "Day 2", "Day 3", "Day 4"]}
STEMS = {"kind": "stem_and_leaf", "title": "Laps", "unit_label": "laps", "values": [12, 15, 20, 20, 34]}
SPINNER = {"kind": "spinner", "sections": ["Mr. Mime", "Eevee", "Eevee", "Eevee"]}
LANDS = "Is it impossible, unlikely, equally likely, likely, or certain that the spinner will land on"


def table(*rows):
    return {"kind": "table", "headings": ["In", "Out"], "rows": [row.split("|") for row in rows]}


def statuses(code, question, figure, answer):
    verdict = check_problem(question, f"The final answer is {answer}.", [code], figure=figure)
    return {result.check: result.status for result in verdict.results}


@pytest.mark.parametrize(
    ("code", "question", "figure", "right", "wrong"),
    [
        ("3.PS.1e", "How many more votes did Cat get than Dog?", BARS, "3 votes", "13 votes"),
        ("3.PS.1e", "Ana likes Formula 1 racing. Which pet got the most votes?", BARS, "Bird", "Cat"),
        (
            "3.PS.1c",
            "There are 30 votes in all. How many symbols belong in the empty row?",
            PICTURE,
            "2",
            "10",
        ),
        ("3.PS.1d", "In order, the votes were 8, 5, 4, and 12. Which bar is wrong?", BARS, "Fish", "Dog"),
        ("4.PS.1d", "How many laps did she run on Day 1 and Day 4 together?", LINE, "20 laps", "27 laps"),
        (
            "4.PS.1d",
            "If the trend continues, how many kits will she put together on the next day?",
            LINE | {"values": [2, 4, 6, 8]},
            "10 kits",
            "20 kits",
        ),
        ("4.PS.2a", f"{LANDS} Mr. Mime?", SPINNER, "unlikely", "likely"),
        ("4.PS.2a", f"{LANDS} Ditto?", SPINNER, "impossible", "unlikely"),
        ("4.PS.2b", "List all the possible outcomes.", SPINNER, "Eevee, Mr. Mime", "Eevee"),
        ("4.PS.2c", "What is the probability that it will land on Eevee?", SPINNER, "6/8", "1/3"),
        (
            "4.PS.2c",
            "Ana numbers cards from 1 to 9 and picks one. If its number is even, she will choose Mako. "
            "If not, she will choose Tiger. What is the probability that she will choose Mako?",
            None,
            "4/9",
            "5/9",
        ),
        (
            "5.PS.3a",
            "What is the probability that the pet is Cat or Dog and the time is Noon?",
            table("Cat|Noon", "Dog|Dusk", "Fish|"),
            "2/6",
            "2/3",
        ),
        (
            "5.PS.3b",
            "There are 4 different hats and 3 different capes. Ana buys one hat and one cape. "
            "How many different combinations are possible?",
            None,
            "12",
            "7",
        ),
        ("5.PS.1e", "On how many days did she run at least 20 laps?", STEMS, "3 days", "1 day"),
        ("5.PS.1d", "She ran 12, 34, 20, 15, 20, and 15 laps. Which value is missing?", STEMS, "15", "20"),
        ("5.PS.2b", "Ana scored 4, 9, 5, and 10 points. What is the mean?", None, "7 points", "28 points"),
        ("5.PS.2c", "Ana scored 9, 2, 12, and 4 points. What is the median?", None, "6.5", "7"),
        (
            "5.PS.3b",
            "Pick one of each. How many different outcomes are possible?",
            table("A|X", "B|Y", "C|"),
            "6",
            "5",
        ),
        ("3.PFA.1a", "A pattern goes 30, 23, 16, 9. What is the rule?", None, "subtract 7", "add 7"),
        (
            "4.PFA.1b",
            "The rule is the same. What number is missing?",
            table("2|6", "5|15", "7|?"),
            "21",
            "24",
        ),
        (
            "2.PFA.1b",
            "See the pattern: Red, Red, Blue, Red, Red, Blue, Red. What are the next two cards?",
            None,
            "Red, Blue",
            "Blue, Red",
        ),
        (
            "5.PFA.2c",
            "Ana has n pins. Bo has 4 fewer than that. Write an expression for his pins.",
            None,
            "n − 4",
            "4 − n",
        ),
    ],
)
def test_the_gate_works_the_answer_out_afresh(code, question, figure, right, wrong):
    found = statuses(code, question, figure, right)
    assert (found["answer"], found["limits"]) == ("pass", "pass")
    assert statuses(code, question, figure, wrong)["answer"] == "fail"


@pytest.mark.parametrize(
    ("code", "question", "figure", "answer"),
    [
        ("3.PS.1e", "How many votes are there in all?", BARS | {"values": [12, 12, 10, 2]}, "36"),
        ("3.PS.1e", "How many laps did she run in all?", LINE, "27"),
        (
            "4.PS.2c",
            "A bag has these cards. What is the probability that one will say Cat?",
            table("Cat|20", "Dog|5"),
            "4/5",
        ),
        ("5.PS.1c", "On how many days did she run at least 20 laps?", STEMS, "3"),
        ("5.PS.2b", "Ana scored 9, 2, and 12 points. What is the median?", None, "9"),
        (
            "5.PS.3a",
            "Pick one of each. What is the probability of getting A, paired with V?",
            table("A|V", "B|W", "C|X", "D|Y", "E|Z"),
            "1/25",
        ),
        ("2.PFA.1a", "A pattern goes 30, 23, 16, 9. What is the rule?", None, "subtract 7"),
        ("4.PFA.1b", "A pattern goes 48, 24, 12, 6. What is the rule?", None, "divide by 2"),
        ("5.PFA.2c", "Write an expression for 4 more than a number.", None, "n + 4 = 9"),
    ],
)
def test_the_gate_fails_a_broken_limit(code, question, figure, answer):
    assert statuses(code, question, figure, answer)["limits"] == "fail"


@pytest.mark.parametrize(
    ("code", "question", "figure", "answer"),
    [
        ("3.PS.1e", "Then 4 more vote for Dog. Which pet got the most votes?", BARS, "Dog"),
        ("4.PS.2c", "Ana spins twice. What is the probability that it will land on Eevee?", SPINNER, "9/16"),
        (
            "4.PS.2c",
            "Ana numbers cards from 1 to 9 and picks one. If its number is even, she will choose Mako. "
            "If not, she will choose Tiger. What is the probability that she will choose Tiger?",
            None,
            "5/9",
        ),
        ("5.PS.2b", "Ana scored 4, 9, and 5 points. Then she scored 10. What is the mean?", None, "7"),
        ("5.PS.2e", "Ana scored 4, 9, 5, and 30. What is the range without the outlier?", None, "5"),
    ],
)
def test_the_gate_does_not_guess(code, question, figure, answer):
    assert statuses(code, question, figure, answer)["answer"] == "unknown"
