"""Contracts that every family and theme must keep."""

import re
from random import Random

import pytest

from pipeline.scenes import gaps, sample_profiles, sample_stories
from tests.stories.slips import SLIPS
from worksheets.checks import unsuitable_reason
from worksheets.records import read_assets
from worksheets.stories.lookup import look_up
from worksheets.stories.profile import own_scenes
from worksheets.stories.worlds import families, themes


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


@pytest.mark.parametrize(
    ("typed", "topic", "family"),
    [
        ("collecting seashells", "seashells", "collection"),
        ("my stamp collection", "stamps", "collection"),
        ("coin collecting", "coins", "collection"),
        ("building birdhouses", "birdhouses", "woodwork"),
        ("making a bird feeder", "bird feeders", "woodwork"),
        ("running a lemonade stand", "lemonade stands", "stand"),
        ("selling lemonade", "lemonade stands", "stand"),
        ("having a yard sale", "yard sales", "stand"),
        ("building Legos", "LEGO bricks", "building-toy"),
        ("running", "running", "racing-sport"),
    ],
)
def test_a_hobby_is_known_by_what_is_collected_built_or_run(typed, topic, family):
    known = look_up(typed, use_themes=True)
    assert (known.topic, known.family, known.is_misspelt) == (topic, family, False)
