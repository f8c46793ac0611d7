"""The words that a situation's templates can use, taken from a scene, a cast and a plan."""

import re
from collections.abc import Callable
from copy import copy
from random import Random
from typing import Any

from worksheets.phrases import series
from worksheets.plans.formula import Values
from worksheets.plans.plan import Plan
from worksheets.plans.quantity import Quantity
from worksheets.plans.units import Unit, units
from worksheets.stories import grammar
from worksheets.stories.cast import Cast
from worksheets.stories.scene import STRETCH_OF_TIME, Scene

_CHOICE = re.compile(r"\[([^\]]*)\]")
_FIELD = r"\{(?P<name>\w+)(?::(?P<noun>\w+))?\}"
_ACTION = r"<(?P<action>\w+)(?:\.(?P<ending>s|ed))?(?: (?P<object>[^>]*))?>"
_PART = re.compile(f"{_ACTION}|{_FIELD}")
_ONE_OBJECT = ("item", "outline", "solid")
_WORDS_OF_MATH = ("figure", "cube", "square", "cone", "piece", "model", "point", "block", "drawing")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NAMED_OCCASIONS = {
    "day": ("on Monday", "on Tuesday", "on Wednesday", "on Thursday", "on Friday"),
    "month": ("in March", "in April", "in May", "in June", "in July"),
}


class Wording:
    """Fills templates in one pass, so that nothing in a name is ever read as a template."""

    def __init__(self, scene: Scene, cast: Cast, plan: Plan, goods: tuple[str, ...], values: Values):
        self._values = values
        self._unit = units()[plan.unit] if plan.unit else None
        self._smaller = units()[plan.smaller] if plan.smaller else None
        self._thing = cast.fill(scene.thing)
        actions = {"do": scene.do or scene.put or scene.make, "get": scene.get, "lose": scene.lose}
        self._actions = {key: [cast.fill(side) for side in text.split("_")] for key, text in actions.items()}
        self.words = {
            **cast.who.words(),
            "subject": cast.who.name,
            "other": cast.other.name if cast.other else "",
            **{name: cast.fill(getattr(scene, name)) for name in ("at", "doing", "then", "edge", "cover")},
            **self._amount_words(),
            **_group_words(scene, cast),
            **_goods_words(goods, cast),
            **_pick_words(scene, cast),
        }
        self._short_forms = (
            _short_name(self.words["thing"])
            if scene.kind in _ONE_OBJECT
            else _short_forms(self._thing, self.words.get("group", ""), self.words.get("groups", ""))
        )
        self._named: set[str] = set()

    def introduce_friend(self) -> None:
        """ "Her friend Talia" the first time, and then just Talia."""
        name = self.words["other"]
        self.words["other"] = f"{self.words['his']} friend {name}"
        self._short_forms["other"] = [(self.words["other"], name)]

    def hear(self, opener: str) -> None:
        """What the opener has named in full need not be again."""
        self._shortened(opener)

    def fill(self, template: str, rng: Random) -> str:
        chosen = _CHOICE.sub(lambda match: rng.choice(match[1].split("|")), template)
        return re.sub(r"(?<=[ap]\.m)\.\.", ".", _PART.sub(self._part, chosen))

    def with_values(self, values: Values) -> "Wording":
        """As far into the story as this one, with other numbers."""
        other = copy(self)
        other._values, other._named = values, set(self._named)
        return other

    def _amount_words(self) -> dict[str, str]:
        stuff = grammar.as_plural(self._thing)
        words = {"thing": grammar.as_singular(self._thing), "stuff": stuff}
        if not self._unit:
            return words | {
                "things": stuff,
                "whole_things": stuff,
                "them": "them",
                "amount": f"number of {stuff}",
            }
        words |= {"unit": self._unit.name, "units": self._unit.plural, "things": self._of(self._unit.plural)}
        words["whole_things"] = f"whole {self._unit.plural}"
        if self._smaller:
            words |= {"smallers": self._smaller.plural, "smaller_things": self._of(self._smaller.plural)}
        return words | {"them": "it", "amount": "amount" if stuff else self._unit.quantity}

    def _of(self, unit: str) -> str:
        return f"{unit} of {self._thing}" if self._thing else unit

    def _part(self, match: re.Match[str]) -> str:
        if match["action"]:
            return self._action(
                match["action"], match["ending"], _PART.sub(self._part, match["object"] or "")
            )
        name, noun = match["name"], match["noun"] or ""
        match self._values.get(name, self._values.get(name.lower())):
            case None:
                text = self._shortened(self.words[name.lower()])
            case Quantity() as number:
                text = self._shortened(self._quantity(number, noun.lower()))
            case str(template):
                text = _PART.sub(self._part, template)
            case numbers:
                last = self._shortened(self._quantity(numbers[-1], noun.lower()))
                text = series([*map(str, numbers[:-1]), last])
        return grammar.capitalized(text) if name[0].isupper() or noun[:1].isupper() else text

    def _shortened(self, text: str) -> str:
        """ "Frog postcards" are just postcards once they have been named."""
        for name, forms in self._short_forms.items():
            if name in self._named:
                for long, short in forms:
                    text = text.replace(long, short)
            elif any(long in text for long, _ in forms):
                self._named.add(name)
        return text

    def _action(self, key: str, ending: str | None, direct_object: str) -> str:
        before, after = self._actions[key]
        # "She read for 2 hours", but "How many hours did she read?"
        verb, *particles = (before if direct_object or self._thing else before.removesuffix("for ")).split()
        if key == "do" and not self._thing and re.match(r" \w+ing\b", after):
            # "He spent 2 hours practicing long notes" needs saying only once.
            self._actions[key] = [before, ""]
        verb = {"s": grammar.third_person, "ed": grammar.past}.get(ending or "", str)(verb)
        return " ".join([verb, *particles, *direct_object.split(), *after.split()])

    def _quantity(self, number: Quantity, noun: str) -> str:
        one = number.value <= 1
        match noun:
            case "":
                return str(number)
            case "groups":
                return f"{number} {self.words['group' if one else 'groups']}"
            case "span":
                return f"{self.words['span_prep']} {number} {self.words['groups']}"
        if noun == "extra":
            return f"another {self._quantity(number, 'units')}" if self._unit else f"{number} more"
        if not self._unit and noun == "units":
            return str(number)
        if not self._unit and noun in ("more", "fewer"):
            return f"{number} {noun}"
        if not self._unit:
            return f"{number} {grammar.singular(self._thing) if one else self.words['things']}"
        return self._measure(
            number, noun, self._smaller if self._smaller and "smaller" in noun else self._unit
        )

    def _measure(self, number: Quantity, noun: str, unit: Unit) -> str:
        name = unit.name if number.value <= 1 else unit.plural
        if noun in ("square", "cubic"):
            return f"{number} {noun} {name}"
        if noun in ("more", "fewer"):
            return f"{number} {name} {'more' if noun == 'more' else 'less'}"
        return f"{number} {self._of(name) if noun.endswith('things') else name}"


