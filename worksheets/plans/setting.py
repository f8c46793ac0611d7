"""What the math needs to know about a scene. Plans and scenes meet here, in either order."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from worksheets.plans.plan import Plan
from worksheets.plans.recipe import Band
from worksheets.plans.situation import SceneKind, Situation
from worksheets.plans.units import units

MEASURED_ROLES = ("each", "length", "width", "height")
_MEASURES = {
    "length": ("inch", "foot", "yard", "mile", "millimeter", "centimeter", "meter", "kilometer"),
    "weight": ("ounce", "pound", "gram", "kilogram"),
    "liquid": ("cup", "pint", "quart", "gallon", "milliliter", "liter"),
    "time": ("second", "hour"),
}


def measure_of(unit: str | None) -> str:
    return next((measure for measure, names in _MEASURES.items() if unit in names), "none")


@dataclass(frozen=True)
class Setting:
    kind: SceneKind
    unit: str | None
    bands: Mapping[str, Band]
    features: frozenset[str]
    # In a shop, the goods that the roles price1, price2 and price3 stand for.
    goods: tuple[str, ...] = ()

    def in_unit(self, unit: str) -> "Setting":
        ratio = Fraction(units()[str(self.unit)].size, units()[unit].size)
        scaled = {
            role: (least * ratio, most * ratio)
            for role, (least, most) in self.bands.items()
            if role in MEASURED_ROLES
        }
        # Prices per foot do not hold per meter.
        kept = {role: band for role, band in self.bands.items() if role in ("count", "price")}
        return Setting(self.kind, unit, scaled | kept, self.features)

    def offers(self, situation: Situation) -> bool:
        return (
            self.kind in situation.scenes
            and situation.features <= self.features
            and (not situation.units or self.unit in situation.units)
            and (not situation.measures or measure_of(self.unit) in situation.measures)
            and (not situation.occasions or self.bands["count"][1] >= situation.occasions)
        )

    def fits(self, plan: Plan) -> bool:
        """Whether numbers that were fixed first are believable here."""
        return (
            self.offers(plan.shape)
            and self.unit == plan.unit
            and all(
                role in self.bands and self.bands[role][0] <= size.value <= self.bands[role][1]
                for role, size in plan.sizes
            )
        )
