import pytest
from reportlab.graphics.shapes import Circle, PolyLine, Rect, String

from worksheets.errors import EdumathError
from worksheets.figures import describe, parse_figure
from worksheets.figures.base import MAX_WIDTH

SETS = {"kind": "money_sets", "labels": ["Ana", "Ben"], "cents": [[1, 100, 25], [10, 10, 5]]}
GROUPS = {"kind": "equal_groups", "groups": 4, "each": 7}
EXTREMES = [
    SETS | {"labels": ["W" * 80, "i"], "cents": [[10000] * 12, [50] * 12]},
    SETS | {"cents": [[10], [1]]},
    *(
        GROUPS | {"groups": groups, "each": each, "layout": layout}
        for layout in ("rings", "array", "jumps")
        for groups in (1, 5, 6, 11, 12)
        for each in (1, 9, 12)
    ),
]


def shapes(figure, kind):
    return [shape for shape in parse_figure(figure).shapes() if isinstance(shape, kind)]


def contains(frame, shape):
    (left, bottom, right, top), inner = frame.getBounds(), shape.getBounds()
    return left < inner[0] and bottom < inner[1] and inner[2] < right and inner[3] < top


def test_every_extreme_fits_a_page():
    for figure in EXTREMES:
        drawing = parse_figure(figure).drawing()
        assert drawing.width <= MAX_WIDTH and drawing.height <= 400, figure


@pytest.mark.parametrize(
    ("figure", "expected"),
    [
        (SETS, [["Ana", "$1", "25¢", "1¢"], ["Ben", "10¢", "10¢", "5¢"]]),
        (EXTREMES[0], [["W" * 80, *["$100"] * 12], ["i", *["50¢"] * 12]]),
    ],
)
def test_each_set_is_inside_its_own_frame_and_the_frames_are_equally_wide(figure, expected):
    frames = [frame for frame in shapes(figure, Rect) if frame.fillColor is None]
    inside = [[text.text for text in shapes(figure, String) if contains(frame, text)] for frame in frames]
    assert inside == expected
    assert frames[0].width == frames[1].width


def test_each_ring_holds_its_dots():
    dots = shapes(GROUPS, Circle)
    assert [sum(contains(ring, dot) for dot in dots) for ring in shapes(GROUPS, Rect)] == [7] * 4


def test_an_array_has_a_row_for_each_group():
    dots = shapes(GROUPS | {"layout": "array"}, Circle)
    assert (len(dots), len({dot.cy for dot in dots}), len({dot.cx for dot in dots})) == (28, 4, 7)


def test_a_number_line_does_not_number_the_last_landing():
    jumps = GROUPS | {"layout": "jumps"}
    assert len(shapes(jumps, PolyLine)) == 4
    assert [text.text for text in shapes(jumps, String)] == ["0", "7"]


def test_descriptions_give_no_total():
    assert describe(SETS) == (
        "Two sets of money. Ana: 1 one-dollar bill, 1 quarter and 1 penny. Ben: 2 dimes and 1 nickel."
    )
    for layout in ("rings", "array", "jumps"):
        words = describe(GROUPS | {"layout": layout})
        assert "4" in words and "7" in words and "28" not in words


@pytest.mark.parametrize(
    ("figure", "named"),
    [
        (SETS | {"cents": [[3], [5]]}, "worth 3 cents"),
        (SETS | {"labels": ["A"]}, "labels"),
        (GROUPS | {"each": 13}, "each"),
    ],
)
def test_bad_data_is_refused_by_name(figure, named):
    with pytest.raises(EdumathError, match=named):
        parse_figure(figure)
