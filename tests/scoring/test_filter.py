import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from worksheets import scoring
from worksheets.checks.read_topics import has_reader
from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.scoring.catalogue import find_filter
from worksheets.standards import all_standards

QUESTION = (
    "A kennel has 96 dog treats. It shares them equally among 8 dogs. How many treats does each dog get?"
)
SOLUTION = "Share the treats into 8 equal groups.\n96 ÷ 8 = 12\nThe final answer is 12 treats."


def problem(question=QUESTION, solution=SOLUTION, standards=("4.CE.2j",)):
    return Problem(standards=standards, question=question, solution=solution)


def test_a_sound_problem_clears_its_cutoff(real_filter):
    assert real_filter.score([problem()])[0] > real_filter.cutoff(["4.CE.2j"])


@pytest.mark.parametrize(
    ("question", "solution"),
    [
        ("", ""),
        (
            "The dog is 4 of kennel has. How is the 9 blue?",
            "The blue is 4. 4 + 9 = 2. The final answer is dog.",
        ),
        ("A dog has 8 treats. " * 5, "A dog has 8 treats. " * 5),
        ("A kennel has", "A"),
    ],
)
def test_nonsense_falls_below_the_cutoff(real_filter, question, solution):
    assert real_filter.score([problem(question, solution)])[0] < real_filter.cutoff(["4.CE.2j"])


def test_the_planned_writers_problems_are_not_taken_for_nonsense(real_filter):
    request = Request(standards=("3.CE.1e",), interest="soccer", count=8, seed=5)
    problems = [event for event in generate(request) if isinstance(event, Problem)]
    assert np.median(real_filter.score(problems)) > real_filter.cutoff(["3.CE.1e"])


def test_spelling_of_codes_signs_and_spaces_does_not_change_a_score(real_filter):
    plain = problem(solution="8 x 12 = 96\n96 - 0 = 96", standards=("4.CE.2",))
    printed = problem(solution="8 × 12 = 96 \r\n\r\n96 − 0 =  96", standards=("4.ce.2k", "4.CE.2j"))
    first, second = real_filter.score([plain, printed])
    assert first == second


def test_unknown_standards_and_huge_texts_get_a_score(real_filter):
    odd = [problem(standards=()), problem(standards=("8.XY.9z",)), problem(question="dog " * 20_000)]
    assert all(0 <= score <= 1 for score in real_filter.score(odd))
    assert real_filter.score([]) == []


def test_every_standard_has_a_cutoff_and_hard_ones_have_lower(real_filter):
    assert all(0 < real_filter.cutoff([item.code]) <= 0.5 for item in all_standards())
    assert real_filter.cutoff(["4.NS.3g"]) < real_filter.cutoff(["5.PFA.1c"])
    assert real_filter.cutoff(["5.CE.3d", "5.CE.1b"]) == real_filter.cutoff(["5.CE.1", "5.CE.3"])


def test_an_item_unlike_the_labelled_ones_does_not_inherit_their_failures(real_filter):
    question = "Mia ran 3/8 of a mile. Leo ran 5/8 of a mile. Who ran farther?"
    solution = "The parts are the same size, so compare the numerators.\n5/8 > 3/8\nThe final answer is Leo."
    comparing = next(item.code for item in all_standards() if item.parent == "4.NS.3" and has_reader(item))
    own, inherited = real_filter.score(
        [problem(question, solution, (code,)) for code in (comparing, "4.NS.3g")]
    )
    assert own > real_filter.cutoff([comparing]) == real_filter.cutoff(["8.XY.9"])
    assert own > inherited


def test_a_wrong_sum_lowers_the_score(real_filter):
    right, wrong = real_filter.score([problem(), problem(solution=SOLUTION.replace("12", "14"))])
    assert right > wrong


def test_threads_get_the_scores_that_one_thread_gets(real_filter):
    problems = [
        problem(question=QUESTION.replace("dog", pet)) for pet in ("cat", "horse", "guinea pig", "rat")
    ]
    with ThreadPoolExecutor(4) as pool:
        apart = [scores[0] for scores in pool.map(real_filter.score, ([each] for each in problems))]
    assert apart == real_filter.score(problems)
    assert len(set(apart)) > 1


def test_once_installed_it_needs_no_network(real_filter, models_folder, monkeypatch):
    tried = []
    monkeypatch.setenv("EDUMATH_MODELS", str(models_folder))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: tried.append(address) or [])
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: tried.append(address))
    scoring.install_filter()
    assert scoring.open_filter().score([problem()]) == real_filter.score([problem()])
    assert tried == []


def test_scoring_does_not_import_torch(real_filter, models_folder, monkeypatch):
    monkeypatch.setenv("EDUMATH_MODELS", str(models_folder))
    script = (
        "import sys; from worksheets import problem, scoring;"
        "scoring.open_filter().score([problem.Problem(standards=(), question='How many?', solution='4')]);"
        "sys.exit('torch' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_missing_or_unknown_filter_is_explained():
    assert not scoring.filter_installed()
    with pytest.raises(EdumathError, match="not on this computer"):
        scoring.open_filter()
    with pytest.raises(EdumathError, match="Choose modernbert-base"):
        scoring.open_filter("bert")
    with pytest.raises(EdumathError, match="holds no trained filter"):
        scoring.open_trained_filter(find_filter(scoring.DEFAULT).folder)
