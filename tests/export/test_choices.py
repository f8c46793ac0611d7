from collections import Counter

import pytest

from tests.export.samples import problem, story
from worksheets.answers import is_worth_estimating, same_answer, shared_answer
from worksheets.choices import choices_for, sound_mistakes


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("1/2 cup", "2/4 cup"),
        ("1 1/2", "3/2"),
        ("0.5", "1/2"),
        ("1,250 fans", "1250"),
        ("75¢", "$0.75"),
        ("1 hour 30 minutes", "90 minutes"),
        ("about 700 fans", "700 fans"),
        ("An acute angle", "acute angle"),
        ("n × 32 = 160", "160 ÷ 32 = n"),
        ("n + 5 = 12", "12 = 5 + n"),
    ],
)
def test_answers_that_say_the_same(first, second):
    assert same_answer(first, second)
    assert same_answer(second, first)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("28 feet", "28 square feet"),
        ("3 meters", "3 kilometers"),
        ("75¢", "$75"),
        ("5 < 3", "5 > 3"),
        ("<", ">"),
        ("=", "≠"),
        ("1/4, 1/2, 3/4", "3/4, 1/2, 1/4"),
        ("likely", "equally likely"),
        ("24", "24 R1"),
        ("4:15 p.m.", "4:15 a.m."),
        ("add 4", "multiply by 4"),
        ("Ana, by 3 points", "Ben, by 3 points"),
        ("n × 32 = 160", "n + 32 = 160"),
        ("n − 5 = 12", "5 − n = 12"),
        ("thirty-five hundredths", "thirty-five thousandths"),
        ("three hundred five", "three hundred fifty"),
    ],
)
def test_answers_that_differ(first, second):
    assert not same_answer(first, second)
    assert not same_answer(second, first)


def test_no_second_choice_is_right():
    halves = problem(answer="1/2 cup", wrong=["2/4 cup", "1/3 cup", "2/6 cup", " "])
    assert [each.answer for each in sound_mistakes(halves)] == ["1/3 cup"]
    about = problem(answer="700", wrong=["720", "650", "70"], also_accept="Accept 720, or from 600 to 690.")
    assert sorted(choices_for([about])[0].texts) == ["70", "700"]


def test_the_right_letter_is_evenly_spread_without_a_pattern():
    problems = [story(total) for total in range(300, 400)]
    offered = choices_for(problems)
    assert offered == choices_for(problems)
    for each, choices in zip(problems, offered, strict=True):
        assert len(set(choices.texts)) == 4
        assert [text for text in choices.texts if same_answer(text, each.answer)] == [each.answer]
        assert choices.texts[choices.right] == each.answer
    rights = [choices.right for choices in offered]
    for count in range(8, 101):
        tally = Counter(rights[:count])
        assert max(tally.values()) - min(tally[place] for place in range(4)) <= 2
    assert any(len(set(rights[start : start + 4])) < 4 for start in range(0, 100, 4))


def test_nearby_numbers_are_used_only_where_one_number_is_right():
    price = problem("How much does she spend?", "$1,204.50")
    assert choices_for([price]) == [None]
    (choices,) = choices_for([price], need_mistakes=False)
    assert all(text.startswith("$1,204.") and len(text) == 9 for text in choices.texts)
    others = [
        problem("About how many fans came?", "700 fans"),
        problem("How many rows could there be?", "6 rows"),
        problem("How many vans?", "1 van"),
        problem("What is the quotient?", "24 R1"),
    ]
    assert choices_for(others, need_mistakes=False) == [None] * 4


@pytest.mark.parametrize(
    ("question", "steps", "answer", "expected"),
    [
        ("How many?", "324 − 62 = 262", "262 passes", True),
        ("How much?", "$3.25 + $10.30 = $13.55", "$13.55", True),
        ("How many vans?", "173 ÷ 8 = 21 R5", "22 vans", True),
        ("How far?", "3/4 + 1 1/2 = 3/4 + 1 2/4 = 2 1/4", "2 1/4 miles", True),
        ("How many are left over?", "173 ÷ 8 = 21 R5", "5 children", False),
        ("How much?", "1/5 + 3/5 = 4/5", "4/5", False),
        ("How many meters?", "2 × 1,000 = 2,000", "2,000 meters", False),
        ("If the pattern continues, how many?", "592 − 8 = 584", "584 passes", False),
        ("How many?", "8 × 9 = 72", "72 balls", False),
        ("About how many?", "300 + 400 = 700", "700 fans", False),
        ("When?", "9:05 a.m. + 45 minutes = 9:50 a.m.", "9:50 a.m.", False),
        ("Write an equation.", "n × 32 = 160", "n × 32 = 160", False),
        ("Which angle?", "It is less than 90°.", "acute", False),
    ],
)
def test_where_an_estimate_makes_sense(question, steps, answer, expected):
    assert is_worth_estimating(problem(question, answer, solution=steps)) is expected


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["3 yards of cord", "3 yards of ribbon"], "3 yards"),
        (["2 1/2 cups", "2 1/2 miles"], "2 1/2"),
        (["2 1/2 cups", "2 cups"], None),
        (["2 cats and 3 dogs", "2 pens and 3 cups"], None),
        (["the cats", "the dogs"], None),
        (["acute", "acute"], "acute"),
    ],
)
def test_what_stories_share(answers, expected):
    assert shared_answer(answers) == expected
