"""Turning a shape, so that it is not always seen the same way up."""

from collections.abc import Sequence

from worksheets.figures.plane import toward
from worksheets.plans.quantity import Quantity
from worksheets.plans.toolbox import Draw, drawer


@drawer
def pose(draw: Draw, *turns: Quantity) -> str:
    """Which of its outlines a shape takes, and how far it is turned. As text, it is no given number."""
    return f"{draw.rng.randrange(12)} {draw.rng.choice(turns)}"


def turn_of(stance: str) -> int:
    """The degrees in what `pose` drew."""
    return int(stance.split()[1])


def turned(points: Sequence[Sequence[float]], degrees: float) -> list[list[float]]:
    spun = [complex(*point) * toward(degrees) for point in points]
    return [[round(point.real, 4), round(point.imag, 4)] for point in spun]
