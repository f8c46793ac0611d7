"""Each line is right as written, and wrong once the bracketed part is swapped in."""

import re

import pytest

from worksheets.checks import check_problem

LINES = [
    "34 + 19 = «53|43»",
    "6,204 − 1,388 = «4,816|5,816»",
    "7x8=«56|54»",
    "7 * 8 = «56|54» wheels",
    "7 · 8 = «56|54»",
    "84/7 = «12|14»",
    "1,200/8 = «150|160»",
    "2 + 3 × 4 = «14|20»",
    "2(15 + 8) = «46|38»",
    "2 (15 + 8) = «46|38»",
    "P = 2(12) + 2(8)\nP = 24 + 16\nP = «40|42»",
    "Area = 6 x 4\nArea = «24|20»",
    "1/4 + 2/4\n= «3/4|3/8»",
    "«56|54» = 7 × 8",
    "12 + 8 = «20|21» = 4 × 5",
    "3 + 4 = «7|7 + 2 = 9»",
    "She has 14 + 9 = «23|24» shells, so 23 - 3 = 20 stay.",
    "The gaps match (8 - 5 = 3, 11 - 8 = «3|4»).",
    "14 (blue) + 8 (red) = «22|21»",
    "5 red apples + 3 green apples = «8|9» apples",
    "40 pens / 20 pens per box = «2|3» boxes",
    "4 pints/person x 2 people = «8|6» pints",
    "Six times seven is «forty-two|forty-eight».",
    "One hundred five minus twenty is «eighty-five|ninety-five».",
    "12 divided by 4 equals «3|4».",
    "We add 15 and 27 to get «42|32».",
    "Subtract 9 from 20, which gives «11|12».",
    "Multiplying 6 by 9 gives us «54|56».",
    "The difference between 18 and 45 is «27|37».",
    "4 groups of 6 make «24|26».",
    "Half of 18 is «9|8».",
    "2/3 of 12 = «8|9»",
    "10% of $450 is $«45|4.50».",
    "59 ÷ 7 = 8 R«3|4»",
    "59 ÷ 7 = «8 r 3|7 r 10»",
    "59 / 7 = 8 with a remainder of «3|2»",
    "59 ÷ 7 = 8, remainder «3|1»",
    "59 ÷ 7 = 8 teams with «3|2» players left over",
    "59 divided by 7 is 8 with «3|4» left over.",
    "59 ÷ 7 = «8 3/7|8»",
    "56 ÷ 7 = «8|8 R1»",
    "10 ÷ 3 = «3.33|3.43»",
    "27 ÷ 4 = «6.75|6.8»",
    "10 ÷ 3 ≈ «3.3|3.6»",
    "0.7 + 0.1 = «0.8|0.08»",
    ".25 + .5 = «.75|.30»",
    "1½ + 2¼ = «3¾|3⅓»",
    "2 1/3 − 2/3 = «1 4/3|1 3/3» − 2/3 = 1 2/3",
    "3/4 = «9/12|8/12»",
    "6/8 simplifies to «3/4|2/3».",
    "two-thirds + one-sixth = «five-sixths|three-ninths»",
    "3/4 «>|<» 2/3",
    r"\(\frac{1}{2} + \frac{1}{3} = \frac{«5|2»}{6}\)",
    r"$6 \times 7 = «42|43»$",
    "**Step 1:** 9 × 9 = **«81|18»**",
    "1. 9 + 9 = «18|19»",
    "- 9 + 9 = «18|19»",
    "$2.00 − 65¢ = «$1.35|$1.45»",
    "$1.00 − $0.40 = «60 cents|$60»",
    "3 quarters + 2 dimes = «95¢|85¢»",
    "10:50 a.m. + 25 minutes = «11:15 a.m.|11:25 a.m.»",
    "11:30 AM + 1 hour = 12:30 «PM|AM»",
    "12:15 a.m. − 30 min = «11:45 p.m.|11:45 a.m.»",
    "1:20 p.m. − 10:45 a.m. = «2 hours 35 minutes|3 hours 25 minutes»",
    "From 9:40 a.m. to noon is 2 hours and «20|40» minutes.",
    "9:00 to 11:00 = «2|3» hours",
    "There are «45|55» minutes from 3:15 p.m. to 4:00 p.m.",
    "40 minutes after 2:30 p.m. is «3:10|2:10» p.m.",
    "1 hour 50 minutes + 25 minutes = «2 hours 15 minutes|1 hour 15 minutes»",
    "90 minutes = 1 hour «30|50» minutes",
    "3 feet = «36|30» inches",
    "3 ft = 3 × 12 = «36|38» in.",
    "2 feet + 6 inches = «30|8» inches",
    "5 feet × 12 = «60|50» inches",
    "2.5 kg = «2,500|250» g",
    "3 gallons is «12|16» quarts.",
    "There are «16|12» ounces in a pound.",
    "Multiples of 6: 6, 12, «18|16», 24",
    "The least common multiple of 4 and 6 is «12|24».",
    "LCM(6, 8) = «24|48»",
    "The factors of 12 are 1, 2, 3, «4|5», 6 and 12.",
    "n + 14 = 52\nn = «38|48»",
    "8 ÷ «2|0» = 4",
]
NO_CLAIM = [
    "Week 3 = 12 + 4 = 16",
    "3 boxes = 24 crayons, and 24 + 6 = 30",
    "The area of bed 2 is 6 × 4 = 24.",
    "Cost of 2 pounds = 2 × $3 = $6",
    "3 × 4 is 2 more than 10, since 12 − 10 = 2.",
    "The reciprocal of 1/4 is 4, and 3 × 4 = 12.",
    "Perimeter = 2 × length + 2 × width = 2 × 5 + 2 × 3 = 16",
    "20 − 8 = 12, with 3 left for Sam.",
    "6 × 4 = 24 (20 + 4)",
    "20 + 5 = 25 million views",
]


def arithmetic(solution, question="How many?"):
    return check_problem(question, solution, []).results[0]


@pytest.mark.parametrize("line", LINES)
def test_right_passes_and_wrong_fails(line):
    right, wrong = (re.sub(r"«(.*?)\|(.*?)»", group, line) for group in (r"\1", r"\2"))
    assert (arithmetic(right).status, arithmetic(wrong).status) == ("pass", "fail"), arithmetic(right).reason


@pytest.mark.parametrize("line", NO_CLAIM)
def test_labels_and_asides_are_not_claims(line):
    assert arithmetic(line).status == "pass", arithmetic(line).reason


@pytest.mark.parametrize("line", ["She has quite a few.", "2 + 2 = 4\ntotal + 5 + 3 = 12", "2^10 + 1 = 1025"])
def test_what_was_not_read_is_not_called_checked(line):
    assert arithmetic(line).status == "unknown"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("59 ÷ 7 = 8 R4", "59 ÷ 7 is 8 R3, not 8 R4."),
        ("$5.00 - $1.25 = $3.85", "$5.00 − $1.25 is $3.75, not $3.85."),
        ("6 cups = 2 pints", "6 cups is 3 pints, not 2 pints."),
        ("From 9:50 a.m. to 11:00 a.m. is 2 hours.", "is 1 hour 10 minutes, not 2 hours."),
    ],
)
def test_the_reason_gives_the_right_result(line, reason):
    assert reason in arithmetic(line).reason


def test_a_false_equivalence_in_the_question_fails():
    assert (
        arithmetic("4 × 10 = 40", "There are 10 inches in 1 foot. How many inches are in 4 feet?").status
        == "fail"
    )
