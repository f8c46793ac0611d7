"""What every item promises. EDUMATH_TEST_PLANS=1000 walks each with that many seeds."""

import os
from collections import Counter
from functools import cache
from random import Random

import pytest

from pipeline.scenes import sample_profiles
from tests.stories.slips import SLIPS
from worksheets.answers import same_answer
from worksheets.checks import check_problem
from worksheets.figures import parse_figure
from worksheets.figures.base import MAX_WIDTH
from worksheets.generation import generate
from worksheets.plans.recipe import find_recipe, recipes
from worksheets.plans.situation import situations
from worksheets.problem import Problem
from worksheets.request import Notice, Request
from worksheets.standards import all_standards
from worksheets.stories.cast import children, choose_cast
from worksheets.stories.planner import Planner
from worksheets.stories.profile import family_scenes
from worksheets.stories.story import Story
from worksheets.stories.worlds import families

SEEDS = int(os.environ.get("EDUMATH_TEST_PLANS", "16"))
SEEDS_A_FAMILY = 16
every_recipe = pytest.mark.parametrize(
    "recipe", recipes(), ids=lambda recipe: "+".join(sorted(recipe.standards))
)


@cache
def profile_of(family):
    return sample_profiles(f"{family}.yaml")[0]


def stories_of(recipe):
    """With no rejection sampling in between, so that a wrong plan cannot hide."""
    order = Random(str(sorted(recipe.standards))).sample(sorted(families()), len(families()))
    for seed in range(SEEDS):
        rng = Random(seed)
        if seed % SEEDS_A_FAMILY == 0:
            profile, uses = profile_of(order[seed // SEEDS_A_FAMILY % len(order)]), Counter()
            planner = Planner(recipe, [(scene, 1) for scene in family_scenes(profile)], uses)
        found = planner.next_plan(rng, "mixed", "any")
        assert found, f"No scene of {profile.family} serves it"
        option, plan = found
        uses[plan.situation] += 1
        assert option.pairing.setting.fits(plan)
        yield Story(
            plan=plan,
            scene=option.scene,
            goods=option.pairing.setting.goods,
            cast=choose_cast(option.scene, profile, rng.sample(children(), 2), rng),
            telling=rng.randrange(len(option.pairing.situation.tell)),
            variation=seed,
        )


def test_every_item_has_a_recipe_and_every_situation_a_use():
    assert [item.code for item in all_standards() if not find_recipe([item])] == []
    used = {name for recipe in recipes() for way in recipe.ways for name in way.situations}
    assert used == set(situations())


@every_recipe
def test_every_plan_passes_the_gate_as_printed(recipe):
    """The gate holds each step to the limits, and fails a zero divisor or a part of a person."""
    for story in stories_of(recipe):
        told = story.tell()
        shown = f"{story.plan.situation}: {told.question}\n{told.figure}\n{told.solution}"
        verdict = check_problem(
            told.question, told.solution, sorted(recipe.standards), answer=told.answer, figure=told.figure
        )
        assert [result for result in verdict.results if result.status in ("fail", "unknown")] == [], shown
        assert not SLIPS.search(f"{told.question} Answer: {told.answer}"), shown
        # The gate has read every figure's data. Drawing and storing are slower, so they are tried on some.
        if story.variation % 4:
            continue
        assert Story.model_validate_json(story.model_dump_json()).tell() == told
        for figure in filter(None, (told.figure, told.key_figure)):
            assert parse_figure(figure).drawing().width <= MAX_WIDTH + 4, shown


@every_recipe
def test_thirty_distinct_problems_exist_or_a_notice_says_that_they_do_not(recipe):
    events = list(
        generate(Request(standards=tuple(recipe.standards), interest="Minecraft", count=30, seed=1))
    )
    problems = [event for event in events if isinstance(event, Problem)]
    assert len({(problem.question, str(problem.figure)) for problem in problems}) == len(problems) >= 10
    shortfall = f"Only {len(problems)} of 30 problems"
    for problem in problems:
        assert problem.mistakes, problem.question
        assert not any(same_answer(mistake.answer, problem.answer) for mistake in problem.mistakes)
        assert not SLIPS.search("; ".join(f"{each.answer} ({each.cause})" for each in problem.mistakes))
    assert len(problems) == 30 or any(isinstance(e, Notice) and shortfall in e.message for e in events)
