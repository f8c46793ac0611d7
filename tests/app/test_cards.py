"""What a card shows, and how a batch is shared. No browser is needed."""

import pytest

from edumath_ui.batch import share
from edumath_ui.markup import math_html
from edumath_ui.promise import checked_again, promise_of
from tests.app.driver import sum_problem
from worksheets.errors import EdumathError
from worksheets.problem import CheckResult, Problem
from worksheets.request import Request


@pytest.mark.parametrize(
    ("writer", "statuses", "words"),
    [
        ("planned", {"arithmetic": "pass", "reading": "warn"}, "Key computed"),
        ("open", {"arithmetic": "pass"}, "Arithmetic checked, read the story"),
        ("edited", {"arithmetic": "pass", "limits": "unknown"}, "Arithmetic checked, read the story"),
        ("edited", {"arithmetic": "unknown", "limits": "pass"}, "Not checked, work it through"),
        ("planned", {}, "Not checked, work it through"),
        ("planned", {"arithmetic": "pass", "answer": "fail"}, "Failed a check"),
    ],
)
def test_the_promise_rests_on_the_checks(writer, statuses, words):
    checks = [CheckResult(check=check, status=status, reason="") for check, status in statuses.items()]
    assert promise_of(Problem(question="?", solution="", writer=writer, checks=checks)).words == words


def test_recorded_checks_do_not_vouch_for_changed_text():
    problem = sum_problem(120, 35)
    changed = problem.model_copy(update={"solution": problem.solution.replace("155", "165")})
    assert promise_of(checked_again(problem)).tone != "bad"
    assert promise_of(checked_again(changed)).tone == "bad"


def test_markup_in_a_problem_is_escaped_around_its_fractions():
    html = math_html("<i>2 3/4</i> & 1/2")
    assert html.startswith("&lt;i&gt;")
    assert html.count('class="fraction"') == 2
    assert html.striptags() == "<i>2 3/4</i> & 1/2"


def test_the_count_is_shared_among_whole_interests():
    request = Request(standards=("3.CE.1e",), interest="", count=8, seed=5)
    shares = share(request, ["cats", " Cats ", "salt, pepper and rice", " ", "chess"])
    assert [(each.interest.lower(), each.count) for each in shares] == [
        ("cats", 3),
        ("salt, pepper and rice", 3),
        ("chess", 2),
    ]
    assert shares[0].seed == 5
    assert len({each.seed for each in shares}) == 3


@pytest.mark.parametrize(
    ("interests", "cause"),
    [
        ([" "], "at least one interest"),
        (["a", "b", "c"], "at least 3 problems"),
        (["a" * 201], "200 characters"),
    ],
)
def test_interests_that_cannot_be_shared_are_refused(interests, cause):
    with pytest.raises(EdumathError, match=cause):
        share(Request(standards=("3.CE.1e",), interest="", count=2), interests)
