"""Finding a scene in which numbers that were fixed first are believable."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from worksheets.plans.drawing import Pairing
from worksheets.plans.plan import Plan
from worksheets.plans.quantity import numbers_in
from worksheets.plans.recipe import Recipe, Way
from worksheets.plans.setting import Setting
from worksheets.plans.situation import Situation, situations
from worksheets.plans.units import units
from worksheets.stories.planner import Option
from worksheets.stories.scene import Scene

# A story in the plan's own unit keeps the key simple, and one in the scene's own unit reads best.
_OTHER_UNIT, _TWIN_UNIT = 0.5, 0.4


@dataclass(frozen=True)
class Fit:
    """The plan as it is told in one scene."""

    option: Option
    plan: Plan


class Stage:
    """The scenes of one interest, each with a preference."""

    def __init__(self, scenes: Sequence[tuple[Scene, float]]) -> None:
        self.scenes = scenes
        self._by_kind: dict[str, list[tuple[Scene, float]]] = defaultdict(list)
        for scene, preference in scenes:
            self._by_kind[scene.kind].append((scene, preference))

    def fits(self, plan: Plan, recipe: Recipe) -> Iterator[Fit]:
        for way, situation in _retellings(plan, recipe):
            renamed = plan.model_copy(update={"situation": situation.name})
            for scene, preference in (pair for kind in situation.scenes for pair in self._by_kind[kind]):
                for setting in scene.settings:
                    moved = renamed if setting.unit == plan.unit else _in_unit(renamed, way, setting)
                    if moved and setting.fits(moved):
                        weight = preference * (1 if setting.unit == plan.unit else _OTHER_UNIT)
                        weight *= 1 if setting.unit == scene.unit else _TWIN_UNIT
                        yield Fit(Option(scene, Pairing(way, situation, setting), weight), moved)


def _retellings(plan: Plan, recipe: Recipe) -> Iterator[tuple[Way, Situation]]:
    """Bags of marbles and days of laps can hold the very same math."""
    ways = [way for way in recipe.ways if plan.situation in way.situations]
    for way in [way for way in ways if plan.unit in (way.units or [plan.unit])][:1]:
        for name in dict.fromkeys(way.situations):
            if _math_of(name) == _math_of(plan.situation):
                yield way, situations()[name]


@cache
def _math_of(name: str) -> object:
    situation = situations()[name]
    givens, answers = situation.givens(situation.figure), situation.answer_fields
    conditions = (situation.within, situation.require, situation.bar_model, list(situation.wrong))
    # Words in the answer or a figure may belong to one situation alone.
    own = name if situation.figure or situation.drawers or len(answers) > 1 else None
    return own, situation.numbers, givens, situation.calculations, answers, conditions


def _in_unit(plan: Plan, way: Way, setting: Setting) -> Plan | None:
    """2 3/4 cups and 2 3/4 miles are the same math, unless the problem is about its unit."""
    situation = plan.shape
    if plan.smaller or way.units or situation.units or situation.measures or situation.drawers:
        return None
    unit = units()[setting.unit] if setting.unit else None
    amounts = [size for role, size in plan.sizes if role != "count"] + numbers_in(*plan.givens.values())
    for number in amounts:
        bottom = number.value.denominator
        if number.form == "fraction" and bottom > 1 and not (unit and bottom in unit.fractions):
            return None
        if number.form == "decimal" and not (unit and 10**unit.places % bottom == 0):
            return None
    return plan.model_copy(update={"unit": setting.unit})
