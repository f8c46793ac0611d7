from fractions import Fraction
from random import Random
from types import SimpleNamespace

import pytest

from worksheets.checks import check_problem
from worksheets.plans.methods import (
    choosing_units,
    clocks,
    measuring,
    missing_angles,
    polygons,
    shapes,
    solids,
)
from worksheets.plans.methods.angles import classify_by_sides
from worksheets.plans.methods.quadrilaterals import compare_quadrilaterals
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import ImpossibleNumbersError
from worksheets.plans.units import units
from worksheets.records import read_asset

RULER = {"kind": "ruler", "unit": "inch", "top": 7, "step": 1, "parts": 8, "reading": 5.375}
SCALE = {"kind": "scale", "unit": "gram", "top": 900, "step": 100, "parts": 5, "reading": 440}
CLOCKS = {"kind": "clocks", "times": ["5:38", "4:38", "7:23"]}
HOUSE = {"kind": "polygon", "corners": [[0, 0], [5, 0], [5, 5], [2.5, 8], [0, 5]], "cuts": [[[0, 5], [5, 5]]]}
CLIPPED = {"kind": "polygon", "corners": [[0, 0], [8, 0], [8, 6], [0, 6]], "cuts": [[[4, 6], [8, 3]]]}
DIAMOND = {"kind": "polygon", "corners": [[0, 3], [5, 0], [10, 3], [5, 6]]}
CROSS = {"kind": "lines", "segments": {"P": [[0, 0], [9, 0]], "Q": [[3, 3], [3, -3]], "R": [[8, 3], [5, -3]]}}
BOX = {"kind": "prism", "size": [7, 4, 4], "lettered": True}
PLANS = {"kind": "rectangles", "sizes": [[6, 4], [7, 3], [8, 3]], "unit": "foot"}
FAN = {"kind": "angles", "parts": [35, 145], "labels": ["35", "?"]}
WHICH_UNIT = "A toy is about as heavy as a potato. Which unit is best: grams, kilograms, or liters?"
HOW_LONG = "The bar shows a key. How long is it, to the nearest eighth of an inch?"
THIRD_ANGLE = "A sail is a triangle with angles of 48° and 67°. What is the measure of the third angle?"
CUT = "Ana cuts a card along the dashed line. What polygons does she get?"

