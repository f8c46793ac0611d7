"""From the app's ratings, through their export and `aggregate`, to the training sets."""

import csv
import io

import pytest

from pipeline import frame
from pipeline.examples import read_set
from tests.pipeline import tiny
from worksheets.classes import Child, SchoolClass
from worksheets.criteria import QUESTIONS
from worksheets.csv_file import as_typed, csv_text, read_rows
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.library.ratings import Batch, Rating, Ratings
from worksheets.problem import Problem
from worksheets.problem_file import read_problems
from worksheets.ratings_file import export_ratings

PROBLEMS = [Problem(standards=("3.CE.1e",), **tiny.problem(100 + n, tiny.SUMS)) for n in range(4)]


def marks(*failed):
    return {name: name not in failed for name in QUESTIONS}


@pytest.fixture
def teacher(tmp_path, out):
    """Rates in a library of her own, and puts her export in the run's folder."""

    def teacher(name, problems, faults, pupils=(), comment=""):
        library = Library(tmp_path / f"{name}.sqlite3")
        if pupils:
            library.save_class(
                SchoolClass(name="Room 9", children=tuple(Child(name=each) for each in pupils))
            )
        ratings = Ratings(library.database, name)
        ratings.add("batch", problems)
        for problem, fault in zip(problems, faults, strict=False):
            ratings.rate("batch", problem.identity, Rating(marks=marks(fault), comment=comment))
        path = out / "ratings" / f"{name}.csv"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(export_ratings(library, name).data)
        return path

    return teacher


def test_each_rater_has_her_own_batches_and_adding_again_loses_nothing():
    database = Library().database
    ada, first = Ratings(database, "Ada"), PROBLEMS[0].identity
    assert ada.add("one", PROBLEMS[:2] * 2) == 2
    with pytest.raises(EdumathError, match="Yes or No for Aligned"):
        ada.rate("one", first, Rating(marks=dict.fromkeys(list(QUESTIONS)[:3], True)))
    ada.rate("one", first, Rating(marks=marks("accurate")))
    assert ada.add("one", PROBLEMS) == 2
    assert (ada.batches(), Ratings(database, "Bo").batches()) == ([Batch("one", 4, 1)], [])
    ada.add("two", PROBLEMS)
    ada.rate("two", first, Rating(marks=marks()))
    assert [entry.rating.marks for entry in ada.rated()] == [marks()]
    ada.remove("two")
    assert [entry.rating.marks for entry in ada.rated()] == [marks("accurate")]


def test_a_tie_goes_to_a_third_teacher_and_the_majority_is_trained_on(teacher, stage, out):
    teacher("Ada", PROBLEMS, ["", "accurate", "aligned", ""])
    # Her export has another name in every problem.
    teacher("Bo", PROBLEMS, ["", "accurate", ""], pupils=["Mia Stone"])
    said = stage("aggregate")
    assert "Problems: 4." in said and "anyone but Ada and Bo" in said
    tied, once = (read_problems(path) for path in sorted(out.glob("aggregate/to-rate/*")))
    assert [[each.solution for each in batch] for batch in (tied, once)] == [
        [p.solution] for p in PROBLEMS[2:]
    ]
    before = frame.read_record(out / "aggregate").results["agreement"]
    assert (before["all four"]["agreed"], before["all four"]["kappa"]) == (2, pytest.approx(1 / 3))

    teacher("Cy", tied, ["solvable"])
    stage("aggregate")
    assert len(list(out.glob("aggregate/to-rate/*"))) == 1
    assert frame.read_record(out / "aggregate").results["agreement"] == before
    stage("data", recipe="data: {authors: false}")
    assert [(row.solution, row.good) for row in read_set(out, "kto")] == [
        (problem.solution, good) for problem, good in zip(PROBLEMS, [True, False, True], strict=False)
    ]


def test_a_file_that_is_sent_twice_is_one_vote(teacher, stage):
    path = teacher("Ada", PROBLEMS, ["", ""])
    said = stage("aggregate", path, path)
    assert "2 more were repeats" in said and "Wrote 0" in said


@pytest.mark.parametrize(
    "comment", ["Too hard for Mia Stone", "mia liked it", "Will found it hard", "ask stone"]
)
def test_no_child_is_named_in_an_export(comment, teacher):
    will = PROBLEMS[1].model_copy(update={"question": PROBLEMS[1].question.replace("Mia", "Will")})
    path = teacher("Ada", [PROBLEMS[0], will], ["", "accurate"], ["Mia Stone", "Will Park"], comment)
    text = path.read_text("utf-8").lower()
    assert not any(name in text for name in ("mia", "stone", "will", "park"))
    first, second = read_rows(path, ["question"])
    assert "100 stickers" in first["question"] and (second["question"], second["accurate"]) == ("", "no")


def test_a_formula_stays_text_and_comes_back_as_typed(teacher, stage, out):
    awkward = PROBLEMS[0].model_copy(update={"question": "=1+1 is what?", "solution": "- Add.\n1 + 1 = 2"})
    paths = [teacher(name, [awkward], [""], comment="=SUM(A1:A9)") for name in ("Ada", "@Bo")]
    stage("aggregate")
    for path in [*paths, out / "aggregate/ratings.csv"]:
        cells = [cell for row in csv.reader(io.StringIO(path.read_text("utf-8-sig"))) for cell in row]
        assert "'=1+1 is what?" in cells and not any(cell.startswith(tuple("=+-@")) for cell in cells)
    for text in ("=1", "'=1", "'Tis", "-3", "plain"):
        assert as_typed(csv_text(["a"], [{"a": text}]).split()[-1]) == text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"accurate": "maybe"}, "row 2: accurate"),
        ({"rater": ""}, "row 2: rater is blank"),
        ({"standards": "9.ZZ.1"}, "row 2: "),
        ({"figure": "[1]"}, "row 2: the figure"),
    ],
)
def test_a_faulty_row_is_named(change, message, teacher, stage):
    path = teacher("Ada", PROBLEMS, [""])
    tiny.write_csv(path, [row.cells | change for row in read_rows(path, ["rater"])])
    assert message in stage("aggregate", status=1)


def test_with_no_ratings_it_says_where_to_put_them(stage):
    assert "Rate tab" in stage("aggregate", status=1)
