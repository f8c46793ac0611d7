"""What every kind of figure provides, and the strokes that they share."""

from abc import abstractmethod
from collections.abc import Iterable
from fractions import Fraction
from typing import ClassVar

from pydantic import BaseModel, ConfigDict
from reportlab.graphics.shapes import Circle, Drawing, Rect, Shape, String
from reportlab.lib.colors import Color, black, white

from worksheets.fonts import REGULAR, load_font

# In points. A drawing keeps within this width, so that it prints at its own size.
MAX_WIDTH = 440
# A copier may lose this gray, so it never carries a meaning alone.
SHADE = Color(0.86, 0.86, 0.86)
_MARGIN = 2


class Figure(BaseModel):
    """The fields of a kind are its data, with the limits within which it can be drawn legibly."""

    model_config = ConfigDict(frozen=True)
    # Stored with saved problems, so it never changes.
    kind: ClassVar[str]

    @abstractmethod
    def shapes(self) -> Iterable[Shape]:
        """In points, with y upwards and the origin anywhere."""

    @abstractmethod
    def describe(self) -> str:
        """Enough to solve the problem without seeing the figure, and nothing that is worked out from it."""

    def given_numbers(self) -> Iterable[int | Fraction]:
        """What a child can read off the figure."""
        return ()

    def drawing(self) -> Drawing:
        """A new drawing, cropped to the shapes."""
        drawing = Drawing(initialFontName=load_font(REGULAR).fontName)
        for shape in self.shapes():
            drawing.add(shape)
        left, bottom, right, top = drawing.getBounds()
        drawing.translate(_MARGIN - left, _MARGIN - bottom)
        drawing.width = round(right - left) + 2 * _MARGIN
        drawing.height = round(top - bottom) + 2 * _MARGIN
        return drawing


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: Color | None = white,
    line: float = 1,
    corner: float = 0,
) -> Rect:
    rectangle = Rect(x, y, width, height)
    rectangle.setProperties({"fillColor": fill, "strokeWidth": line, "rx": corner, "ry": corner})
    return rectangle


def disc(x: float, y: float, radius: float, fill: Color | None = white, line: float = 1) -> Circle:
    return Circle(x, y, radius, fillColor=fill, strokeColor=black, strokeWidth=line)


def label(
    x: float, y: float, text: str, size: float, *, font: str = REGULAR, centered: bool = True
) -> String:
    """`y` is the middle of the digits' height."""
    width = load_font(font).stringWidth(text, size)
    # The SVG renderer misplaces text whose baseline is not a whole number.
    string = String(x - width / 2 * centered, round(y - 0.35 * size), text, fontName=font, fontSize=size)
    # A browser without the font still keeps the label within the same width.
    string._svgAttrs = {"textLength": f"{width:.1f}", "lengthAdjust": "spacingAndGlyphs"}  # type: ignore[attr-defined]
    return string


def listed(items: list[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]
