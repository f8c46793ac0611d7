from fractions import Fraction
from xml.etree import ElementTree

import pytest
from reportlab.graphics.shapes import Circle, Line, Rect, String

from worksheets.errors import EdumathError
from worksheets.figures import describe, given_numbers, kinds, parse_figure, to_svg
from worksheets.figures.base import MAX_WIDTH

GRID = {"kind": "grid", "rows": [5, 5, 3], "unit": "foot"}
BARS = {"kind": "fraction_bars", "bars": 6, "parts": 3, "shaded": 1}
SET = {"kind": "fraction_set", "items": 12, "groups": 4}
MONEY = {"kind": "money", "cents": [25, 100, 100, 1, 1]}
EXTREMES = [
    GRID | {"rows": [1]},
    GRID | {"rows": [25] * 25, "unit": "W" * 20},
    *(BARS | {"bars": bars, "parts": parts} for bars in (1, 4, 5, 12, 24) for parts in (1, 12, 13, 24)),
    *(SET | {"items": 144 // groups * groups, "groups": groups} for groups in range(1, 25)),
    SET | {"items": 24, "groups": 24},
    MONEY | {"cents": [10000] * 30},
    MONEY | {"cents": [50] * 30},
]


def shapes(figure, kind):
    return [shape for shape in parse_figure(figure).shapes() if isinstance(shape, kind)]


def test_every_kind_is_tried_at_its_extremes():
    assert {figure["kind"] for figure in EXTREMES} <= set(kinds())


@pytest.mark.parametrize("figure", EXTREMES)
def test_a_figure_fits_a_page_and_is_not_clipped(figure):
    drawing = parse_figure(figure).drawing()
    left, bottom, right, top = drawing.getBounds()
    assert 0 < left < right < drawing.width <= MAX_WIDTH
    assert 0 < bottom < top < drawing.height <= 400


@pytest.mark.parametrize("figure", [GRID, BARS, SET, MONEY])
def test_svg_is_one_labelled_element_that_can_share_a_page(figure):
    svg = to_svg(figure)
    assert svg.startswith("<svg ")
    assert ElementTree.fromstring(svg).get("aria-label") == describe(figure)
    assert " id=" not in svg
    assert "clip" not in svg


def test_the_drawings_agree_with_their_data():
    assert len(shapes(GRID, Rect)) == 13 + 1  # and the legend's
    assert len([part for part in shapes(BARS, Rect) if part.fillColor is None]) == 18
    shading = [part for part in shapes(BARS, Rect) if part.fillColor is not None]
    assert [part.width for part in shading] == [shapes(BARS, Rect)[-1].width] * 6
    assert (len(shapes(SET, Circle)), len(shapes(SET, Rect))) == (12, 4)
    assert [label.text for label in shapes(MONEY, String)] == ["$1", "$1", "25¢", "1¢", "1¢"]


def test_shading_does_not_rest_on_gray_alone():
    assert shapes(BARS, Line)
    assert not shapes(BARS | {"shaded": 0}, Line)


@pytest.mark.parametrize(
    ("figure", "told", "kept_back"),
    [
        (GRID, "5, 5 and 3 squares. Each square is 1 square foot", "13"),
        (GRID | {"rows": [4, 4, 4]}, "3 rows of 4 squares", "12"),
        (BARS, "6 bars of the same size, each cut into 3 equal parts. 1 part is shaded in each", "2"),
        (SET, "12 counters in 4 equal ringed groups", "3"),
        (MONEY, "2 one-dollar bills, 1 quarter and 2 pennies", "27"),
    ],
)
def test_a_description_gives_the_facts_and_not_the_answer(figure, told, kept_back):
    assert told in describe(figure)
    assert kept_back not in describe(figure)


def test_given_numbers():
    assert set(given_numbers(GRID)) == {5, 3, 2, 1}
    assert set(given_numbers(BARS)) == {6, 3, 1, Fraction(1, 3)}
    assert set(given_numbers(SET)) == {12, 4, 3}
    assert set(given_numbers(MONEY)) == {1, 2, 25, Fraction(1, 4), Fraction(1, 100)}


@pytest.mark.parametrize(
    ("figure", "named"),
    [
        ({"kind": "clock"}, "not clock"),
        ({"kind": ["grid"]}, "kind"),
        (GRID | {"rows": []}, "rows"),
        (GRID | {"rows": [10**9]}, "25"),
        (GRID | {"unit": "<script>"}, "unit"),
        (BARS | {"shaded": 4}, "more parts are shaded"),
        (BARS | {"parts": 0}, "parts"),
        (SET | {"groups": 5}, "equal groups"),
        (MONEY | {"cents": [3]}, "worth 3 cents"),
    ],
)
def test_bad_data_is_refused_by_name(figure, named):
    with pytest.raises(EdumathError, match=named):
        to_svg(figure)
