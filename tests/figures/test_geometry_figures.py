import cmath
import math
from itertools import combinations, pairwise

import pytest
from reportlab.graphics.shapes import Polygon, PolyLine, Rect, String

from worksheets.errors import EdumathError
from worksheets.figures import describe, parse_figure, to_svg
from worksheets.figures.base import MAX_WIDTH
from worksheets.plans.methods.missing_angles import angle_missing_a_part, triangle_missing_an_angle
from worksheets.plans.methods.shapes import polygon_with_sides
from worksheets.plans.quantity import whole

OBLONG = {"kind": "polygon", "corners": [[0, 0], [8, 0], [8, 5], [0, 5]]}
PRISM = {"kind": "prism", "size": [9, 4, 5], "labels": ["9", "4", "5"], "unit": "centimeter"}
RULER = {"kind": "ruler", "unit": "inch", "top": 7, "step": 1, "parts": 8, "reading": 5.375}
SCALE = {"kind": "scale", "unit": "gram", "top": 900, "step": 100, "parts": 5, "reading": 440}
JUG = {"kind": "container", "unit": "milliliter", "top": 3000, "step": 500, "parts": 5, "reading": 1700}
CLOCK = {"kind": "clocks", "times": ["4:38"]}
FAN = {"kind": "angles", "parts": [35, 55], "labels": ["35", "?"]}
CROSS = {"kind": "lines", "segments": {"P": [[0, 0], [9, 0]], "Q": [[3, 3], [3, -3]], "R": [[8, 3], [5, -3]]}}
PLANS = {"kind": "rectangles", "sizes": [[12, 2], [8, 6], [7, 7]], "unit": "foot"}


def sided(*sides):
    return polygon_with_sides(*map(whole, sides)) | {"unit": "centimeter"}


# No line may touch the labels of these.
LABELLED = [
    OBLONG
    | {"corners": [[0, 0], [99, 0], [99, 3], [0, 3]], "sides": ["99", "3", "99", "3"], "unit": "meter"},
    *(
        sided(*sides)
        for sides in ((40, 25, 26), (60, 21, 21, 21, 28), (21, 60, 60, 60, 60), (59, 20, 39) * 2)
    ),
    *(
        PRISM | {"size": size, "labels": list(map(str, size))}
        for size in ((99, 2, 2), (3, 2, 60), (30, 99, 10), (10, 10, 10))
    ),
    {"kind": "prism", "size": [7, 4, 4], "lettered": True},
    *(triangle_missing_an_angle(whole(a), whole(b)) for a in range(24, 116, 13) for b in (24, 40)),
    *(angle_missing_a_part(whole(t), whole(a)) for t in (65, 90, 168, 180) for a in (20, 21, t - 20)),
    angle_missing_a_part(whole(180), whole(25), whole(25)),
    CROSS,
    PLANS,
    PLANS | {"sizes": [[99, 1], [2, 2], [1, 1]], "unit": "centimeter"},
    RULER | {"unit": "millimeter", "top": 130, "step": 10, "parts": 10},
    RULER | {"top": 20, "parts": 1},
    SCALE | {"reading": 400},
    SCALE | {"top": 5000, "step": 500, "unit": "kilogram", "reading": 5000},
    JUG,
    JUG | {"top": 10, "step": 1, "parts": 3, "reading": 10},
]
OTHERS = [
    OBLONG | {"marks": ["right", "equal", "parallel"], "cuts": [[[0, 0], [8, 5]]]},
    {"kind": "prism", "size": [10, 10, 10], "cubes": True},
    *({"kind": "solid", "name": name} for name in ("cube", "rectangular prism", "square pyramid", "sphere")),
    *(CLOCK | {"times": ["12:58"] * n, "digital": digital} for n in (1, 3, 4) for digital in (False, True)),
]


def shapes(figure, kind):
    return [shape for shape in parse_figure(figure).shapes() if isinstance(shape, kind)]


def points(shape):
    return [complex(x, y) for x, y in zip(shape.points[::2], shape.points[1::2], strict=True)]


def ink(label):
    left, _, right, _ = label.getBounds()
    return left, label.y, right, label.y + 0.72 * label.fontSize


@pytest.mark.parametrize("figure", [*LABELLED, *OTHERS])
def test_it_fits_and_its_labels_keep_apart(figure):
    drawing = parse_figure(figure).drawing()
    assert drawing.width <= MAX_WIDTH
    assert drawing.height <= 175
    assert to_svg(figure).startswith("<svg ")
    for a, b in combinations(map(ink, shapes(figure, String)), 2):
        assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]


@pytest.mark.parametrize("figure", LABELLED)
def test_no_line_runs_through_a_label(figure):
    paths = [points(line) for line in shapes(figure, PolyLine)]
    paths += [points(face) + points(face)[:1] for face in shapes(figure, Polygon)]
    dots = [a + (b - a) * step / 50 for path in paths for a, b in pairwise(path) for step in range(51)]
    for label in shapes(figure, String):
        left, bottom, right, top = ink(label)
        assert not any(left < dot.real < right and bottom < dot.imag < top for dot in dots), label.text


