"""What a situation can call by name: drawers of numbers, methods of working, and pictures."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from worksheets.plans.quantity import Quantity, Value
from worksheets.plans.units import Unit
from worksheets.registry import Registry

if TYPE_CHECKING:
    from worksheets.plans.recipe import Band, Style


class ImpossibleNumbersError(ValueError):
    """These numbers do not suit the situation: a result is not positive, or does not come out even."""


def need(condition: object) -> None:
    """Turn the numbers down unless it holds."""
    if not condition:
        raise ImpossibleNumbersError


@dataclass(frozen=True)
class Slip:
    """What a child with one misconception gets instead of a step's results."""

    results: tuple[Value, ...]
    cause: str


def slips_of(wrong: Iterable[tuple[Value, str]]) -> tuple[Slip, ...]:
    """For a step with one result: each wrong one, with its cause."""
    return tuple(Slip((result,), cause) for result, cause in wrong)


@dataclass(frozen=True)
class Working:
    results: tuple[Value, ...]
    lines: tuple[str, ...]
    # None where regrouping has no meaning, as in a division.
    regroups: bool | None = None
    slips: tuple[Slip, ...] = ()


class Draw(Protocol):
    """What a drawer knows of the scene and the standard."""

    @property
    def rng(self) -> Random: ...

    @property
    def unit(self) -> Unit | None: ...

    @property
    def units(self) -> tuple[str, ...]:
        """The units that the standard allows, if its recipe names any."""

    def band(self, role: str) -> "Band":
        """The sizes that suit both the scene and the standard."""

    def style(self, role: str) -> "Style": ...

    def number(self, role: str) -> Quantity: ...


_PACKAGE = "worksheets.plans.methods"
DRAWERS: Registry[Callable[..., Value]] = Registry(_PACKAGE)
METHODS: Registry[Callable[..., Working]] = Registry(_PACKAGE)
PICTURES: Registry[Callable[..., dict[str, Any]]] = Registry(_PACKAGE)

Tool = TypeVar("Tool", bound=Callable[..., Any])


def drawer(function: Tool) -> Tool:
    """For `numbers: {b: draw close_to(a)}`. Its first argument is a Draw."""
    DRAWERS.add(function.__name__, function)
    return function


def method(function: Tool) -> Tool:
    """For a step such as `c = count_up(a, p)`. Unsuitable numbers raise ImpossibleNumbersError."""
    METHODS.add(function.__name__, function)
    return function


def picture(function: Tool) -> Tool:
    """For `figure: bills_paid(p)`. It returns the figure's data, whose strings are templates."""
    PICTURES.add(function.__name__, function)
    return function
