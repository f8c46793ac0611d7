"""Place value, ordering, and the names of fractions and decimals."""

from fractions import Fraction

import pytest

from worksheets.checks import check_problem
from worksheets.plans.methods.fraction_names import improper_and_mixed, rename_fraction, split_two_ways
from worksheets.plans.methods.fractions_and_decimals import decimal_as_fraction, fraction_as_decimal
from worksheets.plans.methods.number_forms import write_expanded, write_in_words
from worksheets.plans.methods.ordering import compare_amounts, nearest_benchmark, put_in_order
from worksheets.plans.methods.place_value import place_and_value
from worksheets.plans.quantity import Quantity
from worksheets.plans.toolbox import ImpossibleNumbersError

UP, DOWN = "least to greatest", "greatest to least"
SEVEN_FOURTHS = {"kind": "shaded_wholes", "shape": "bar", "rows": [{"parts": 4, "shaded": 7}]}
LINE = {"kind": "number_line", "start": "0", "end": "1", "spaces": 5, "label_every": 5, "point": 2}
GRID = {"kind": "decimal_grid", "parts": 100, "shaded": 35}
BLOCKS = {"kind": "base_ten_blocks", "hundreds": 3, "tens": 14, "ones": 2}


def given(text):
    if not text[0].isdigit():
        return text
    form = "fraction" if "/" in text else "decimal" if "." in text else "whole"
    return Quantity(sum(map(Fraction, text.replace(",", "").split())), form, text)


def work(method, *texts):
    return method(*map(given, texts))


@pytest.mark.parametrize(
    ("method", "texts", "results"),
    [
        (write_in_words, ["407,000,019"], ["four hundred seven million, nineteen"]),
        (write_in_words, ["12.045"], ["twelve and forty-five thousandths"]),
        (write_in_words, ["0.01"], ["one hundredth"]),
        (write_expanded, ["305,060"], ["300,000 + 5,000 + 60"]),
        (place_and_value, ["274,913", "7"], ["ten thousands", "70,000"]),
        (place_and_value, ["6.291", "9"], ["hundredths", "0.09"]),
        (compare_amounts, ["0.4", "0.38"], [">", "greater than", "<"]),
        (compare_amounts, ["3/4", "9/12"], ["=", "equal to", "="]),
        (put_in_order, [DOWN, "1,203", "987", "1,230"], ["1,230; 1,203; 987"]),
        (put_in_order, [UP, "0.7", "2/3", "5/8", "1 1/4"], ["5/8, 2/3, 0.7, 1 1/4"]),
        (nearest_benchmark, ["5/6"], ["1"]),
        (improper_and_mixed, ["10/4", "shaded"], ["10/4", "2 2/4"]),
        (split_two_ways, ["7/4"], ["6/4 + 1/4 and 4/4 + 3/4"]),
        (rename_fraction, ["8/12", "3"], ["2/3"]),
        (fraction_as_decimal, ["1 3/8"], ["1.375"]),
        (fraction_as_decimal, ["2/3"], ["0.666…"]),
        (decimal_as_fraction, ["2.35", "20"], ["2 7/20"]),
    ],
)
def test_worked_examples(method, texts, results):
    working = work(method, *texts)
    assert [str(result) for result in working.results][: len(results)] == results
    assert working.slips and all(slip.results != working.results for slip in working.slips)


@pytest.mark.parametrize(
    ("pair", "reason", "cause"),
    [
        (("2/3", "2/8"), "sizes of the parts: 1/3 > 1/8", "larger denominator"),
        (("2/3", "5/12"), "5 is less than half of 12", "larger denominator"),
        (("3/4", "2/3"), "2/3 = 8/12", "turned the sign"),
        (("2 1/3", "1 7/8"), "1 7/8 is less than 2, and 2 1/3 is more than 2", "larger denominator"),
        (("2 7/8", "2 3/4"), "3/4 = 6/8", "turned the sign"),
        (("0.4", "0.38"), "use 0.40, 0.38", "more digits"),
        (("1,020", "987"), "Only 1,020 reaches the thousands", "without lining up"),
    ],
)
def test_a_comparison_reasons_in_the_way_that_suits_its_numbers(pair, reason, cause):
    working = work(compare_amounts, *pair)
    assert reason in " ".join(working.lines)
    assert cause in next(slip.cause for slip in working.slips if slip.results[0] == "<")


