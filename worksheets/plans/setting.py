"""What the math needs to know about a scene. Plans and scenes meet here, in either order."""

from collections.abc import Mapping
from dataclasses import dataclass

from worksheets.plans.plan import Plan
from worksheets.plans.recipe import Band
from worksheets.plans.situation import SceneKind, Situation, situations


@dataclass(frozen=True)
class Setting:
    kind: SceneKind
    unit: str | None
    bands: Mapping[str, Band]
    features: frozenset[str]
    # In a shop, the goods that the roles price1, price2 and price3 stand for.
    goods: tuple[str, ...] = ()

    def offers(self, situation: Situation) -> bool:
        return (
            self.kind in situation.scenes
            and situation.features <= self.features
            and (not situation.occasions or self.bands["count"][1] >= situation.occasions)
        )

    def fits(self, plan: Plan) -> bool:
        """Whether numbers that were fixed first are believable here."""
        return (
            self.offers(situations()[plan.situation])
            and self.unit == plan.unit
            and all(
                role in self.bands and self.bands[role][0] <= size.value <= self.bands[role][1]
                for role, size in plan.sizes
            )
        )
