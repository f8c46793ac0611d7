"""Drawing a plan whose numbers suit a standard, a situation and a scene at once."""

import math
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from worksheets.plans.formula import Values, holds, parse, read_call, work_out
from worksheets.plans.plan import Plan, Worked, solve
from worksheets.plans.quantity import Quantity, Value, numbers_in, whole
from worksheets.plans.recipe import Band, Style, Way
from worksheets.plans.sampling import choose_grain, draw_number, overlap
from worksheets.plans.setting import MEASURED_ROLES, Setting
from worksheets.plans.situation import NumberSource, Situation
from worksheets.plans.toolbox import DRAWERS, ImpossibleNumbersError, need
from worksheets.plans.units import Unit, units
from worksheets.request import Regrouping

TRIES = 300
_LARGEST_COMMON_DENOMINATOR = 24
_PROPER: Band = (Fraction(1, 100), Fraction(99, 100))


@dataclass(frozen=True)
class Pairing:
    """A situation in a scene's setting, under one way of meeting a standard."""

    way: Way
    situation: Situation
    setting: Setting

    @property
    def unit(self) -> Unit | None:
        return units()[self.setting.unit] if self.setting.unit else None

    def is_promising(self) -> bool:
        """A quick test that rules out most pairings without drawing anything."""
        if not self.setting.offers(self.situation):
            return False
        if self.way.units and self.setting.unit not in self.way.units:
            return False
        if self.way.system and not (
            self.unit and self.unit.smaller and self.unit.metric == (self.way.system == "metric")
        ):
            return False
        return all(
            role in self.setting.bands and self._has_room(role) for role in self.situation.roles.values()
        )

    def draw(self, rng: Random, regrouping: Regrouping = "any", tries: int = TRIES) -> Plan | None:
        """None if no suitable numbers turn up in a bounded number of tries."""
        for _ in range(tries):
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
        for _ in range(TRIES):
            try:
                spare = _Attempt(self, rng, values).number(source)
            except ImpossibleNumbersError:
                continue
            if all(spare.value != other.value for other in numbers_in(*values.values())):
                return spare
        return None

    def band(self, role: str) -> Band:
        return overlap(self.setting.bands[role], self.way.style(role).range)

    def _has_room(self, role: str) -> bool:
        form, (least, most) = self.way.style(role).form, self.band(role)
        if role in MEASURED_ROLES and form != "whole":
            return least <= most and bool(
                self.unit and (self.unit.fractions if form == "fraction" else self.unit.places)
            )
        return least <= most

    def _try(self, rng: Random) -> tuple[Plan, Worked]:
        attempt = _Attempt(self, rng)
        smaller = rng.choice(list(self.unit.smaller)) if self.way.system and self.unit else None
        for name, source in self.situation.numbers.items():
            if source == "factor" and self.unit and smaller:
                attempt.values[name] = whole(self.unit.smaller[smaller])
            elif call := self.situation.drawers.get(name):
                drawer, arguments = read_call(parse(call), attempt.values)
                attempt.values[name] = DRAWERS.parts[drawer](attempt, *arguments)
            else:
                attempt.values[name] = number = attempt.number(source)
                need(number.value > 0 or not isinstance(source, str))
        picture = self.way.figure or self.situation.figure
        givens = {name: attempt.values[name] for name in self.situation.givens(picture)}
        worked = solve(self.situation, givens)
        values = attempt.values | worked.values
        need(self._within_limits(values) and self._reads_well(givens, worked))
        plan = Plan(
            situation=self.situation.name,
            givens=givens,
            unit=self.setting.unit,
            smaller=smaller,
            sizes=tuple(
                (role, size)
                for name, role in self.situation.roles.items()
                for size in numbers_in(values[name])
            ),
            picture=picture,
        )
        # A picture may refuse numbers that it cannot draw.
        plan.figure()
        return plan, worked

    def _within_limits(self, values: Values) -> bool:
        bands = (
            (self.band(role), number.value)
            for name, role in self.situation.within.items()
            for number in numbers_in(values[name])
        )
        return (
            all(least <= value <= most for (least, most), value in bands)
            and all(holds(condition, values) for condition in (*self.situation.require, *self.way.require))
            and (self.way.most is None or all(n.value <= self.way.most for n in numbers_in(*values.values())))
        )

    def _reads_well(self, givens: Values, worked: Worked) -> bool:
        """No given number is mistaken for another or for the answer, and all look as the standard intends."""
        single = {name: value for name, value in worked.values.items() if isinstance(value, Quantity)}
        given = [number for number in givens.values() if isinstance(number, Quantity)]
        found = [n for step in worked.steps for n in step.working.results if isinstance(n, Quantity)]
        shown = [number.value for number in (*given, *found)]
        if not self.situation.repeats and len(set(shown)) < len(shown):
            return False
        if not self.situation.ones and any(
            number.form == "whole" and number.value == 1 and name != "r" for name, number in single.items()
        ):
            return False
        if self.situation.drawers:
            return True
        decimals = [number for number in given if number.form == "decimal"]
        if decimals and all(number.value.denominator == 1 for number in decimals):
            return False
        return self._fractions_read_well(given, found)

    def _fractions_read_well(self, givens: list[Quantity], results: list[Quantity]) -> bool:
        style = self.way.each
        given = [number.value.denominator for number in givens if number.form == "fraction"]
        if style.form != "fraction" or not given:
            return True
        along_the_way = [number.value.denominator for number in results[:-1]]
        if self.unit and not set(given) <= {1, *self.unit.fractions}:
            return False
        if not {*given, *along_the_way} <= {1, *style.denominators} or set(given) == {1}:
            return False
        if style.like:
            return len(set(given)) == 1
        unlike = len(given) == 1 or len(set(given) - {1}) > 1
        return unlike and math.lcm(*given) <= _LARGEST_COMMON_DENOMINATOR