@pytest.mark.parametrize(
    ("method", "texts", "reason"),
    [
        (decimal_as_fraction, ["1.875", "8"], "1 whole grid, and 875 thousandths of the next"),
        (decimal_as_fraction, ["1.875", "8"], "divide each by 5. 35/40 = 7/8"),
        (fraction_as_decimal, ["41/50", "pictured"], "82 of the 100 squares"),
        (fraction_as_decimal, ["3/8"], "1/8 is half as much, so it is 125 thousandths"),
        (nearest_benchmark, ["3/10"], "3 parts away from 0, and 2 parts away from 1/2"),
        (put_in_order, [UP, "1 3/4", "2/4", "5/4"], "For 2/4 and 1 1/4, compare the wholes: 0 < 1"),
    ],
)
def test_a_solution_says_where_its_numbers_come_from(method, texts, reason):
    assert reason in " ".join(work(method, *texts).lines)


@pytest.mark.parametrize(
    ("method", "texts"),
    [
        (place_and_value, ["7,172", "7"]),
        (nearest_benchmark, ["3/4"]),
        (put_in_order, [UP, "3/4", "1/2", "2/4"]),
        (rename_fraction, ["2/3", "4"]),
        (fraction_as_decimal, ["1/7"]),
    ],
)
def test_numbers_with_no_single_answer_are_refused(method, texts):
    with pytest.raises(ImpossibleNumbersError):
        work(method, *texts)


def statuses(code, question, answer, figure=None, working=""):
    verdict = check_problem(question, f"{working}\nThe final answer is {answer}.", [code], figure=figure)
    return {result.check: result.status for result in verdict.results}


