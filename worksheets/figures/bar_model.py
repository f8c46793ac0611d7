"""Bars that show how a problem's amounts go together. They hold the answer, so they belong in the key."""

from collections.abc import Iterator
from typing import ClassVar, Literal, Self

from pydantic import BaseModel, Field, model_validator
from reportlab.graphics.shapes import PolyLine, Shape
from reportlab.lib.colors import white

from worksheets.figures.base import MAX_WIDTH, SHADE, Figure, box, label, listed
from worksheets.figures.captions import width_of
from worksheets.fonts import BOLD, REGULAR

_HEIGHT, _TEXT, _PADDING, _APART = 16, 9, 8, 20
_USUAL_WIDTH = 130
_MOST_GROUPS_DRAWN = 6


class Piece(BaseModel):
    text: str = Field(pattern=r"^[\d$,./ ]{1,14}$")
    size: float = Field(gt=0, lt=1e12)
    # What the step works out, as against what it starts from.
    found: bool = False

    @property
    def words(self) -> str:
        return f"? = {self.text}" if self.found else self.text

    @property
    def font(self) -> str:
        return BOLD if self.found else REGULAR

    @property
    def least_width(self) -> float:
        return width_of(self.words, self.font, _TEXT) + _PADDING


class Bar(BaseModel):
    """A comparison's parts are the smaller amount and the gap. Those of groups are one group and any rest."""

    shape: Literal["parts", "compare", "groups"]
    total: Piece
    parts: list[Piece] = Field(min_length=1, max_length=6)
    count: Piece | None = None

    @model_validator(mode="after")
    def _has_its_pieces(self) -> Self:
        if (self.shape == "groups") != (self.count is not None):
            raise ValueError("groups, and only groups, have a count")
        if self.shape == "compare" and len(self.parts) != 2:
            raise ValueError("a comparison has two parts")
        return self

    def cells(self) -> list[tuple[Piece | None, float]]:
        """Each with its width. None stands for the groups that are not drawn."""
        if not self.count:
            # In proportion, as far as the labels allow.
            widest = max(piece.least_width for piece in self.parts)
            return [(piece, widest + piece.size / self.total.size * _USUAL_WIDTH / 2) for piece in self.parts]
        each, *rest = self.parts
        # Only the first group is marked as the one to find.
        others = each.model_copy(update={"found": False})
        count = int(self.count.size)
        fits = count <= _MOST_GROUPS_DRAWN and count * each.least_width < 1.5 * _USUAL_WIDTH
        groups = [each, *[others] * (count - 1)] if fits or count < 4 else [each, others, None, others]
        width = max(each.least_width, _USUAL_WIDTH * 0.7 / len(groups))
        return [*((group, width) for group in groups), *((piece, piece.least_width) for piece in rest)]

    def describe(self) -> str:
        parts = [piece.text for piece in self.parts]
        if self.count:
            rest = f", with {parts[1]} left over" if parts[1:] else ""
            return f"A bar of {self.total.text} is cut into {self.count.text} groups of {parts[0]}{rest}."
        if self.shape == "compare":
            return f"A bar of {self.total.text} is {parts[1]} longer than a bar of {parts[0]}."
        return f"A bar of {self.total.text} is cut into {listed(parts)}."


class BarModel(Figure):
    kind: ClassVar[str] = "bar_model"

    bars: list[Bar] = Field(min_length=1, max_length=3)

    def shapes(self) -> Iterator[Shape]:
        left, top = 0.0, 0
        for bar in self.bars:
            cells = bar.cells()
            width = sum(width for _, width in cells)
            if left and left + width > MAX_WIDTH - 4:
                left, top = 0, top - 4 * _HEIGHT
            yield from _draw(bar, cells, left, top)
            left += width + _APART

    def describe(self) -> str:
        return " ".join(bar.describe() for bar in self.bars)


def _draw(bar: Bar, cells: list[tuple[Piece | None, float]], left: float, top: int) -> Iterator[Shape]:
    width = sum(width for _, width in cells)
    yield from _cell(bar.total, left, top, width)
    x = left
    for place, (piece, size) in enumerate(cells):
        is_gap = bar.shape == "compare" and place == 1
        yield from _cell(piece, x, top - _HEIGHT - 3 * (bar.shape == "compare"), size, dashed=is_gap)
        x += size
    if bar.count:
        right = x - sum(piece.least_width for piece in bar.parts[1:])
        below = top - _HEIGHT - 2
        yield PolyLine([left, below, left, below - 3, right, below - 3, right, below], strokeWidth=0.7)
        yield label((left + right) / 2, below - 10, f"{bar.count.words} groups", _TEXT, font=bar.count.font)


def _cell(piece: Piece | None, x: float, y: float, width: float, *, dashed: bool = False) -> Iterator[Shape]:
    outline = box(x, y, width, _HEIGHT, SHADE if piece and piece.found else white, line=0.8)
    if dashed:
        outline.strokeDashArray = [2, 2]
    yield outline
    yield label(
        x + width / 2,
        y + _HEIGHT / 2,
        piece.words if piece else "…",
        _TEXT,
        font=piece.font if piece else REGULAR,
    )