@pytest.mark.parametrize("sides", [(3, 4, 5), (9, 5, 6), (5, 5, 5), (4, 12, 5, 5, 6), (7, 3, 4, 7, 3, 4)])
def test_a_polygon_is_drawn_to_the_scale_of_its_labels(sides):
    figure = sided(*sides)
    corners = points(shapes(figure, Polygon)[0])
    drawn = [abs(b - a) for a, b in pairwise([*corners, corners[0]])]
    scales = [length / int(label) for length, label in zip(drawn, figure["sides"], strict=True)]
    assert scales == pytest.approx([scales[0]] * len(sides), rel=0.002)
    assert sorted(map(int, figure["sides"])) == sorted(sides)


def test_a_triangle_has_the_angles_of_its_labels():
    figure = triangle_missing_an_angle(whole(112), whole(29))
    a, b, c = points(shapes(figure, Polygon)[0])
    drawn = [
        abs(math.degrees(cmath.phase((q - p) / (r - p)))) for p, q, r in ((a, b, c), (b, c, a), (c, a, b))
    ]
    assert dict(zip(figure["angles"], map(round, drawn), strict=True)) == {"29": 29, "?": 39, "112": 112}


def test_marks_follow_from_the_corners():
    marked = {"marks": ["right", "equal", "parallel"]}
    trapezoid = describe(OBLONG | marked | {"corners": [[0, 0], [9, 0], [5, 4], [0, 4]]})
    assert trapezoid.endswith("There is a small square at A and D. Sides AB and CD each have one arrow.")
    assert "Sides BC and DA each have two tick marks" in describe(OBLONG | marked)
    assert len(shapes(OBLONG | marked, PolyLine)) == 4 + 6 + 6
    assert not shapes(OBLONG, PolyLine)


def test_the_hands_point_to_the_time():
    *_, long, short = (points(line)[1] for line in shapes(CLOCK, PolyLine))
    assert [round((90 - math.degrees(cmath.phase(tip))) % 360) for tip in (long, short)] == [228, 139]
    assert abs(long) > 1.5 * abs(short)


def test_each_tool_shows_its_reading_at_the_right_mark():
    marks = [points(line)[0] for line in shapes(RULER, PolyLine)[2:]]
    bar = shapes(RULER, Rect)[1]
    assert bar.x + bar.width == pytest.approx(marks[43].real, abs=0.01)
    *marks, needle, _ = shapes(SCALE, PolyLine)
    assert cmath.phase(points(needle)[1]) == pytest.approx(cmath.phase(points(marks[22])[0]), abs=0.001)
    surface, _, *marks = shapes(JUG, PolyLine)
    assert points(surface)[0].imag == points(marks[17])[0].imag


def test_only_a_right_angle_gets_a_small_square():
    assert [len(points(line)) for line in shapes(CROSS, PolyLine)] == [2, 2, 2, 3]
    assert "P crosses Q, with a small square in the corner. P crosses R." in describe(CROSS)


@pytest.mark.parametrize(
    ("figure", "told", "kept_back"),
    [
        (CLOCK, "between the 4 and the 5, and its long hand 3 small marks past the 7", "38"),
        (RULER, "small mark number 3 after the 5", "3/8"),
        (SCALE, "small mark number 2 after the 400", "440"),
        (FAN, "35° and a question mark", "55"),
        ({"kind": "angles", "parts": [130]}, "22 minutes apart", "obtuse"),
        (OBLONG, "corners A, B, C and D", "quadrilateral"),
        (CROSS, "Q runs straight up", "perpendicular"),
        ({"kind": "prism", "size": [4, 2, 3], "cubes": True}, "3 layers. A layer has 2 rows of 4", "24"),
    ],
)
def test_a_description_gives_the_facts_and_not_the_answer(figure, told, kept_back):
    assert told in describe(figure)
    assert kept_back not in describe(figure)


@pytest.mark.parametrize(
    ("figure", "named"),
    [
        (OBLONG | {"corners": [[0, 0], [1, 1], [2, 2]]}, "do not enclose"),
        (OBLONG | {"corners": [[0, 0], [1, float("nan")], [2, 0]]}, "corners"),
        (OBLONG | {"sides": ["8"]}, "every side"),
        (OBLONG | {"cuts": [[[1, 1], [8, 5]]]}, "on the edge"),
        (PRISM | {"labels": ["<b>", "", ""]}, "labels"),
        (PRISM | {"unit": "cubit"}, "no such unit"),
        (PRISM | {"size": [11, 2, 2], "cubes": True}, "10 at most"),
        (RULER | {"reading": 8}, "no less than the reading"),
        (RULER | {"top": 20}, "room for"),
        (CLOCK | {"times": ["13:00"]}, "times"),
        (FAN | {"labels": ["40", "?"]}, "differs"),
        (FAN | {"parts": [35, 170]}, "180 degrees at most"),
        (CROSS | {"segments": {"P": [[0, 0], [0, 0]], "Q": [[0, 0], [1, 1]]}}, "two different ends"),
    ],
)
def test_bad_data_is_refused_by_name(figure, named):
    with pytest.raises(EdumathError, match=named):
        to_svg(figure)
