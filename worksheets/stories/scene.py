"""A scene says who does what to which things, and at what sizes. docs/scenes.md describes each field."""

import re
from functools import cached_property
from itertools import permutations
from typing import Self

from pydantic import Field, model_validator

from worksheets.plans.recipe import Band
from worksheets.plans.setting import MEASURED_ROLES, Setting
from worksheets.plans.situation import SceneKind
from worksheets.plans.units import units
from worksheets.records import Record
from worksheets.stories.grammar import are_people

_REQUIRED = {
    "tally": ("do", "per", "each", "count"),
    "stock": ("thing", "get", "lose", "each"),
    "pack": ("put", "thing", "into", "each", "count"),
    "make": ("make", "product", "thing", "each", "count"),
    "shop": ("at", "goods"),
    "event": ("doing", "then", "hours", "minutes"),
    "flat": ("thing", "unit", "length", "width"),
    "box": ("thing", "unit", "length", "width", "height"),
    "pick": ("what", "options", "purpose", "second", "seconds"),
    "item": ("thing", "unit", "each"),
    "outline": ("thing",),
    "solid": ("thing",),
    "lines": ("thing",),
}
_BANDS = (*MEASURED_ROLES, "count", "price", "edge_price", "cover_price", "minutes")
_FIELD = re.compile(r"\{(\w+)")
# A label must fit under a bar, and stand in a list of outcomes without being read as a number.
_LABEL = re.compile(r"[^\d,{}]{1,16}")
STRETCH_OF_TIME = (
    "minute|hour|day|morning|afternoon|evening|night|week|weekend|month|season|summer|winter|year"
)
_IN_TURN = re.compile(
    rf".*\b(?:{STRETCH_OF_TIME}|game|match|round|practice|lesson|trip|race|try|turn|level|show|concert|walk|run)"
)
CAST_FIELDS = frozenset({"who", "he", "him", "his", "topic"})


class Scene(Record):
    kind: SceneKind
    open: tuple[str, ...] = Field(min_length=1)
    who: str | None = None
    other: str | None = None
    thing: str = ""
    unit: str | None = None
    do: str = ""
    get: str = ""
    lose: str = ""
    put: str = ""
    make: str = ""
    per: str = ""
    into: str = ""
    product: str = ""
    when: tuple[str, ...] = ()
    at: str = ""
    goods: dict[str, Band] = Field(default_factory=dict)
    doing: str = ""
    then: str = ""
    edge: str = ""
    cover: str = ""
    what: str = ""
    options: tuple[str, ...] = ()
    purpose: str = ""
    second: str = ""
    seconds: tuple[str, ...] = ()
    any_shape: bool = False
    last_resort: bool = False
    each: Band | None = None
    count: Band | None = None
    price: Band | None = None
    hours: Band | None = None
    minutes: Band | None = None
    length: Band | None = None
    width: Band | None = None
    height: Band | None = None
    edge_price: Band | None = None
    cover_price: Band | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        faults = [f"needs `{field}`" for field in _REQUIRED[self.kind] if not getattr(self, field)]
        actions = (self.do, self.get, self.lose, self.put, self.make)
        faults += [f'"{action}" needs one _' for action in actions if action and action.count("_") != 1]
        faults += [
            f'"{place}" needs a preposition' for place in (self.per, self.into) if place and " " not in place
        ]
        if self.unit and self.unit not in units():
            faults.append(f"has an unknown unit, {self.unit}")
        if self.kind == "tally" and not (self.thing or self.unit):
            faults.append("needs a `thing` or a `unit`")
        if len(self.when) not in (0, 3) or (self.kind == "shop" and len(self.goods) < 3):
            faults.append("needs three of `when`, or three or more `goods`")
        if self.kind == "pick" and (len(set(self.options)), len(set(self.seconds))) != (5, 3):
            faults.append("needs five `options` and three `seconds`")
        faults += [
            f'"{label}" must be a plain label of at most 16 characters'
            for label in (*self.options, *self.seconds)
            if not _LABEL.fullmatch(label)
        ]
        if faults:
            raise ValueError(f'The {self.kind} "{self.open[0]}" {"; ".join(faults)}')
        return self

    @property
    def key(self) -> str:
        """What tells this scene from the others of its family."""
        return self.open[0]

    @cached_property
    def text(self) -> str:
        """All the scene's words."""
        words = [value for _, value in self if isinstance(value, str)]
        return " ".join([*self.open, *self.when, *self.goods, *self.options, *self.seconds, *words])

    @cached_property
    def slots(self) -> frozenset[str]:
        """The slots that the scene mentions, such as `food` and `food2`."""
        return frozenset(field.lower() for field in _FIELD.findall(self.text)) - CAST_FIELDS

    @cached_property
    def settings(self) -> tuple[Setting, ...]:
        """The scene's sizes: in its own unit and that unit's twin, or for each order of a shop's goods."""
        features = frozenset(name for name, present in self._features().items() if present)
        if self.goods:
            return tuple(
                Setting(
                    self.kind,
                    None,
                    {f"price{n}": self.goods[good] for n, good in enumerate(goods, 1)},
                    features,
                    goods,
                )
                for goods in permutations(self.goods, 3)
            )
        bands: dict[str, Band] = {name: getattr(self, name) for name in _BANDS if getattr(self, name)}
        if self.hours:
            bands["clock"] = (self.hours[0] * 60, self.hours[1] * 60)
        own = Setting(self.kind, self.unit, bands, features)
        if not self.unit:
            return (own,)
        unit = units()[self.unit]
        others = dict.fromkeys([unit.twin, *(unit.also if self.kind == "item" else ())])
        return own, *(own.in_unit(other) for other in others if other)

    def _features(self) -> dict[str, object]:
        return {
            "other": self.other or not self.who,
            # Nobody aims to use up 40 pounds of sand, and a keeper does not aim to count 500 frogs.
            "goal": not self.who and not self.unit,
            "objects": not are_people(self.thing),
            "flexible": self.each and self.each[1] >= 2 * self.each[0],
            "person": not (self.who or "").endswith("(it)"),
            "unnamed": not self.thing,
            "over_time": _IN_TURN.fullmatch(self.per),
            "edge": self.edge,
            "cover": self.cover,
            "any_shape": self.any_shape,
        }
