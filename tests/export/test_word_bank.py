import re

import pytest

from tests.export.samples import problem
from worksheets.export.typeset import unprintable
from worksheets.word_bank import all_entries, words_for


def words(*problems):
    return [entry.word for entry in words_for(problems)]


def test_math_words_come_before_hard_words_and_only_a_few_are_shown():
    assert words(problem("The referee finds the perimeter of 2 rectangles.")) == [
        "perimeter",
        "rectangle",
        "referee",
    ]
    crowded = problem("An athlete finds the sum, difference, quotient, remainder, total and perimeter.")
    assert words(crowded) == ["difference", "perimeter", "quotient", "remainder", "sum", "total"]


def test_a_word_in_its_everyday_sense_is_not_explained():
    assert words(problem("A mean cat in the yard plays creative mode in the first round, right away.")) == []


@pytest.mark.parametrize(
    ("question", "answer", "wrong", "hidden"),
    [
        ("Is it acute or obtuse?", "acute", [], ["acute", "obtuse"]),
        ("Is that the perimeter or the volume?", "area", [], ["perimeter", "volume"]),
        ("What shapes cover a cube, and how many?", "6 squares", [], ["cube"]),
        ("How many sides has a hexagon?", "6 sides", [], ["hexagon"]),
        ("What do we call the top and bottom of this trapezoid?", "parallel", [], ["trapezoid"]),
        ("Is the door 2 meters or 2 kilometers tall?", "2 meters", [], ["meter", "kilometer"]),
        ("Is red likely or impossible?", "impossible", ["likely"], ["likely", "impossible"]),
    ],
)
def test_no_meaning_gives_an_answer_away(question, answer, wrong, hidden):
    assert set(hidden) <= set(words(problem(question, "45 fans")))
    assert not set(hidden) & set(words(problem(question, answer, wrong)))


def test_a_word_for_one_problem_does_not_answer_another():
    assert "acute" not in words(problem("Ana draws 5 acute angles."), problem("What kind is this?", "obtuse"))


def test_every_meaning_is_short_printable_and_no_rule():
    assert len({entry.word for entry in all_entries()}) == len(all_entries())
    for entry in all_entries():
        assert len(entry.meaning.split()) <= 20, entry
        assert not re.search(r"[\d=+×÷]", entry.meaning), entry
        assert entry.word not in ("altogether", "in all", "left", "more", "fewer", "each")
        assert not unprintable(entry.word + entry.meaning)
        assert not entry.in_story.search("Ana has 3 cats.")
