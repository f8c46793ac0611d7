import json

import pytest

from worksheets.scoring.facts import facts_of
from worksheets.scoring.phrases import phrases_of
from worksheets.scoring.reading import Reading
from worksheets.scoring.scorer import SHIPPED_HEAD

QUESTION = "A kennel has 98 treats. Each bag holds 8 treats. How many bags can it fill?"
SOLUTION = "98 ÷ 8 = 12 R 2\nThe final answer is 12 bags."


def facts(solution=SOLUTION, question=QUESTION, codes=("4.CE.2",), figure=None):
    return facts_of(Reading.of(codes, question, solution), figure)


def test_they_name_the_checks_results_and_the_shape_of_the_math():
    found = facts()
    assert {"check all pass", "remainder", "divide whole digits 2 by 1", "operations 1+"} <= found
    assert {"item 4.CE.2k pass", "item 4.CE.2h fail"} <= found
    assert "operations 2+" not in found
    assert {"check arithmetic fail", "step wrong"} <= facts(SOLUTION.replace("12", "13")) - found


def test_the_shipped_head_knows_the_facts_of_an_ordinary_problem():
    """If this fails after a change to the checks or the standards, refit the head (docs/filter.md)."""
    assert facts() <= set(json.loads((SHIPPED_HEAD / "head.json").read_text())["facts"])


@pytest.mark.parametrize(
    "odd",
    [
        {"solution": "98 ÷ 0 = 12"},
        {"solution": "98 ÷ 0 = 12", "codes": ()},
        {"solution": "98 ÷ (8 - 8)\n0 ÷ 0 = 0 R 0\n1/0 + 2/0 = 3/0"},
        {"solution": "9" * 5000 + " x 2 = 4"},
        {"solution": "1 + 1 = 2\n" * 500},
        {"solution": "", "question": ""},
        {"codes": ("8.XY.9",)},
        {"figure": {"kind": "teapot"}},
    ],
)
def test_a_problem_that_cannot_be_read_still_gets_scored(odd):
    assert "item 4.CE.2k pass" not in facts(**odd)


def test_phrases_keep_the_form_of_a_number_and_not_its_value():
    assert (phrases_of("So 12 x 4 = 48") == phrases_of("so 31 x 2 = 62")).all()
    assert phrases_of("So 12 x 4 = 48") @ phrases_of("So 1.2 x 4 = 4.8") < 0.9
    assert not phrases_of("").any()
