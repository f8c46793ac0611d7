"""A table of data, or of inputs and outputs."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Shape
from reportlab.lib.colors import white

from worksheets.figures.base import MAX_WIDTH, SHADE, Figure, box, listed
from worksheets.figures.captions import Caption, Name, amount_in, heading, height_of, paragraph, width_of
from worksheets.fonts import BOLD, REGULAR

_PADDING = 6


class Table(Figure):
    """A cell of "?" is for the child to fill, and one of "" is unused."""

    kind: ClassVar[str] = "table"

    title: Caption | Literal[""] = ""
    headings: list[Caption] = Field(min_length=2, max_length=4)
    rows: list[Annotated[list[Name | Literal[""]], Field(max_length=4)]] = Field(min_length=1, max_length=10)

    @model_validator(mode="after")
    def _rows_are_whole(self) -> Self:
        if any(len(row) != len(self.headings) for row in self.rows):
            raise ValueError("each row needs one cell for each heading")
        return self

    def shapes(self) -> Iterator[Shape]:
        widest = min(150, (MAX_WIDTH - 8) // len(self.headings) - 2 * _PADDING)
        widths = [
            min(widest, max(56, *(width_of(cell, BOLD) + 1 for cell in column)))
            for column in zip(self.headings, *self.rows, strict=True)
        ]
        top = 0
        for row in (self.headings, *self.rows):
            font, fill = (BOLD, SHADE) if row is self.headings else (REGULAR, white)
            heights = [height_of(cell, width, font) for cell, width in zip(row, widths, strict=True)]
            height, left = max(heights) + _PADDING, 0.0
            for cell, width, used in zip(row, widths, heights, strict=True):
                yield box(left, top - height, width + 2 * _PADDING, height, fill, line=0.8)
                yield from paragraph(
                    left + _PADDING + width / 2, top - (height - used) / 2, cell, width, font
                )
                left += width + 2 * _PADDING
            top -= height
        yield from heading(0, left, 0, self.title)

    def describe(self) -> str:
        title = f' titled "{self.title}"' if self.title else ""
        columns = listed([f'"{name}"' for name in self.headings])
        rows = [" | ".join({"?": "a question mark", "": "empty"}.get(c, c) for c in row) for row in self.rows]
        return f"A table{title} with the columns {columns}. Its rows are: {'; '.join(rows)}."

    def given_numbers(self) -> list[int | Fraction]:
        amounts = [amount for row in self.rows for cell in row if (amount := amount_in(cell)) is not None]
        return [*amounts, *(sum(map(bool, column)) for column in zip(*self.rows, strict=True))]
