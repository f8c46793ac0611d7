from itertools import combinations

import pytest
from reportlab.graphics.shapes import Circle, Line, Rect, String, Wedge

from worksheets.errors import EdumathError
from worksheets.figures import describe, parse_figure, to_svg
from worksheets.figures.base import MAX_WIDTH

LONG = "Blocks of polished blackstone that the building team placed in each month"
NAMES = ["Ender Dragon", "Wither Skeleton", "Tyrannosaurus", "Bee", "Iron Golem", "Fox", "Axolotl", "Warden"]
WORDS = {"title": "Which mob to draw", "category_label": "Mob", "value_label": "Number of votes"}
WORDY = dict.fromkeys(WORDS, LONG)
TABLE = {"kind": "table", "headings": ["Furnaces", "Blocks"], "rows": [["2", "16"], ["3", "?"]]}
PICTOGRAPH = {"kind": "pictograph", **WORDS, "categories": NAMES[:3], "symbols": [3, 4.5, None], "key": 2}
BARS = {"kind": "bar_graph", **WORDS, "categories": NAMES[:3], "values": [14, 7, None], "step": 2, "top": 16}
LINE = BARS | {"kind": "line_graph", "categories": list("ABCD"), "values": [14, 7, None, 2]}
PLOT = {
    "kind": "line_plot",
    "title": "Miles on each flight",
    "value_label": "Miles",
    "mark_label": "flight",
    "ticks": ["3/4", "1", "1 1/4", "1 1/2"],
    "counts": [2, 0, 3, None],
}
STEMS = {"kind": "stem_and_leaf", "title": "Carrots", "unit_label": "carrots", "values": [47, 21, 28, 40, 21]}
SPINNER = {"kind": "spinner", "sections": ["Fox", "Axolotl", "Fox"]}
TALL = {"step": 100_000, "top": 1_200_000}
EXTREMES = [
    TABLE,
    TABLE | {"title": LONG, "headings": [LONG] * 4, "rows": [[*NAMES[:3], "1,000,000"]] * 10},
    PICTOGRAPH,
    PICTOGRAPH | WORDY | {"categories": NAMES, "symbols": [12, 11.5, 0, 0.5] * 2, "key": None},
    BARS,
    BARS | WORDY | {"categories": ["A", "B"], "values": [0, 1], "step": 1, "top": 1},
    BARS | WORDY | TALL | {"categories": NAMES, "values": [1_200_000, 50_000] * 4},
    LINE,
    LINE
    | WORDY
    | TALL
    | {"categories": [f"Practice {n}" for n in range(1, 11)], "values": [0, 1_200_000] * 5},
    PLOT,
    PLOT
    | {"title": LONG, "value_label": LONG, "ticks": [f"10 {n}/12" for n in range(12)], "counts": [12] * 12},
    STEMS | {"blank_stem": 5},
    STEMS | {"title": LONG, "unit_label": LONG, "values": [*[900] * 15, *range(915, 1000, 6)]},
    *(SPINNER | {"sections": (NAMES * 2)[:count]} for count in (2, 3, 7, 11, 12)),
    SPINNER | {"sections": ["W" * 48] * 12},
    SPINNER | {"sections": [str(number) for number in range(13, 25)]},
]


def shapes(figure, kind):
    return [shape for shape in parse_figure(figure).shapes() if isinstance(shape, kind)]


@pytest.mark.parametrize("figure", EXTREMES)
def test_a_figure_fits_a_page_and_no_words_overlap(figure):
    drawing = parse_figure(figure).drawing()
    assert drawing.width <= MAX_WIDTH
    assert drawing.height <= 400
    assert to_svg(figure).startswith("<svg ")
    boxes = [
        (text.x, text.y, text.getBounds()[2], text.y + 0.75 * text.fontSize)
        for text in shapes(figure, String)
    ]
    for one, other in combinations(boxes, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


def test_bars_and_points_stand_at_their_values_on_the_scale():
    (sixteen,) = [line.y1 for line in shapes(BARS, Line) if line.strokeWidth == 0.4][-1:]
    assert [16 * bar.height / sixteen for bar in shapes(BARS, Rect)] == [14, 7]
    assert [16 * point.cy / sixteen for point in shapes(LINE, Circle) if point.r < 3] == [14, 7, 2]
    assert len([line for line in shapes(LINE, Line) if line.strokeWidth == 1.6]) == 1


def test_symbols_marks_leaves_and_sections_agree_with_their_data():
    assert (len(shapes(PICTOGRAPH, Circle)), len(shapes(PICTOGRAPH, Wedge))) == (7 + 1, 1)  # and the key's
    columns = [round(text.x) for text in shapes(PLOT, String) if text.text == "X"]
    assert [columns.count(x) for x in sorted(set(columns))] == [2, 3]
    assert "".join(text.text for text in shapes(STEMS, String) if text.text.isdigit()) == "2118" + "3" + "407"
    assert [text.text for text in shapes(SPINNER, String)] == SPINNER["sections"]


@pytest.mark.parametrize(
    ("figure", "told", "kept_back"),
    [
        (TABLE, "2 | 16; 3 | a question mark", "24"),
        (PICTOGRAPH, "Wither Skeleton: 4 circles and a half circle", "9"),
        (BARS, "Ender Dragon: 7; Wither Skeleton: 3.5; Tyrannosaurus: not drawn", "14"),
        (PLOT, "at 1 1/4, 3 Xs; at 1 1/2, not drawn", "5"),
        (STEMS, "Stem 3: no leaves. Stem 4: 0, 7.", "47"),
        (SPINNER, "Fox; Axolotl; Fox", "2"),
    ],
)
def test_a_description_gives_the_facts_and_not_the_answer(figure, told, kept_back):
    assert told in describe(figure)
    assert kept_back not in describe(figure)


@pytest.mark.parametrize(
    ("figure", "named"),
    [
        (TABLE | {"rows": [["2"]]}, "one cell for each heading"),
        (PICTOGRAPH | {"key": 5}, "half a symbol"),
        (PICTOGRAPH | {"key": 3}, "key"),
        (BARS | {"step": 4}, "on a line of the scale"),
        (BARS | {"top": 12}, "on a line of the scale"),
        (LINE | {"top": 10**9}, "12 at most"),
        (PLOT | {"ticks": ["1", "2", "4", "5"]}, "equal steps"),
        (PLOT | {"ticks": ["a", "b", "c", "1/0"]}, "equal steps"),
        (STEMS | {"values": [1, 999]}, "10 stems"),
        (STEMS | {"blank_stem": 2}, "blank stem"),
        (SPINNER | {"sections": ["Fox"]}, "sections"),
    ],
)
def test_bad_data_is_refused_by_name(figure, named):
    with pytest.raises(EdumathError, match=named):
        parse_figure(figure)


def test_halfway_lines_are_left_out_where_a_child_counts_the_spaces():
    def dotted(figure):
        return [line for line in shapes(figure, Line) if line.strokeDashArray and line.y1 == line.y2]

    assert len(dotted(BARS | {"values": [14, 7, 2]})) == 8
    assert dotted(BARS) == dotted(LINE) == []
