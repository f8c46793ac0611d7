"""Figures are data in a problem, drawn once as vectors for both screen and paper."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import Any
from xml.dom.minidom import parseString

from pydantic import ValidationError
from reportlab.graphics import renderSVG

from worksheets.errors import EdumathError
from worksheets.figures.base import Figure
from worksheets.fonts import BOLD, REGULAR
from worksheets.registry import import_all

__all__ = ["describe", "given_numbers", "kinds", "parse_figure", "to_svg"]

_SCREEN_FONTS = {
    REGULAR: "font-family: Andika, sans-serif",
    BOLD: "font-family: Andika, sans-serif; font-weight: bold",
}


@cache
def kinds() -> dict[str, type[Figure]]:
    import_all(__name__)
    return dict(sorted(_kinds_among(Figure.__subclasses__())))


def _kinds_among(classes: list[type[Figure]]) -> Iterator[tuple[str, type[Figure]]]:
    for child in classes:
        if "kind" in vars(child):
            yield child.kind, child
        yield from _kinds_among(child.__subclasses__())


def parse_figure(figure: Mapping[str, Any]) -> Figure:
    kind = str(figure.get("kind"))
    if kind not in kinds():
        raise EdumathError(f"A figure's kind is one of {', '.join(kinds())}, not {kind[:40]}.")
    try:
        return kinds()[kind].model_validate(figure)
    except ValidationError as error:
        fault = error.errors()[0]
        where = f"{fault['loc'][0]}: " if fault["loc"] else ""
        why = fault["msg"].removeprefix("Value error, ")
        raise EdumathError(f"The {kind} figure cannot be drawn ({where}{why}).") from error


def describe(figure: Mapping[str, Any]) -> str:
    """Words that stand in for the figure without giving the answer away."""
    return parse_figure(figure).describe()


def given_numbers(figure: Mapping[str, Any]) -> list[Fraction]:
    """What a child can read off the figure, each number once."""
    return [Fraction(number) for number in dict.fromkeys(parse_figure(figure).given_numbers())]


def to_svg(figure: Mapping[str, Any]) -> str:
    """One <svg> element to put inside a page, on white, with the description as its label."""
    parsed = parse_figure(figure)
    drawing = parsed.drawing()
    svg = parseString(renderSVG.drawToString(drawing, useClip=True)).getElementsByTagName("svg")[0]
    for placeholder in [*svg.getElementsByTagName("title"), *svg.getElementsByTagName("desc")]:
        svg.removeChild(placeholder)
    # Every drawing gets the same id, which would clash between the figures on a page.
    for attribute in ("id", "clip"):
        svg.getElementsByTagName("g")[0].removeAttribute(attribute)
    for text in svg.getElementsByTagName("text"):
        style = re.sub(
            r"font-family: ([\w-]+)", lambda font: _SCREEN_FONTS[font[1]], text.getAttribute("style")
        )
        text.setAttribute("style", style)
    svg.setAttribute("role", "img")
    svg.setAttribute("aria-label", parsed.describe())
    svg.setAttribute("width", f"{drawing.width}pt")
    svg.setAttribute("height", f"{drawing.height}pt")
    svg.setAttribute("style", "max-width: 100%; height: auto; background: white")
    return re.sub(r">\s+<", "><", svg.toxml())
