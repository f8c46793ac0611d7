"""Choosing each problem's numbers so that they are believable in every child's story."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random

from worksheets.errors import EdumathError
from worksheets.generation import targets_for
from worksheets.packets.fitting import Fit, Stage
from worksheets.packets.records import PacketOrder, SharedPlan
from worksheets.plans.plan import Plan
from worksheets.plans.quantity import numbers_in
from worksheets.plans.recipe import Recipe
from worksheets.request import Difficulty
from worksheets.stories.planner import Planner
from worksheets.stories.profile import everyday_scenes

# A graph has so many numbers that some are bound to come again.
_FEW_NUMBERS = 5
# Plans are drawn from the scenes of a few of the children, and then tried on all of them.
_PROPOSERS, _CANDIDATES = 8, 24
# What a story is worth, by the least preference that its scene must have. See `preferred_scenes`.
_WORTH = ((20, 1.0), (2, 0.85), (0.1, 0.7), (0, 0.35))
_USED_SCENE, _USED_SITUATION, _SAME_LOOK = 0.4, 0.85, 0.88
# For a second form: what other steps cost, and the difference in effort that halves a plan's worth.
_OTHER_STEPS, _EFFORT_GAP = 0.1, 20


def story_worth(fit: Fit, uses: Counter[str]) -> float:
    worth = next(worth for least, worth in _WORTH if fit.option.weight >= least)
    return worth * _USED_SCENE ** uses[fit.option.scene.key]


def plan_level(
    order: PacketOrder,
    level: Difficulty,
    interests: Sequence[Sequence[str]],
    stages: Mapping[str, Stage],
    given_before: Collection[str],
    like: Sequence[SharedPlan] = (),
) -> Iterator[SharedPlan]:
    """`interests` has, for each problem, the interest in which each child will be told it.

    With `like`, each problem is made as hard as the one in its place there.
    """
    rng, everyday = Random(f"{order.seed} {level}"), Stage(everyday_scenes())
    scenes_used: dict[str, Counter[str]] = {interest: Counter() for interest in stages}
    situations_used: Counter[str] = Counter()
    looks: Counter[object] = Counter()
    taken = set(given_before)
    for number, wanted in enumerate(interests):
        targets = targets_for(like[number].standards if like else order.topics[number % len(order.topics)])
        standards, recipe = targets[(order.seed + number // len(order.topics)) % len(targets)]
        codes, audience = tuple(item.code for item in standards), Counter(wanted)
        proposers = [stages[name] for name in rng.sample(sorted(audience), min(len(audience), _PROPOSERS))]
        # The planner takes the least used situation, and so keeps to the one that is wanted.
        uses = _all_but(recipe, like[number].plan.situation) if like else situations_used
        best: tuple[float, Plan, dict[str, Fit]] | None = None
        for group in (proposers, [everyday]):
            for plan in _candidates(order, level, recipe, group, uses, rng):
                found = _best_fits(plan, recipe, {name: stages[name] for name in audience}, scenes_used)
                if plan.fingerprint() in taken or (
                    len(found) < len(audience) and not any(everyday.fits(plan, recipe))
                ):
                    continue
                worth = sum(
                    audience[name] * story_worth(fit, scenes_used[name]) for name, fit in found.items()
                )
                worth *= _USED_SITUATION ** situations_used[plan.situation]
                worth *= _SAME_LOOK ** sum(looks[look] for look in _looks(plan))
                worth *= _likeness(plan, like[number].plan) if like else 1
                if best is None or worth > best[0]:
                    best = worth, plan, found
            if best and len(best[2]) == len(audience):
                break
        if best is None:
            raise EdumathError(
                f"There are no more new problems on {' and '.join(codes)} that suit every child. "
                "Ask for fewer, or change the regrouping setting."
            )
        _, plan, found = best
        taken.add(plan.fingerprint())
        looks.update(_looks(plan))
        situations_used.update({plan.situation, *(fit.plan.situation for fit in found.values())})
        for name, fit in found.items():
            scenes_used[name][fit.option.scene.key] += 1
        yield SharedPlan(standards=codes, plan=plan)


def _all_but(recipe: Recipe, wanted: str) -> Counter[str]:
    return Counter({name: _CANDIDATES for way in recipe.ways for name in way.situations if name != wanted})


def _likeness(plan: Plan, other: Plan) -> float:
    steps = 1 if plan.shape.calculations == other.shape.calculations else _OTHER_STEPS
    return steps * 0.5 ** (abs(plan.effort() - other.effort()) / _EFFORT_GAP)


def _looks(plan: Plan) -> set[object]:
    """Halves and small numbers suit the most stories, and would otherwise fill the sheet."""
    given = numbers_in(*plan.givens.values())
    looks: set[object] = {number.value for number in (*given, *plan.solve().results[-1:])}
    if bottoms := frozenset(number.value.denominator for number in given if number.form == "fraction"):
        looks.add(bottoms)
    return looks if len(given) <= _FEW_NUMBERS else set()


def _candidates(
    order: PacketOrder,
    level: Difficulty,
    recipe: Recipe,
    stages: Sequence[Stage],
    uses: Counter[str],
    rng: Random,
) -> Iterator[Plan]:
    planners = [Planner(recipe, stage.scenes, uses) for stage in stages]
    for turn in range(_CANDIDATES):
        if found := planners[turn % len(planners)].next_plan(rng, level, order.regrouping):
            yield found[1]


def _best_fits(
    plan: Plan, recipe: Recipe, stages: Mapping[str, Stage], uses: Mapping[str, Counter[str]]
) -> dict[str, Fit]:
    found = {name: list(stage.fits(plan, recipe)) for name, stage in stages.items()}
    return {
        name: max(fits, key=lambda fit: story_worth(fit, uses[name])) for name, fits in found.items() if fits
    }
