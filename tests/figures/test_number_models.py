from fractions import Fraction
from math import atan2, degrees

import pytest
from reportlab.graphics.shapes import Circle, Line, Polygon, Rect, String, Wedge
from reportlab.lib.colors import black

from worksheets.errors import EdumathError
from worksheets.figures import describe, parse_figure, to_svg
from worksheets.figures.base import MAX_WIDTH, SHADE

LINE = {"kind": "number_line", "start": "0", "end": "2", "spaces": 8, "label_every": 4, "point": 7}
GRID = {"kind": "decimal_grid", "parts": 1000, "shaded": 1372}
BLOCKS = {"kind": "base_ten_blocks", "thousands": 2, "hundreds": 3, "tens": 14, "ones": 7}


def wholes(shape, *rows):
    fields = ("parts", "shaded", "label")
    return {
        "kind": "shaded_wholes",
        "shape": shape,
        "rows": [dict(zip(fields, row, strict=False)) for row in rows],
    }


EXTREMES = [
    LINE | {"end": "4", "spaces": 48, "label_every": 12},
    LINE | {"start": "9999994", "end": "9999999", "spaces": 5, "label_every": 1, "point": 5},
    GRID | {"shaded": 2999},
    GRID | {"parts": 10, "shaded": 0},
    BLOCKS | {"thousands": 9, "hundreds": 19, "tens": 19, "ones": 19},
    *(wholes(shape, *[(12, 47, "3 11/12")] * 4) for shape in ("bar", "circle", "set")),
]


def shapes(figure, kind):
    return [shape for shape in parse_figure(figure).shapes() if isinstance(shape, kind)]


def shaded_area(figure):
    return sum(part.width * part.height for part in shapes(figure, Rect) if part.fillColor == SHADE)


@pytest.mark.parametrize("figure", EXTREMES)
def test_the_largest_figures_fit_a_page(figure):
    drawing = parse_figure(figure).drawing()
    assert drawing.width <= MAX_WIDTH and drawing.height <= 400
    assert to_svg(figure).startswith("<svg ")


def test_the_point_lies_where_its_value_does():
    labels = {label.text: label.x for label in shapes(LINE, String)}
    ticks = [line.x1 for line in shapes(LINE, Line) if line.x1 == line.x2]
    assert list(labels) == ["0", "1", "2"] and len(ticks) == 9
    assert shapes(LINE, Circle)[0].cx == ticks[7] == ticks[-1] * 7 / 8
    tenths = LINE | {"start": "0.34", "end": "0.35", "spaces": 10, "label_every": 10}
    assert [label.text for label in shapes(tenths, String)] == ["0.34", "0.35"]
    assert Fraction("0.347") in parse_figure(tenths).given_numbers()


def test_a_grid_shades_its_share_of_the_area():
    whole = shaded_area(GRID | {"shaded": 1000})
    assert shaded_area(GRID | {"parts": 100, "shaded": 235}) == 2.35 * whole
    assert shaded_area(GRID | {"parts": 10, "shaded": 3}) == 0.3 * whole
    enlarged = shapes(GRID, Rect)[-1]
    assert shaded_area(GRID) == pytest.approx(1.372 * whole + 0.2 * enlarged.width * enlarged.height)


def test_blocks_are_counted_out():
    sizes = [(block.width, block.height) for block in shapes(BLOCKS, Rect)]
    assert len(shapes(BLOCKS, Polygon)) == 2
    assert [sizes.count(size) for size in ((40, 40), (4, 40), (4, 4))] == [2 + 3, 14, 7]


def test_wholes_are_shaded_as_their_rows_say():
    assert shaded_area(wholes("bar", (3, 2))) == pytest.approx(shaded_area(wholes("bar", (6, 4))))
    slices = shapes(wholes("circle", (4, 7)), Wedge)
    assert [piece.fillColor == SHADE for piece in slices] == [True] * 7 + [False]
    counters = shapes(wholes("set", (5, 7)), Circle)
    assert [counter.fillColor == black for counter in counters] == [True] * 7 + [False] * 3


def test_stripes_stay_in_the_shaded_slices():
    figure = wholes("circle", (3, 1))
    center, stripes = shapes(figure, Wedge)[0].centerx, shapes(figure, Line)
    ends = [end for line in stripes for end in ((line.x1, line.y1), (line.x2, line.y2))]
    assert ends and all(0 <= degrees(atan2(x - center, y)) <= 120 for x, y in ends)


@pytest.mark.parametrize(
    ("figure", "told", "kept_back"),
    [
        (LINE, "4 equal spaces from one label to the next. A point is 3 spaces to the right of 1", "/"),
        (GRID, "1 whole grid, 3 full columns and 7 small squares", "372"),
        (BLOCKS, "3 hundred flats, 14 ten rods", "447"),
        (wholes("bar", (4, 7)), "1 bar is fully shaded, and in the last, 3 equal parts", "7"),
    ],
)
def test_a_description_gives_the_facts_and_not_the_answer(figure, told, kept_back):
    assert told in describe(figure) and kept_back not in describe(figure)


@pytest.mark.parametrize(
    ("figure", "named"),
    [
        (LINE | {"point": 9}, "with the point on it"),
        (LINE | {"label_every": 3}, "both ends"),
        (LINE | {"spaces": 3, "label_every": 1, "point": 1}, "three decimal places"),
        (GRID | {"shaded": 3001}, "3 wholes"),
        ({"kind": "base_ten_blocks"}, "no blocks"),
        (wholes("bar", (2, 9)), "4 wholes"),
        (wholes("bar", (2, 1, "<b>")), "rows"),
    ],
)
def test_bad_data_is_refused_by_name(figure, named):
    with pytest.raises(EdumathError, match=named):
        to_svg(figure)