@dataclass
class _Attempt:
    """One try at a pairing's numbers. It is the Draw that a drawer is given."""

    pairing: Pairing
    rng: Random
    values: dict[str, Value] = field(default_factory=dict)
    _grains: dict[Style, Fraction] = field(default_factory=dict)

    @property
    def unit(self) -> Unit | None:
        return self.pairing.unit

    @property
    def units(self) -> tuple[str, ...]:
        return self.pairing.way.units

    def band(self, role: str) -> Band:
        return self.pairing.band(role)

    def style(self, role: str) -> Style:
        return self.pairing.way.style(role)

    def number(self, role: NumberSource) -> Quantity:
        if not isinstance(role, str):
            return whole(self.rng.randint(*role))
        if role.startswith("="):
            return work_out(parse(role[1:]), self.values)
        style, band = self._style_and_band(role)
        # Amounts of one kind share their decimal places, and like fractions their denominator.
        if style not in self._grains or (style.form == "fraction" and not style.like):
            self._grains[style] = choose_grain(style, None if role == "part" else self.unit, self.rng)
        if role.startswith("under "):
            return whole(self.rng.randint(1, int(band[1])))
        return draw_number(style, band, self._grains[style], self.rng)

    def _style_and_band(self, source: str) -> tuple[Style, Band]:
        match source.split():
            case ["under", name]:
                return Style(), (Fraction(1), work_out(parse(name), self.values).value - 1)
            case ["part", "of", name]:
                total = work_out(parse(name), self.values)
                style = self.style("each") if total.form != "whole" else Style()
                return style, (total.value / 4, total.value * 3 / 4)
            case ["part"]:
                return self.style("part"), _PROPER
            case ["step"]:
                most = self.band("each")[1] / 5
                return self.style("step"), overlap((Fraction(0), most), self.style("step").range)
        band = self.band(source)
        # Two days' amounts are believable when each is, and they are not worlds apart.
        alike = [
            name
            for name, role in self.pairing.situation.roles.items()
            if role == source and name in self.values
        ]
        if source != "clock" and (earlier := numbers_in(*(self.values[name] for name in alike))):
            band = overlap(band, (earlier[0].value / 3, earlier[0].value * 3))
        return self.style(source), band
