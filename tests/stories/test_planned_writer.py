import re
from collections import Counter
from fractions import Fraction
from random import Random
from statistics import mean
from threading import Event

import pytest

from worksheets.checks import reading_grade
from worksheets.errors import EdumathError
from worksheets.generation import another_like, edit_problem, generate
from worksheets.plans.quantity import Quantity
from worksheets.plans.recipe import find_recipe
from worksheets.problem import Problem
from worksheets.request import Notice, Request
from worksheets.standards import resolve
from worksheets.stories.cast import Actor
from worksheets.stories.planner import Planner
from worksheets.stories.story import Story
from worksheets.stories.worlds import families


def events(standards="3.CE.1e", interest="Minecraft", stop=None, **settings):
    request = Request(standards=tuple(standards.split("+")), interest=interest, **{"seed": 1, **settings})
    return list(generate(request, stop=stop))


def problems(*args, **settings):
    return [event for event in events(*args, **settings) if isinstance(event, Problem)]


def stories(*args, **settings):
    return [Story.of(problem) for problem in problems(*args, **settings)]


def test_a_seed_repeats_and_no_seed_differs():
    assert problems(seed=7) == problems(seed=7)
    first, second = problems(seed=None), problems(seed=None)
    assert {p.question for p in first}.isdisjoint(p.question for p in second)
    assert problems(seed=first[0].seed) == first


def test_a_sheet_varies_its_scenes_and_situations():
    sheet = stories()
    assert len({story.scene.key for story in sheet}) >= 9
    assert len({story.plan.situation for story in sheet}) >= 8


def test_remainders_are_dropped_rounded_up_and_asked_for():
    uses = Counter()
    for problem in problems("4.CE.2k", count=20):
        quotient, remainder = map(int, re.search(r"= (\d+) R(\d)", problem.solution).groups())
        answer = int(problem.answer.split()[0])
        uses[{remainder: "asked", quotient + 1: "up", quotient: "dropped"}.get(answer)] += 1
    assert uses["asked"] and uses["up"] and uses["dropped"]


def test_reading_level_changes_the_words_and_not_the_numbers():
    sheets = [problems(reading=level, count=20) for level in ("easy", "standard", "rich")]
    plans = [[Story.of(problem).plan for problem in sheet] for sheet in sheets]
    assert plans[0] == plans[1] == plans[2]
    easy, standard, rich = (mean(reading_grade(problem.question) for problem in sheet) for sheet in sheets)
    assert easy + 0.5 < standard < rich - 0.5


def test_difficulty_raises_the_steps_and_the_numbers():
    easy, medium, hard = (stories(difficulty=level, count=20) for level in ("easy", "medium", "hard"))
    steps = [mean(len(story.plan.solve().results) for story in sheet) for sheet in (easy, medium, hard)]
    sizes = [
        mean(max(n.value for n in story.plan.givens.values()) for story in sheet)
        for sheet in (easy, medium, hard)
    ]
    assert steps[0] < steps[2]
    assert sizes[0] < sizes[1] < sizes[2]


@pytest.mark.parametrize("regrouping", ["with", "without"])
def test_regrouping_can_be_asked_for_or_ruled_out(regrouping):
    def digit_sum(text):
        return sum(map(int, re.findall(r"\d", text)))

    for problem in problems("4.CE.1d", regrouping=regrouping):
        # Every carry lowers the digit sum by nine.
        carries = [
            digit_sum(a) + digit_sum(b) != digit_sum(c)
            if sign == "+"
            else digit_sum(b) + digit_sum(c) != digit_sum(a)
            for a, sign, b, c in re.findall(r"([\d,]+) ([+−]) ([\d,]+) = ([\d,]+)", problem.solution)
        ]
        assert carries and any(carries) == (regrouping == "with")


@pytest.mark.parametrize("code", ["3.CE.1e", "4.CE.2k", "3.NS.4d", "4.MG.2a", "5.MG.2g", "5.CE.2c"])
def test_a_spare_number_is_printed_and_changes_nothing_else(code):
    for plain, spared in zip(stories(code, count=5), stories(code, count=5, spare_number=True), strict=True):
        assert spared.plan == plain.plan
        assert str(spared.spare).rstrip(".") in spared.tell().question


def test_changing_a_number_or_a_name_recomputes_the_key():
    story = next(
        story for story in stories("4.CE.2j", "frogs", count=20) if story.plan.situation == "make-count"
    )
    plan = story.plan.model_copy(update={"givens": {"t": Quantity(Fraction(96)), "k": Quantity(Fraction(4))}})
    cast = story.cast.model_copy(update={"who": Actor(name="Nguyễn {t} <do>")})
    told = story.model_copy(update={"plan": plan, "cast": cast}).tell()
    assert "96 ÷ 4 = 24" in told.solution and told.answer.startswith("24 ")
    assert "Nguyễn {t} <do>" in told.question


def test_numbers_fixed_first_find_a_scene_in_another_world():
    planner = Planner(
        find_recipe(resolve("3.CE.2e")), [(scene, 1) for scene in families()["tank-animal"].scenes]
    )
    plans = [planner.next_plan(Random(seed), "easy", "any")[1] for seed in range(20)]
    settings = [setting for scene in families()["team-sport"].scenes for setting in scene.settings]
    fitting = [sum(setting.fits(plan) for setting in settings) for plan in plans]
    assert sum(map(bool, fitting)) >= 10
    assert max(fitting) < len(settings) / 4


def test_bare_items_letterless_codes_and_sisters_are_accepted():
    assert problems("4.CE.2i", count=1)[0].standards == ("4.CE.2i",)
    assert {p.standards for p in problems("4.ce.2")} == {(f"4.CE.2{letter}",) for letter in "aefhjk"}
    assert " R" in problems("4.CE.2i+4.CE.2j+4.CE.2k", count=1)[0].solution


def test_standards_that_share_no_story_name_those_that_do():
    with pytest.raises(EdumathError, match=r"3\.CE\.1e goes with 3\.CE\.2e"):
        events("3.CE.1e+3.MG.3c")


def test_attempts_are_bounded_and_a_shortfall_says_why(monkeypatch):
    monkeypatch.setattr("worksheets.plans.drawing.Pairing.draw", lambda *_: None)
    result = events()
    assert not any(isinstance(event, Problem) for event in result)
    assert "Only 0 of 10" in result[-1].message


def test_stop_ends_the_run_quietly():
    stop = Event()
    stop.set()
    assert not any(isinstance(event, Problem | Notice) for event in events(stop=stop))


def test_another_like_keeps_the_settings_and_is_new():
    (first,) = problems(count=1, spare_number=True)
    (second,) = (event for event in another_like(first) if isinstance(event, Problem))
    assert second.standards == first.standards and second.question != first.question
    assert Story.of(second).spare


def test_an_edit_is_checked_again_and_loses_the_computed_promise():
    (problem,) = problems(count=1)
    assert edit_problem(problem, problem.question, problem.solution) is problem
    edited = edit_problem(
        problem,
        "Ana has 40 beads and gets 25 more. How many now?",
        "40 + 25 = 75\nThe final answer is 75 beads.",
    )
    assert (edited.writer, edited.plan, edited.answer) == ("edited", None, "75 beads")
    assert "arithmetic" in [check.check for check in edited.checks if check.status == "fail"]
