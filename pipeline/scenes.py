"""Show what a family or theme lacks, and the problems that its scenes make."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random

from worksheets.errors import EdumathError
from worksheets.plans.drawing import TRIES
from worksheets.plans.plan import Plan
from worksheets.plans.recipe import Recipe, recipes
from worksheets.stories.cast import children, choose_cast
from worksheets.stories.planner import Option, Planner
from worksheets.stories.profile import Profile, family_scenes, own_scenes
from worksheets.stories.scene import Scene
from worksheets.stories.story import Story
from worksheets.stories.worlds import families, themes

FEWEST_SCENES = 2
# Most scenes that can yield a plan do so at once, and the others take long to rule out.
_FEW_TRIES = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", help="a family's file name, such as pet.yaml, or a theme's name")
    parser.add_argument("-n", type=int, default=2, help="problems from each scene; 0 shows only the gaps")
    parser.add_argument("--seed", type=int, default=0)


def run(args: argparse.Namespace) -> None:
    rng = Random(args.seed)
    profiles = sample_profiles(args.name)
    shared = [scene for scene in family_scenes(profiles[0]) if profiles[0].theme or not scene.slots]
    for gap in gaps([*own_scenes(profiles[0]), *shared]):
        print(f"GAP {gap}")
    shown = own_scenes(profiles[0]) if profiles[0].theme else families()[profiles[0].family].scenes
    for scene in shown:
        questions = [story.tell().question for story in sample_stories(scene, profiles, args.n, rng)]
        if args.n and not questions:
            print(f"UNUSED {scene.open[0]}")
        for question in questions:
            print(f"- {question}")


def gaps(scenes: Sequence[Scene]) -> Iterator[str]:
    """The standards for which too few of these scenes yield a plan."""
    for recipe in recipes():
        if _usable(recipe, scenes, _FEW_TRIES) < FEWEST_SCENES:
            count = _usable(recipe, scenes, TRIES)
            if count < FEWEST_SCENES:
                yield f"{' + '.join(sorted(recipe.standards))}: {count} usable scenes"


def _usable(recipe: Recipe, scenes: Sequence[Scene], tries: int) -> int:
    """Counted only as far as is enough."""
    usable = (scene for scene in scenes if _plan_for(recipe, scene, Random(0), tries))
    return len(list(islice(usable, FEWEST_SCENES)))


def _plan_for(recipe: Recipe, scene: Scene, rng: Random, tries: int) -> tuple[Option, Plan] | None:
    options = Planner(recipe, [(scene, 1)]).options
    drawn = ((option, option.pairing.draw(rng, tries=tries)) for option in rng.sample(options, len(options)))
    return next(((option, plan) for option, plan in drawn if plan), None)


def sample_profiles(name: str) -> list[Profile]:
    if name.endswith(".yaml") and (found := families().get(Path(name).stem)):
        return [
            Profile(
                interest=example["topic"],
                topic=example["topic"],
                family=Path(name).stem,
                slots={slot: list(example.get(slot, ())) for slot in found.slots},
                source="family",
            )
            for example in found.examples or [{"topic": "collecting stamps"}]
        ]
    if theme := themes().get(name):
        slots = {slot: list(values) for slot, values in theme.slots.items()}
        return [
            Profile(
                interest=name,
                topic=theme.topic or name,
                family=theme.family,
                slots=slots,
                source="theme",
                theme=name,
            )
        ]
    raise EdumathError(f'There is no family or theme called "{name}".')


def sample_stories(scene: Scene, profiles: list[Profile], count: int, rng: Random) -> Iterator[Story]:
    """Stories from one scene, each for another standard."""
    profiles = [profile for profile in profiles if profile.can_cast(scene)]
    serving = [recipe for recipe in recipes() if profiles and scene.kind in recipe.by_scene_kind]
    rng.shuffle(serving)
    tried = (_plan_for(recipe, scene, rng, tries) for tries in (_FEW_TRIES, TRIES) for recipe in serving)
    found = filter(None, tried)
    for turn, (option, plan) in zip(range(count), found, strict=False):
        first, second = rng.sample(children(), 2)
        yield Story(
            plan=plan,
            scene=scene,
            goods=option.pairing.setting.goods,
            cast=choose_cast(scene, rng.choice(profiles), (first, second), rng),
            opener=turn % len(scene.open),
            telling=rng.randrange(len(option.pairing.situation.tell)),
        )