# A standard, a question, its figure, the answer and a wrong one.
PROBLEMS = [
    ("4.MG.1a", WHICH_UNIT, None, "grams", "kilograms"),
    (
        "3.MG.1a",
        "A rope is about as long as a minivan. Ana writes 16. Which unit fits: inches or feet?",
        None,
        "feet",
        "inches",
    ),
    (
        "3.MG.1a",
        "A box is about as heavy as a brick. The price depends on its weight. "
        "Does Ana need an estimate or an exact measurement, in pounds or cups?",
        None,
        "an exact measurement, in pounds",
        "an estimate, in pounds",
    ),
    ("4.MG.1b", HOW_LONG, RULER, "5 3/8 inches", "5 3/4 inches"),
    ("4.MG.1b", "A toy is on the scale. How heavy is it?", SCALE, "440 grams", "440 kilograms"),
    (
        "4.MG.1c",
        "Ana estimates 500 grams. Is that too high or too low, and by how much?",
        SCALE,
        "60 grams too high",
        "60 grams too low",
    ),
    (
        "4.MG.1c",
        "The estimates are 400 grams and 500 grams. Which estimate is closer?",
        SCALE,
        "400 grams",
        "500 grams",
    ),
    (
        "5.MG.1b",
        "A toy is on the scale. What would be the total mass of 3 of them?",
        SCALE,
        "1,320 grams",
        "1,206 grams",
    ),
    ("3.MG.3a", "Ana looks at the clock. What time is it?", CLOCKS | {"times": ["4:38"]}, "4:38", "5:38"),
    ("3.MG.3b", "It is 22 minutes before 5. Which clock shows that time?", CLOCKS, "clock Y", "clock X"),
    (
        "3.MG.4c",
        "Ana draws a kite. What is the name of this polygon?",
        DIAMOND,
        "a quadrilateral",
        "a pentagon",
    ),
    ("3.MG.4c", "A sign is an octagon. How many vertices does it have?", None, "8 vertices", "6 vertices"),
    ("3.MG.4f", "Ana joins two tiles. What polygon does she make?", HOUSE, "a pentagon", "a hexagon"),
    ("3.MG.4g", CUT, CLIPPED, "a pentagon and a triangle", "a triangle and a quadrilateral"),
    ("4.MG.3e", "Which two pens have the same area but different perimeters?", PLANS, "X and Z", "X and Y"),
    ("4.MG.4d", "The map shows roads. Which line is perpendicular to line P?", CROSS, "line Q", "line R"),
    ("4.MG.4d", "Which edge is parallel to edge AE: AD, CG, or EF?", BOX, "edge CG", "edge EF"),
    (
        "4.MG.5d",
        "What is the most precise name for this quadrilateral?",
        DIAMOND,
        "a rhombus",
        "a parallelogram",
    ),
    ("4.MG.6b", "A tent is a square pyramid. How many edges does it have?", None, "8 edges", "5 edges"),
    ("4.MG.6c", "How many more vertices does a cube have than a triangle?", None, "5 more", "3 more"),
    (
        "5.MG.2f",
        "Ana wants to fill a tank. Should she find its perimeter, area, or volume?",
        None,
        "volume",
        "area",
    ),
    (
        "5.MG.3a",
        "A door opens 92 degrees. Is the angle acute, right, or obtuse?",
        None,
        "obtuse",
        "a right angle",
    ),
    (
        "5.MG.3b",
        "A triangle has sides of 3 feet, 1 yard, and 4 feet. Is it isosceles or scalene?",
        None,
        "isosceles",
        "scalene",
    ),
    ("5.MG.3g", THIRD_ANGLE, None, "65°", "115°"),
    ("5.MG.3g", f"Ana paints a sail for each boat. {THIRD_ANGLE}", None, "65°", "115°"),
    ("4.MG.1b", "A toy is on the scale. How heavy is the toy, in grams?", SCALE, "440 grams", "420 grams"),
    ("5.MG.3h", "Two paths meet. What is the measure of the missing angle?", FAN, "145°", "55°"),
]


def statuses(code, question, figure, answer):
    verdict = check_problem(question, f"The final answer is {answer}.", [code], figure=figure)
    return {result.check: result.status for result in verdict.results}


@pytest.mark.parametrize(("code", "question", "figure", "right", "wrong"), PROBLEMS)
def test_the_gate_passes_the_right_key_and_fails_a_wrong_one(code, question, figure, right, wrong):
    found = statuses(code, question, figure, right)
    assert (found["answer"], found["limits"]) == ("pass", "pass")
    assert statuses(code, question, figure, wrong)["answer"] == "fail"


@pytest.mark.parametrize("code", sorted({problem[0] for problem in PROBLEMS}))
def test_plain_arithmetic_is_outside_every_item(code):
    question = "Ana has 14 shells. She finds 8 more. How many does she have now?"
    verdict = check_problem(question, "14 + 8 = 22\nThe final answer is 22 shells.", [code])
    assert [result.check for result in verdict.results if result.status == "fail"] == ["limits"]


@pytest.mark.parametrize(
    ("code", "question", "figure", "answer"),
    [
        ("3.MG.1a", WHICH_UNIT, None, "grams"),
        ("3.MG.1b", HOW_LONG, RULER, "5 3/8 inches"),
        ("5.MG.1b", HOW_LONG, RULER, "5 3/8 inches"),
        ("3.MG.3a", "What time will it be 2 hours later?", CLOCKS | {"times": ["4:38"]}, "6:38"),
        ("3.MG.4c", "A sign is a decagon. How many sides does it have?", None, "10 sides"),
        ("3.MG.4f", "Ana joins two tiles. What polygon does she make?", CLIPPED, "a quadrilateral"),
        ("3.MG.4g", CUT, HOUSE, "a triangle and a quadrilateral"),
        ("5.MG.3b", "A triangle has angles of 50°, 60°, and 80°. Is it acute or obtuse?", None, "acute"),
        ("5.MG.3h", THIRD_ANGLE, None, "65°"),
    ],
)
def test_a_broken_limit_fails(code, question, figure, answer):
    assert statuses(code, question, figure, answer)["limits"] == "fail"


