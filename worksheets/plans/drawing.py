"""Drawing a plan whose numbers suit a standard, a situation and a scene at once."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random

from worksheets.plans.formula import holds, parse, work_out
from worksheets.plans.plan import Plan, Worked, solve
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.recipe import Band, Style, Way
from worksheets.plans.sampling import choose_grain, draw_number, overlap
from worksheets.plans.setting import Setting
from worksheets.plans.situation import NumberSource, Situation
from worksheets.plans.units import Unit, units
from worksheets.plans.working import ImpossibleNumbersError
from worksheets.request import Regrouping

_TRIES = 300
_LARGEST_COMMON_DENOMINATOR = 24
_MEASURED_ROLES = ("each", "length", "width", "height")
_SCENE_ROLES = (*_MEASURED_ROLES, "count", "clock", "minutes")
_PROPER: Band = (Fraction(1, 100), Fraction(99, 100))


def _is_scene_role(source: NumberSource) -> bool:
    return isinstance(source, str) and (source in _SCENE_ROLES or "price" in source)


@dataclass(frozen=True)
class Pairing:
    """A situation in a scene's setting, under one way of meeting a standard."""

    way: Way
    situation: Situation
    setting: Setting

    @cached_property
    def _unit(self) -> Unit | None:
        return units()[self.setting.unit] if self.setting.unit else None

    @cached_property
    def _roles(self) -> dict[str, str]:
        """The numbers that must lie in a band of the scene."""
        drawn = {
            name: str(source) for name, source in self.situation.numbers.items() if _is_scene_role(source)
        }
        return drawn | self.situation.within

    def is_promising(self) -> bool:
        """A quick test that rules out most pairings without drawing anything."""
        if not self.setting.offers(self.situation):
            return False
        if self.way.system and not (
            self._unit and self._unit.smaller and self._unit.metric == (self.way.system == "metric")
        ):
            return False
        return all(role in self.setting.bands and self._has_room(role) for role in self._roles.values())

    def draw(self, rng: Random, regrouping: Regrouping = "any") -> Plan | None:
        """None if no suitable numbers turn up in a bounded number of tries."""
        for _ in range(_TRIES):
            try:
                plan, worked = self._try(rng)
            except ImpossibleNumbersError:
                continue
            if (
                regrouping == "any"
                or not worked.regroupings
                or any(worked.regroupings) == (regrouping == "with")
            ):
                return plan
        return None

    def draw_spare(self, source: NumberSource, plan: Plan, rng: Random) -> Quantity | None:
        """A number that looks like the others and equals none of them."""
        values = plan.solve().values
        for _ in range(_TRIES):
            try:
                spare = self._draw_one(source, values, {}, rng)
            except ImpossibleNumbersError:
                continue
            if all(spare.value != other.value for other in values.values()):
                return spare
        return None

    def _band(self, role: str) -> Band:
        return overlap(self.setting.bands[role], self.way.style(role).range)

    def _has_room(self, role: str) -> bool:
        form, (least, most) = self.way.style(role).form, self._band(role)
        if role in _MEASURED_ROLES and form != "whole":
            return least <= most and bool(
                self._unit and (self._unit.fractions if form == "fraction" else self._unit.places)
            )
        return least <= most

    def _try(self, rng: Random) -> tuple[Plan, Worked]:
        values: dict[str, Quantity] = {}
        grains: dict[Style, Fraction] = {}
        smaller = rng.choice(list(self._unit.smaller)) if self.way.system and self._unit else None
        for name, source in self.situation.numbers.items():
            if source == "factor" and self._unit and smaller:
                values[name] = whole(self._unit.smaller[smaller])
            else:
                values[name] = self._draw_one(source, values, grains, rng)
            if values[name].value <= 0:
                raise ImpossibleNumbersError
        givens = {name: values[name] for name in self.situation.givens}
        worked = solve(self.situation, givens)
        values |= worked.values
        if not (self._within_limits(values) and self._reads_well(givens, worked)):
            raise ImpossibleNumbersError
        plan = Plan(
            situation=self.situation.name,
            givens=givens,
            unit=self.setting.unit,
            smaller=smaller,
            sizes=tuple((role, values[name]) for name, role in self._roles.items()),
            figure_formulas=self.way.figure or self.situation.figure,
        )
        return plan, worked

    def _draw_one(
        self, source: NumberSource, values: dict[str, Quantity], grains: dict[Style, Fraction], rng: Random
    ) -> Quantity:
        if not isinstance(source, str):
            return whole(rng.randint(*source))
        if source.startswith("="):
            return work_out(parse(source[1:]), values)
        style, band = self._style_and_band(source, values)
        # Amounts of one kind share their decimal places, and like fractions their denominator.
        if style not in grains or (style.form == "fraction" and not style.like):
            grains[style] = choose_grain(style, None if source == "part" else self._unit, rng)
        if source.startswith("under "):
            return whole(rng.randint(1, int(band[1])))
        return draw_number(style, band, grains[style], rng)

    def _style_and_band(self, source: str, values: dict[str, Quantity]) -> tuple[Style, Band]:
        match source.split():
            case ["under", name]:
                return Style(), (Fraction(1), values[name].value - 1)
            case ["part", "of", name]:
                style = self.way.each if values[name].form != "whole" else Style()
                return style, (values[name].value / 4, values[name].value * 3 / 4)
            case ["part"]:
                return self.way.part, _PROPER
            case ["step"]:
                most = self._band("each")[1] / 5
                return self.way.style("step"), overlap((Fraction(0), most), self.way.style("step").range)
        band = self._band(source)
        # Two days' amounts are believable when each is, and they are not worlds apart.
        earlier = [
            values[name].value for name, role in self._roles.items() if role == source and name in values
        ]
        if earlier and source != "clock":
            band = overlap(band, (earlier[0] / 3, earlier[0] * 3))
        return self.way.style(source), band

    def _within_limits(self, values: dict[str, Quantity]) -> bool:
        bands = ((self._band(role), values[name].value) for name, role in self.situation.within.items())
        return (
            all(least <= value <= most for (least, most), value in bands)
            and all(holds(condition, values) for condition in (*self.situation.require, *self.way.require))
            and (self.way.most is None or all(number.value <= self.way.most for number in values.values()))
        )

    def _reads_well(self, givens: dict[str, Quantity], worked: Worked) -> bool:
        """No given number is mistaken for another or for the answer, and all look as the standard intends."""
        shown = [number.value for number in (*givens.values(), *worked.results)]
        if not self.situation.repeats and len(set(shown)) < len(shown):
            return False
        if any(
            number.form == "whole" and number.value == 1 and name != "r"
            for name, number in worked.values.items()
        ):
            return False
        decimals = [number for number in givens.values() if number.form == "decimal"]
        if decimals and all(number.value.denominator == 1 for number in decimals):
            return False
        return self._fractions_read_well(givens, worked)

    def _fractions_read_well(self, givens: dict[str, Quantity], worked: Worked) -> bool:
        style = self.way.each
        given = [number.value.denominator for number in givens.values() if number.form == "fraction"]
        if style.form != "fraction" or not given:
            return True
        along_the_way = [number.value.denominator for number in worked.results[:-1]]
        if self._unit and not set(given) <= {1, *self._unit.fractions}:
            return False
        if not {*given, *along_the_way} <= {1, *style.denominators} or set(given) == {1}:
            return False
        if style.like:
            return len(set(given)) == 1
        unlike = len(given) == 1 or len(set(given) - {1}) > 1
        return unlike and math.lcm(*given) <= _LARGEST_COMMON_DENOMINATOR