def reworded(data: Any, change: Callable[[str], str]) -> Any:
    """With every text in it changed, but for a figure's kind."""
    if isinstance(data, dict):
        return {key: value if key == "kind" else reworded(value, change) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [reworded(value, change) for value in data]
    return change(data) if isinstance(data, str) else data


def _short_forms(things: str, group: str, groups: str) -> dict[str, list[tuple[str, str]]]:
    """Long and short names for the things and for what holds them, unless the two could be confused."""
    short_things, short_groups = grammar.short_form(things), grammar.short_form(groups)
    if short_things[:-2] in group or (groups and short_groups[:-2] in things):
        return {}
    forms = {"things": [(things, short_things)]}
    if short_groups != groups:
        one = grammar.singular(short_groups)
        forms["groups"] = [
            (groups, short_groups),
            (grammar.with_article(group), grammar.with_article(one)),
            (group, one),
        ]
    return forms


def _short_name(thing: str) -> dict[str, list[tuple[str, str]]]:
    """A glowstone lamp becomes a lamp, unless that word could mean the problem's own picture."""
    plural = grammar.plural(thing)
    short = grammar.singular(grammar.short_form(plural))
    if grammar.short_form(plural) == plural or short in _WORDS_OF_MATH:
        return {}
    return {"thing": [(grammar.with_article(thing), grammar.with_article(short)), (thing, short)]}


def _group_words(scene: Scene, cast: Cast) -> dict[str, str]:
    """The occasions of a tally, the holders of a pack or the products of a make."""
    prep, _, noun = ("for " + scene.product if scene.product else scene.per or scene.into).partition(" ")
    if not noun:
        return {}
    group, groups = grammar.as_singular(cast.fill(noun)), cast.plural(noun)
    # Things go into a box, but are then in it.
    prep = prep.removesuffix("to") if prep in ("into", "onto") else prep
    is_time = scene.kind == "tally" and re.fullmatch(STRETCH_OF_TIME, group)
    span_prep = "in" if is_time else prep
    # A total "in two months" leaves it open whether they are the months that the question goes on to name.
    named = [cast.fill(text) for text in scene.when or _NAMED_OCCASIONS.get(group, ())]
    in_order = _NAMED_OCCASIONS.get(group) or [f"{prep} the {nth} {group}" for nth in _ORDINALS]
    return {
        "prep": prep,
        "group": group,
        "groups": groups,
        "a_group": grammar.with_article(group),
        "each": f"each {group}" if is_time else f"{prep} each {group}",
        "span_prep": span_prep,
        "across_two": _listed(named[:2]) if named else f"{span_prep} two {groups}",
        "across_three": _listed(named[:3]) if named else f"{span_prep} three {groups}",
        "one": in_order[0] if group in _NAMED_OCCASIONS else f"{prep} one {group}",
        "both": f"{prep} these two {groups}",
        "all": f"{prep} these three {groups}",
        **{f"at{n}": text for n, text in enumerate(in_order, 1)},
        **{f"when{n}": text for n, text in enumerate(named or in_order, 1)},
    }


def _listed(occasions: list[str]) -> str:
    """ "In March" and "in April" become "in March and April"."""
    first, *rest = occasions
    return series([first, *(text.removeprefix(first.split()[0] + " ") for text in rest)])


def _pick_words(scene: Scene, cast: Cast) -> dict[str, str]:
    if scene.kind != "pick":
        return {}
    return {
        "what": grammar.as_singular(cast.fill(scene.what)),
        "whats": cast.plural(scene.what),
        "purpose": cast.fill(scene.purpose),
        "second": grammar.as_singular(cast.fill(scene.second)),
        "seconds": cast.plural(scene.second),
        **{f"option{n}": label for n, label in enumerate(scene.options, 1)},
        **{f"second{n}": label for n, label in enumerate(scene.seconds, 1)},
    }


def _goods_words(goods: tuple[str, ...], cast: Cast) -> dict[str, str]:
    words: dict[str, str] = {}
    for n, good in enumerate(goods, 1):
        one = grammar.as_singular(cast.fill(good))
        words |= {f"good{n}": one, f"goods{n}": cast.plural(good), f"a_good{n}": grammar.with_article(one)}
    return words
