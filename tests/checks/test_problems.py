"""Whole problems, each with the one check that must fail. The expectations are model-labelled."""

import re
from pathlib import Path

import pytest

from worksheets import checks
from worksheets.checks import check_problem, final_answer
from worksheets.errors import EdumathError

_LINES = (Path(__file__).parent / "problems.txt").read_text(encoding="utf-8").splitlines()[1:]
QUESTION, SOLUTION = (
    "Kai has 50 cards and wins 25. How many has he now?",
    "50 + 25 = 75\nThe final answer is 75 cards.",
)


def statuses(*arguments, **options):
    return {result.check: result.status for result in check_problem(*arguments, **options).results}


@pytest.mark.parametrize("line", _LINES)
def test_only_the_expected_check_fails(line):
    codes, expected, question, steps = line.split(" | ")
    solution = steps.replace("; ", "\n").replace(" => ", "\nThe final answer is ") + "." * ("=>" in steps)
    verdict = check_problem(question, solution, codes.split())
    assert {failure.check for failure in verdict.failures} == {expected} - {"pass"}, verdict.failures
    assert verdict.passed == (expected == "pass")


@pytest.mark.parametrize(
    ("answer", "status"), [("75 cards", "pass"), ("75", "pass"), ("57 cards", "fail"), ("lots", "fail")]
)
def test_the_answer_field_must_agree(answer, status):
    assert statuses(QUESTION, SOLUTION, ["3.CE.1e"], answer=answer)["answer"] == status


def test_a_figure_gives_its_numbers():
    problem = (
        "What is the area of the rug?",
        "5 + 5 + 3 = 13\nThe final answer is 13 square feet.",
        ["3.MG.2a"],
    )
    assert check_problem(*problem, figure={"kind": "grid", "rows": [5, 5, 3], "unit": "foot"}).passed
    assert (
        statuses(*problem, figure={"kind": "grid", "rows": [6, 6, 6, 6], "unit": "foot"})["answer"] == "fail"
    )


def test_what_was_not_checked_says_so():
    assert statuses(QUESTION, SOLUTION, [])["limits"] == "unknown"
    assert statuses(QUESTION, "50 + 25 = 75", ["3.CE.1e"])["answer"] == "unknown"
    assert statuses(QUESTION, "50 + 25 = 75\nThe final answer is Kai.", ["3.CE.1e"])["answer"] == "unknown"


def test_an_unknown_standard_is_refused():
    with pytest.raises(EdumathError, match="2016"):
        check_problem(QUESTION, SOLUTION, ["3.3"])


def test_a_repeat_fails_and_an_echo_warns():
    def repeats(other):
        return statuses(QUESTION, SOLUTION, ["3.CE.1e"], earlier=["What is 2 + 2?", other])["repeats"]

    assert repeats(QUESTION.replace("Kai", "Noor")) == "fail"
    assert repeats(QUESTION.replace("50", "61")) == "warn"
    assert repeats("A pond holds 50 frogs, and 25 hop away. What number stay?") == "pass"


def test_hard_reading_only_warns():
    question = (
        "Considering that an internationally celebrated "
        "paleontologist has meticulously catalogued 50 specimens and "
        "subsequently identifies 25 additional specimens, what is the cumulative quantity?"
    )
    verdict = check_problem(question, SOLUTION, ["3.CE.1e"])
    assert verdict.passed
    assert statuses(question, SOLUTION, ["3.CE.1e"])["reading"] == "warn"
    assert statuses(QUESTION, SOLUTION, ["3.CE.1e"])["reading"] == "pass"


@pytest.mark.parametrize(
    ("solution", "answer"),
    [
        ("6 + 1 = 7\nThe final answer is 7 vans.", "7 vans"),
        ("The final answer is 12:20 p.m.", "12:20 p.m."),
        ("The final answer is $1.35. Well done!", "$1.35"),
        ("**Answer:** 2 3/4 cups", "2 3/4 cups"),
        ("To find the final answer, add.\n2 + 2 = 4", ""),
        ("6 + 1 = 7", ""),
    ],
)
def test_final_answer(solution, answer):
    assert final_answer(solution) == answer


def test_a_division_with_a_remainder_is_not_taken_for_a_decimal_that_lies_near_it():
    question = (
        "A keeper needs tubes for 131 eggs. Each tube has room for 41 eggs and costs $1.60. "
        "He buys just enough tubes and pays in 2 equal payments. How much is each payment?"
    )
    solution = "131 ÷ 41 = 3 R8\n3 + 1 = 4\n4 × $1.60 = $6.40\n$6.40 ÷ 2 = $3.20\nThe final answer is $3.20."
    assert check_problem(question, solution, ["5.CE.1c", "5.CE.3d", "5.CE.3e"]).failures == ()


@pytest.mark.parametrize(
    ("days", "status"), [(("1st", "4th", "6th"), "pass"), (("1st", "1st", "1st"), "fail")]
)
def test_equal_amounts_on_different_days_are_no_loop(days, status):
    points = "".join(f"The point for the {day} day is at 70.\n" for day in days)
    solution = f"{points}70 + 70 + 70 = 210\nThe final answer is 210."
    assert statuses("Kai ran 70 laps on each of 3 days. How many is that?", solution, [])["sense"] == status


def test_a_picture_of_the_payment_does_not_turn_change_into_a_division():
    verdict = check_problem(
        "A poster costs $2.25. Kira hands over $3.00. How much change should she get?",
        "$2.25 + $0.05 = $2.30\n$2.30 + $0.70 = $3.00\n$0.05 + $0.70 = $0.75\nThe final answer is $0.75.",
        ["3.NS.4d"],
        figure={"kind": "money", "cents": [100, 100, 100]},
    )
    assert [result for result in verdict.results if result.status in ("fail", "unknown")] == []


def test_the_checks_import_nothing_from_the_writers_whose_mistakes_they_catch():
    sources = list(Path(checks.__file__).parent.rglob("*.py"))
    writers = re.compile(r"worksheets(?:\.| import )(?:plans|stories)")
    assert sources
    assert [path.name for path in sources if writers.search(path.read_text(encoding="utf-8"))] == []
