"""Choosing each problem's situation, scene and numbers so that no two on a sheet feel alike."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from worksheets.plans.drawing import Pairing
from worksheets.plans.plan import Plan
from worksheets.plans.recipe import Recipe
from worksheets.request import Difficulty, Regrouping
from worksheets.stories.scene import Scene

_LEVELS = {"easy": 1, "medium": 2, "hard": 3}
_PLANS_TO_RANK = 7
# Each earlier use makes a scene or a situation this many times less likely.
_SCENE_REUSE = 1000
_SITUATION_REUSE = 60
_EACH_LEVEL_AWAY = 2000


@dataclass(frozen=True)
class Option:
    scene: Scene
    pairing: Pairing
    weight: float


class Planner:
    def __init__(
        self, recipe: Recipe, scenes: Sequence[tuple[Scene, float]], uses: Counter[str] | None = None
    ) -> None:
        """Each scene comes with a preference. `uses` counts the sheet's scenes and situations so far."""
        self.options = []
        for scene, preference in scenes:
            pairings = [
                pairing
                for way, situation in recipe.by_scene_kind.get(scene.kind, ())
                for setting in scene.settings
                if (pairing := Pairing(way, situation, setting)).is_promising()
            ]
            for pairing in pairings:
                # A scene is no likelier for suiting many situations, and is best told in its own unit.
                share = 1 if pairing.setting.unit == scene.unit else 0.4
                self.options.append(Option(scene, pairing, preference * share / len(pairings)))
        self._uses = Counter() if uses is None else uses

    def next_plan(
        self, rng: Random, difficulty: Difficulty, regrouping: Regrouping
    ) -> tuple[Option, Plan] | None:
        """None once no pairing yields numbers."""
        found: list[tuple[Option, Plan]] = []
        weights = [self._weight(option, difficulty) for option in self.options]
        while self.options and len(found) < (1 if difficulty == "mixed" else _PLANS_TO_RANK):
            (index,) = rng.choices(range(len(weights)), weights)
            if plan := self.options[index].pairing.draw(rng, regrouping):
                found.append((self.options[index], plan))
            else:
                del self.options[index], weights[index]
        found.sort(key=lambda pair: pair[1].effort())
        return found[{"easy": 0, "hard": -1}.get(difficulty, len(found) // 2)] if found else None

    def _weight(self, option: Option, difficulty: Difficulty) -> float:
        situation = option.pairing.situation
        levels_away = abs(situation.level - _LEVELS.get(difficulty, situation.level))
        # The caps keep the weights above zero on a long sheet from few scenes.
        penalty = (
            _SCENE_REUSE ** min(self._uses[option.scene.key], 60)
            * _SITUATION_REUSE ** min(self._uses[situation.name], 60)
            * _EACH_LEVEL_AWAY**levels_away
        )
        return option.weight / penalty
