import csv
import re

import pytest

from pipeline import drawing
from pipeline.classifier.held_out import HELD_OUT, HeldOut
from pipeline.cli import main
from pipeline.frame import write_jsonl
from pipeline.labelled_data import Annotation
from pipeline.review.filter_trial import telling_pairs
from pipeline.review.manifest import Manifest
from pipeline.review.ratings import COLUMNS
from worksheets.problem import Problem
from worksheets.scoring.reading import Reading
from worksheets.standards import all_standards

NO_MODEL = ["--model", "none", "--no-filter"]


@pytest.fixture
def sample(tmp_path):
    (tmp_path / "interests.txt").write_text("soccer\n\n dogs \nzorblat\n", encoding="utf-8-sig")
    with (tmp_path / "annotations.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        criteria = ["standards_alignment", "accuracy", "solvability", "appropriateness"]
        writer.writerow(["question", "solution", "math_topic", "grade", *criteria])
        writer.writerows(
            [f"What is {n} + 1?", f"It is {n + 1}.", "1. Adding", 3, 1, n % 2, 1, 1] for n in range(8)
        )

    def run(*options, out="review"):
        arguments = ["--out", tmp_path / out, "--interests", tmp_path / "interests.txt", "--data", tmp_path]
        standards = ["--standard", "3.CE.1e", "--standard", "3.MG.2a"]
        return main(["review", "sample", *map(str, arguments), *standards, *NO_MODEL, "-n", "6", *options])

    return run


def fill_in(folder, marks_for):
    """Rates every item yes, but for what `marks_for(item)` gives."""
    items = Manifest.load(folder).items
    for part in {item.part for item in items}:
        with (folder / f"part-{part}" / "ratings.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, COLUMNS, delimiter=";")
            writer.writeheader()
            yes = dict.fromkeys(COLUMNS[2:-1], "Yes")
            writer.writerows({"id": item.id} | yes | marks_for(item) for item in items if item.part == part)


def test_questions_are_blind_and_shares_are_fair(sample, tmp_path):
    assert sample("--mix", "4", "--parts", "2") == 0
    items = Manifest.load(tmp_path / "review").items
    assert sorted(item.source.good for item in items if isinstance(item.source, Annotation)) == [0, 0, 1, 1]
    for part in (1, 2):
        share = [item for item in items if item.part == part]
        assert sorted(bool(item.interest) for item in share) == [0, 0, 1, 1, 1]
        folder = tmp_path / "review" / f"part-{part}"
        questions = (folder / "1-questions.txt").read_text(encoding="utf-8")
        solutions = (folder / "2-solutions.txt").read_text(encoding="utf-8")
        assert re.findall(r"=== (\w+) ===", questions) == [item.id for item in share]
        assert all(item.source.question in questions and item.source.solution in solutions for item in share)
        assert not re.search("final answer|It is \\d+\\.|planned|EDUMATH", questions)
        assert questions.count("[Picture: ") == sum(bool(getattr(item.source, "figure", 0)) for item in share)


def test_the_score_counts_faults_and_agreement(sample, tmp_path, capsys):
    sample("--mix", "4", "--parts", "2")
    folder = tmp_path / "review"
    items = Manifest.load(folder).items
    ours = [item.id for item in items if isinstance(item.source, Problem)]
    caught = next(item.id for item in items if isinstance(item.source, Annotation) and not item.source.good)
    faults = {
        ours[0]: {"key_right": "no", "comment": "Two readings"},
        ours[1]: {"true_to_interest": "N"},
        ours[2]: {"aligned": "0"},
        caught: {"accurate": "no"},
    }
    generic = sum(item.source.plan["source"] == "generic" for item in items if item.interest)
    assert 2 <= generic < 6
    fill_in(folder, lambda item: faults.get(item.id, {}))
    assert main(["review", "score", str(folder)]) == 0
    report = " ".join(capsys.readouterr().out.split())
    for line in (
        "Wrong or ambiguous keys 1 of 6",
        "Meets all criteria 4 of 6 66.7% (30.0% to 90.3%)",
        "aligned 5 of 6",
        "True to the interest 5 of 6",
        f"Fell back to the generic theme {generic} of 6",
        "Meets all criteria 3 of 4 75.0% kappa 0.50",
        "solvable 4 of 4 100.0% kappa undefined",
        "Faulted problems: 3",
        "Comment: Two readings",
    ):
        assert line in report


def test_unrated_rows_are_named_and_not_counted(sample, tmp_path, capsys):
    sample()
    folder = tmp_path / "review"
    assert main(["review", "score", str(folder)]) == 1
    fill_in(folder, lambda item: dict.fromkeys(COLUMNS[1:], "") if item.id == "P002" else {})
    main(["review", "score", str(folder)])
    report = " ".join(capsys.readouterr().out.split())
    assert "left out of the figures: P002" in report
    assert "Meets all criteria 5 of 5" in report


@pytest.mark.parametrize(
    ("marks", "message"),
    [
        ({"accurate": "maybe"}, 'row 3 (P002): accurate is "maybe"'),
        ({"aligned": ""}, "aligned is blank"),
        ({"id": "P001"}, "P001 is rated twice"),
        ({"id": "P099"}, 'no problem "P099"'),
    ],
)
def test_an_unclear_rating_stops_the_score(sample, tmp_path, capsys, marks, message):
    sample()
    fill_in(tmp_path / "review", lambda item: marks if item.id == "P002" else {})
    assert main(["review", "score", str(tmp_path / "review")]) == 1
    assert message in capsys.readouterr().err


def test_a_stopped_sample_goes_on_to_the_same_result(sample, tmp_path, monkeypatch):
    sample(out="whole")
    drawn, real_draw = [], drawing.Drawer.draw

    def draw_and_stop_once(drawer, order):
        drawn.append(order)
        if len(drawn) == 4:
            raise KeyboardInterrupt
        return real_draw(drawer, order)

    monkeypatch.setattr(drawing.Drawer, "draw", draw_and_stop_once)
    assert (sample(), sample()) == (130, 0)
    assert len(drawn) == 7
    assert Manifest.load(tmp_path / "review") == Manifest.load(tmp_path / "whole")


def test_a_sample_is_not_mixed_with_another_nor_written_over_ratings(sample, tmp_path, capsys):
    sample()
    assert sample("--themes", "off") == 1
    assert "begun with other settings" in capsys.readouterr().err
    fill_in(tmp_path / "review", lambda _: {"comment": "An hour of work"})
    assert sample() == 1
    assert "An hour of work" in (tmp_path / "review" / "part-1" / "ratings.csv").read_text()


def test_a_writer_that_gives_nothing_ends_the_run_with_its_reason(sample, capsys):
    assert sample("--writer", "open") == 1
    assert "needs a model" in capsys.readouterr().err


def test_by_default_every_story_item_and_pair_has_a_turn_before_any_repeats():
    standards = drawing.chosen_standards([])
    orders = drawing.orders(standards, ["dogs", "chess"], seed=3)
    first_round = {next(orders).standards for _ in standards}
    assert first_round >= {(item.code,) for item in all_standards() if not item.story_item}
    assert ("3.CE.1e", "3.CE.2e") in first_round
    assert len(first_round) == len(standards)


@pytest.fixture
def trial(tmp_path):
    """Rows under 10 score well. Row 19 has a wrong sum, and 5.CE.1 has no rejected row."""
    rows = [
        Reading.of(
            [code],
            f"Ann has {n + first} shells. She finds 27 more. How many shells does she have now?",
            f"{n + first} + 27 = {n + first + 27 + (n == 19)}\nThe final answer is {n + first + 27} shells.",
        )
        for code, first, count in (("3.CE.1", 100, 13), ("4.CE.1", 2000, 20), ("5.CE.1", 3000, 10))
        for n in range(count)
    ]
    with (tmp_path / "annotations.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        criteria = ["standards_alignment", "accuracy", "solvability", "appropriateness"]
        writer.writerow(["question", "solution", "math_topic", "grade", *criteria])
        writer.writerows([row.question, row.solution, "1. Adding", 3, 1, 1, 1, 1] for row in rows)
    scored = [
        HeldOut(reading=row, score=0.9 if re.match(r"\d+0\d ", row.solution) else 0.1, cutoff=0.5)
        for row in rows
    ]
    write_jsonl(tmp_path / HELD_OUT, scored)
    folders = [f"--out={tmp_path / 'review'}", f"--trained={tmp_path}", f"--data={tmp_path}"]
    return lambda *options: main(["review", "filter", *folders, "--tellings=0", *options])


def test_the_filters_trial_pairs_like_with_like_and_tests_the_difference(trial, tmp_path, capsys):
    assert trial("--pairs=12", "--parts=2") == 0
    folder = tmp_path / "review"
    items = Manifest.load(folder).items
    for pair in range(12):
        first, second = (item for item in items if item.side.pair == pair)
        assert (first.part, first.side.group) == (second.part, second.side.group)
        assert {(item.side.preferred, item.side.score) for item in (first, second)} == {
            (True, 0.9),
            (False, 0.1),
        }
    assert not any("2019" in item.source.question for item in items)
    assert not any(
        re.search(r"0\.[19]|accept|reject", path.read_text("utf-8")) for path in folder.glob("part-*/*")
    )

    fill_in(folder, lambda item: {"aligned": "no"} if item.side.pair < 6 and not item.side.preferred else {})
    assert main(["review", "score", str(folder)]) == 0
    printed = capsys.readouterr().out
    assert re.search(r"accepted +12 of 12.*rejected +6 of 12", printed, re.DOTALL)
    assert "preferred it 6 times of 6 (two-sided sign test, p = 0.031)" in printed


@pytest.mark.parametrize(
    ("option", "message"),
    [("--pairs=13", "only 12 pairs"), ("--pairs=0", "together be"), ("--trained=nowhere", "has no held_out")],
)
def test_a_trial_that_cannot_be_drawn_says_why(trial, capsys, option, message):
    assert trial(option) == 1
    assert message in capsys.readouterr().err


def test_two_tellings_share_their_math_and_differ_in_score(real_filter):
    pairs = telling_pairs(drawing.orders([("3.CE.1e",)], ["soccer"], 0), real_filter, 2)
    assert len(pairs) == 2
    for (best, high), (worst, low) in pairs:
        assert best.answer == worst.answer and best.question != worst.question
        assert real_filter.score([best, worst]) == [high.score, low.score]
        assert high.score > low.score