# fmt: off
KEYS = [
    ("3.NS.1a", "A farm has 40,506 hens. Write the number in expanded form.", None,
     "40,000 + 500 + 6", "4,000 + 500 + 6"),
    ("3.NS.1b", "A city has 165,204 homes. What is the value of the 6?", None, "60,000", "6,000"),
    ("3.NS.1b", "A city has 165,204 homes. Which digit is in the hundreds place?", None, "2", "0"),
    ("3.NS.1c", "The blocks show Al's stamps. What number do they show?", BLOCKS, "442", "3,142"),
    ("3.NS.1c", "Al shows 356 with 2 hundreds and 6 ones. How many tens does he need?", None, "15", "5"),
    ("3.NS.2a", "Al has 1,302 cards and Bo has 1,320. Compare the numbers.", None,
     "1,320 > 1,302", "1,302 > 1,320"),
    ("3.NS.3a", "The point shows how far Al ran. What fraction is it?", LINE, "4/10", "3/6"),
    ("3.NS.3b", "Al ran to the point. Write it as a sum of unit fractions.", LINE, "1/5 + 1/5", "1/2 + 1/2"),
    ("3.NS.3c", "Al ate the shaded part. Write an improper fraction and a mixed number.", SEVEN_FOURTHS,
     "7/4 and 1 3/4", "7/8 and 1 3/4"),
    ("3.NS.3d", "Al has 5/6 of a pie. Write two different sums that make 5/6.", None,
     "1/6 + 4/6 and 2/6 + 3/6", "1/6 + 4/6 and 4/6 + 1/6"),
    ("3.NS.3e", "Al read 7/8 of a book. Is that closest to 0, 1/2, or 1?", None, "1", "1/2"),
    ("3.NS.3g", "Al read 3/8 and Bo read 5/8. Is 3/8 greater than or less than 5/8?", None,
     "less than (3/8 < 5/8)", "greater than (3/8 < 5/8)"),
    ("4.NS.1a", "A song has 203,000,450 plays. Write this in word form.", None,
     "two hundred three million, four hundred fifty", "two hundred three thousand, four hundred fifty"),
    ("4.NS.1b", "A song has nine million, forty thousand, two plays. Write this in standard form.", None,
     "9,040,002", "9,402"),
    ("4.NS.3b", "Ropes are 2/5, 2/3, and 2/9 yard long. Order them from longest to shortest.", None,
     "2/3, 2/5, 2/9", "2/9, 2/5, 2/3"),
    ("4.NS.3e", "Al ran 2/3 mile. What equivalent fraction has a denominator of 12?", None, "8/12", "4/6"),
    ("4.NS.4b", "The grid shows how far Al swam. What decimal is it?", GRID, "0.35", "0.035"),
    ("4.NS.4c", "A seed weighs 2.05 grams. Write this in words.", None,
     "two and five hundredths", "two and five tenths"),
    ("4.NS.5c", "The grid shows a lawn. Write the shaded part as a fraction and a decimal.", GRID,
     "7/20 and 0.35", "35/10 and 0.35"),
    ("5.NS.1a", "Al ran 2/3 mile. Write this as a decimal.", None, "0.67", "0.23"),
    ("5.NS.1b", "Al ran 0.333… mile. Write this as a fraction in simplest form.", None, "1/3", "3/10"),
    ("5.NS.1c", "Al ran 3/8 mile and Bo ran 0.38 mile. Are these equal?", None, "3/8 ≠ 0.38", "3/8 = 0.38"),
    ("5.NS.1d", "Bags weigh 0.7, 3/4, and 0.68 kg. List them from least to greatest.", None,
     "0.68, 0.7, 3/4", "0.7, 0.68, 3/4"),
]
OUT_OF_BOUNDS = [
    ("3.NS.1b", "A city has 2,165,304 homes. What is the value of the 6?", "60,000"),
    ("4.NS.1a", "A song has 203,450 plays. What is the value of the 4?", "400"),
    ("3.NS.2b", "Order the scores 410, 140, 401, and 104 from least to greatest.", "104, 140, 401, 410"),
    ("3.NS.3f", "Al read 7/8 and Bo read 7/10. Compare the fractions.", "7/8 > 7/10"),
    ("3.NS.3g", "Al read 5/12 and Bo read 7/12. Compare the fractions.", "5/12 < 7/12"),
    ("4.NS.3a", "Al read 1/4 and Bo read 2/3. Compare the fractions.", "1/4 < 2/3"),
    ("4.NS.4d", "A rod is 1.2345 meters long. What is the value of the 3?", "0.03"),
    ("4.NS.5a", "Al ran 3/8 mile. Write this as a decimal.", "0.375"),
    ("5.NS.1d", "Al ran 0.5 mile and Bo ran 0.45 mile. Compare the distances.", "0.5 > 0.45"),
    ("3.NS.2a", "Al has 120 cards and buys 35. How many cards does he have now?", "155"),
]
# fmt: on


@pytest.mark.parametrize(("code", "question", "figure", "right", "wrong"), KEYS)
def test_the_gate_tells_a_right_key_from_a_wrong_one(code, question, figure, right, wrong):
    passed = statuses(code, question, right, figure)
    assert (passed["answer"], passed["limits"]) == ("pass", "pass")
    assert statuses(code, question, wrong, figure)["answer"] == "fail"


@pytest.mark.parametrize(("code", "question", "answer"), OUT_OF_BOUNDS)
def test_the_gate_fails_a_broken_limit(code, question, answer):
    assert statuses(code, question, answer)["limits"] == "fail"


def test_a_false_comparison_on_the_way_fails():
    question = "Al read 3/4 and Bo read 2/3. Compare the fractions."
    for claim in ("3/4 is less than 1/2.", "9 < 8"):
        assert statuses("4.NS.3d", question, "3/4 > 2/3", working=claim)["arithmetic"] == "fail"


@pytest.mark.parametrize(
    ("code", "question", "figure", "answer"),
    [
        ("3.NS.3a", "Al ran to the point. What fraction of the mile is left?", LINE, "3/5"),
        ("3.NS.2a", "Al has 1,302 cards and Bo has 1,320. Who has more?", None, "Bo"),
        ("3.NS.1b", "Al has 7,172 cards. What is the value of the 7?", None, "70"),
    ],
)
def test_a_reader_does_not_guess(code, question, figure, answer):
    assert statuses(code, question, answer, figure)["answer"] == "unknown"
