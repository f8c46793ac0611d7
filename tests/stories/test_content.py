"""Contracts that every standard, family and theme must keep."""

import os
import re
from collections import Counter
from random import Random

import pytest

from pipeline.scenes import gaps, sample_profiles, sample_stories
from worksheets.checks import check_problem, unsuitable_reason
from worksheets.plans.recipe import find_recipe, recipes
from worksheets.plans.situation import situations
from worksheets.records import read_assets
from worksheets.standards import all_standards
from worksheets.stories.cast import children, choose_cast
from worksheets.stories.lookup import look_up
from worksheets.stories.planner import Planner
from worksheets.stories.profile import family_scenes, own_scenes
from worksheets.stories.story import Story
from worksheets.stories.worlds import families, themes

PLANS_PER_RECIPE = int(os.environ.get("EDUMATH_TEST_PLANS", "40"))
SLIPS = re.compile(
    r"[{}<>\[\]_|]|\((?:s?he|it)\)"  # template syntax
    r"|  | [.,?]|\b(in|on|up|at|for|to) \1\b|\b(?i:the (?:the|an?)|an? the) "
    r"|(?<![\d/.,:])(?<!Formula )\b1 (?!equals)[a-z]+[^s\W]s\b"  # 1 beads
    r"|\ba [aei]|[.?] [a-z](?<![ap]\.m\. .)(?<!T\. r)"
)


def test_every_standard_has_a_recipe_and_every_situation_a_use():
    assert [item.code for item in all_standards() if not find_recipe([item])] == []
    assert {name for recipe in recipes() for way in recipe.ways for name in way.situations} == set(
        situations()
    )


@pytest.mark.parametrize("recipe", recipes(), ids=lambda recipe: "+".join(sorted(recipe.standards)))
def test_every_plan_passes_the_gate_as_printed(recipe):
    """With no rejection sampling in between, so that a wrong plan cannot hide."""
    rng, uses = Random(0), Counter()
    profiles = [
        sample_profiles(f"{name}.yaml")[0]
        for name in rng.sample(sorted(families()), 2 + PLANS_PER_RECIPE // 40)
    ]
    planners = [
        (profile, Planner(recipe, [(scene, 1) for scene in family_scenes(profile)], uses))
        for profile in profiles
    ]
    for _ in range(PLANS_PER_RECIPE):
        profile, planner = rng.choice(planners)
        option, plan = planner.next_plan(rng, "mixed", "any")
        uses[plan.situation] += 1
        assert option.pairing.setting.fits(plan)
        story = Story(
            plan=plan,
            scene=option.scene,
            goods=option.pairing.setting.goods,
            cast=choose_cast(option.scene, profile, rng.sample(children(), 2), rng),
            telling=rng.randrange(len(option.pairing.situation.tell)),
        )
        told = story.tell()
        verdict = check_problem(
            told.question, told.solution, sorted(recipe.standards), answer=told.answer, figure=plan.figure()
        )
        doubts = [result for result in verdict.results if result.status in ("fail", "unknown")]
        assert not doubts, f"{told.question}\n{told.solution}"
        assert Story.model_validate_json(story.model_dump_json()).tell() == told


def assert_scenes_read_cleanly(scenes, profiles):
    rng = Random(0)
    for scene in scenes:
        told = [story.tell() for story in sample_stories(scene, profiles, len(scene.open), rng)]
        assert not re.match(r"\{\w+\.one", scene.who or ""), f"The actor needs an article: {scene.key}"
        assert told, f"No standard can use: {scene.key}"
        for text in (f"{each.question} Answer: {each.answer}" for each in told):
            assert not SLIPS.search(text), text
            assert not unsuitable_reason(text), text


@pytest.mark.parametrize("name", families())
def test_a_family_covers_every_standard_without_its_slots(name):
    assert list(gaps([scene for scene in families()[name].scenes if not scene.slots])) == []
    assert_scenes_read_cleanly(families()[name].scenes, sample_profiles(f"{name}.yaml"))


def test_themes_use_all_their_scenes_and_read_cleanly():
    assert sum(bool(theme.scenes) for theme in themes().values()) >= 120
    for name, theme in themes().items():
        (profile,) = sample_profiles(name)
        assert len(own_scenes(profile)) == len(theme.scenes), name
        assert_scenes_read_cleanly(theme.scenes, [profile])


def test_no_theme_hides_another_of_its_name():
    entries = len(read_assets("themes")) + sum(map(len, read_assets("members").values()))
    assert len(themes()) == entries


def test_every_name_leads_to_its_own_theme_or_family():
    for theme in themes().values():
        assert {
            name: look_up(name, use_themes=True).theme.name for name in (theme.name, *theme.also)
        } == dict.fromkeys((theme.name, *theme.also), theme.name)
    for name, family in families().items():
        assert [member for member in family.members if look_up(member, use_themes=False).family != name] == []
        assert family.broader is None or family.broader in families()