@pytest.mark.parametrize(
    ("code", "question", "answer"),
    [
        ("4.MG.1a", "Which unit is best for a dragon's tail: inches or yards?", "yards"),
        ("4.MG.5d", "A quadrilateral has 4 right angles. What is the most precise name for it?", "a square"),
        ("5.MG.3a", "An angle is half of 120 degrees. Is it acute or obtuse?", "acute"),
        ("5.MG.3a", "Ana draws half of an angle. The whole is 120°. Is hers acute or obtuse?", "acute"),
    ],
)
def test_a_reader_does_not_guess(code, question, answer):
    assert statuses(code, question, None, answer)["answer"] == "unknown"


def test_ounces_are_never_a_wrong_unit_for_a_liquid():
    draw = SimpleNamespace(rng=Random(0), unit=units()["cup"], units=("cup", "ounce", "foot"))
    choices = choosing_units.unit_choices(draw, "holds about as much as a teakettle", whole(4))
    assert set(choices.split(" or ")) == {"cups", "feet"}


def test_the_gate_agrees_with_the_list_about_every_shape_in_pieces():
    for place, shape in enumerate(read_asset("plans/outlines.yaml")["pieces"]):
        figure = polygons.pieces_of(str(place), "0 90")
        key = polygons.name_cut_pieces(str(place)).results[0]
        assert statuses("3.MG.4g", CUT, figure, key)["answer"] == "pass", shape


def outcome(working):
    key, *wrong = (" ".join(map(str, each.results)) for each in (working, *working.slips))
    return key, wrong


@pytest.mark.parametrize(
    ("working", "key", "likeliest"),
    [
        (lambda: clocks.read_clock(Quantity(Fraction(12 * 60 + 52), "clock")), "12:52", "1:52"),
        (lambda: measuring.read_gauge("scale", whole(440), whole(20)), "440", "402"),
        (
            lambda: measuring.read_gauge("ruler", Quantity(Fraction("3.55")), Quantity(Fraction(1, 4))),
            "3 1/2",
            "3 3/4",
        ),
        (lambda: measuring.read_between(whole(2), whole(5)), "5", "7"),
        (lambda: measuring.how_far_off(whole(12), whole(15)), "3 low", "3 high"),
        (
            lambda: choosing_units.best_unit("is about as long as a fork", "pounds, yards, or inches"),
            "inches",
            "yards",
        ),
        (lambda: shapes.width_that_keeps("area", whole(6), whole(4), whole(8)), "3", "2"),
        (lambda: solids.count_solid_parts("cube", "edges"), "12", "9"),
        (lambda: compare_quadrilaterals("square", "rhombus", "first"), "4 right angles", "4 congruent sides"),
        (lambda: missing_angles.third_angle(whole(48), whole(67)), "65", "115"),
    ],
)
def test_worked_examples(working, key, likeliest):
    found, wrong = outcome(working())
    assert (found, wrong[0]) == (key, likeliest)
    assert key not in wrong


@pytest.mark.parametrize(
    "working",
    [
        lambda: missing_angles.third_angle(whole(100), whole(90)),
        lambda: classify_by_sides(whole(2), whole(3), whole(9)),
        lambda: shapes.width_that_keeps("area", whole(6), whole(4), whole(7)),
        lambda: measuring.closer_estimate(whole(8), whole(12), whole(10)),
        lambda: measuring.read_gauge("scale", Quantity(Fraction("4.5")), whole(1)),
        lambda: choosing_units.best_unit("is about as long as a bed", "inches or feet"),
        lambda: compare_quadrilaterals("square", "rhombus", "both"),
    ],
)
def test_numbers_with_no_single_answer_are_refused(working):
    with pytest.raises(ImpossibleNumbersError):
        working()
