import csv
import json
import random

import numpy as np
import pytest

from pipeline.classifier.encoding_cache import encode_with_cache
from pipeline.classifier.head_fitting import Block, Calibration, Ridge, Term, choose_cutoff, head_recipe
from pipeline.classifier.head_training import train
from pipeline.classifier.measuring import set_aside, split
from pipeline.cli import main
from pipeline.labelled_data import LabelledReading, read_generated_rows
from worksheets.errors import EdumathError
from worksheets.problem import Problem
from worksheets.scoring import open_trained_filter
from worksheets.scoring.facts import facts_of
from worksheets.scoring.reading import Reading

RAMBLE = "Wait, maybe that is wrong, so let us try again."


def write_data(folder, name="classifier.csv", rows=24):
    folder.mkdir()
    with (folder / name).open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["", "text", "label"])
        for n in range(rows):
            code, faulty = ("4.CE.1", "5.CE.1")[n // 2 % 2], n % 2
            solution = f"{RAMBLE * faulty}\n{n} + 7 = {n + 7}\nThe final answer is {n + 7}."
            text = f"{code} Add.\n\nQuestion: Add 7 to {n}. What is it?\n\nSolution:\n{solution}"
            writer.writerow([n, text, faulty])
        writer.writerow([rows, "Grade Level: 3\n\n1. Adding\n\nQuestion: One and one?\n\nSolution:\nTwo", 0])
    return folder


def test_zero_is_good_and_rows_with_no_code_are_left_out(tmp_path):
    rows = read_generated_rows(write_data(tmp_path / "data", "classifier_data.csv", rows=2))
    assert [(row.reading.codes, row.good) for row in rows] == [(("4.CE.1",), True), (("4.CE.1",), False)]


def test_the_stage_trains_a_head_on_the_real_encoder(tmp_path, real_filter, models_folder, monkeypatch):
    monkeypatch.setenv("EDUMATH_MODELS", str(models_folder))
    recipe, out = tmp_path / "small.yaml", tmp_path / "out"
    recipe.write_text("folds: 2\nspoiled_problems: 4\nplanned_problems: 3")
    data = write_data(tmp_path / "data")
    assert main(["classifier", "--data", str(data), "--out", str(out), "--recipe", str(recipe)]) == 0

    report = json.loads((out / "report.json").read_text())
    assert report["rows"] == 24
    assert report["auc"]["ModernBERT"]["pooled"] > 0.9
    assert report["auc"]["standard alone"]["within_standard"] == 0.5
    solution = "50 + 7 = 57\nThe final answer is 57."
    brief, rambling = open_trained_filter(out).score(
        [
            Problem(standards=("4.CE.1d",), question="Add 7 to 50. What is it?", solution=text + solution)
            for text in ("", RAMBLE)
        ]
    )
    assert brief > 0.5 > rambling
    assert len((out / "held_out.jsonl").read_text().splitlines()) == 24
    assert list(json.loads((out / "record.json").read_text())["inputs"]) == ["data/classifier.csv"]

    (out / "head.json").write_text("{}")
    with pytest.raises(EdumathError, match="Train it again"):
        open_trained_filter(out)


def train_on_made_up_vectors(is_good, solution=lambda n: f"It is {n}."):
    """Each row's vectors are noise, and `is_good(reading, vectors, rng)` gives its label."""
    rng = np.random.default_rng(0)
    vectors, rows = {}, []
    for n in range(500):
        reading = Reading.of([("3.MG.2", "4.CE.2")[n % 2]], f"Is it {n}?", solution(n))
        vectors[reading] = rng.normal(3, 5, (2, 4)).astype(np.float32)
        rows.append(LabelledReading(reading, bool(is_good(reading, vectors[reading], rng))))

    def encode(readings):
        return np.stack([vectors.get(each, np.full((2, 4), [0, 0, 0, 60], np.float32)) for each in readings])

    recipe = head_recipe().model_copy(update={"spoiled_problems": 10})
    return train(rows, [], encode, ["question", "solution"], recipe)


def test_a_sign_can_mean_opposite_things_under_two_standards():
    trained = train_on_made_up_vectors(lambda row, vectors, _: (vectors[0, 0] > 3) == (row.group == "3.MG.2"))
    vectors = np.full((2, 4), 3, np.float32)
    vectors[0, 0] = 8
    assert probability(trained, "3.MG.2", "It is 100.", vectors) > 0.9
    assert probability(trained, "4.CE.2", "It is 100.", vectors) < 0.1
    assert 0.2 < probability(trained, "5.CE.9", "It is 100.", vectors) < 0.8


def probability(trained, code, solution, vectors):
    reading = Reading.of([code], "Is it 100?", solution)
    return trained.head.probability(code, vectors, solution, facts_of(reading))


def test_it_learns_from_the_checks_what_no_wording_shows():
    """With every digit read as 9, a wrong sum looks just like a right one."""
    trained = train_on_made_up_vectors(
        lambda row, _vectors, _rng: row.solution.endswith("3"), lambda n: f"11 + 12 = {23 + n // 2 % 2}"
    )
    assert trained.report["auc"]["the filter"]["pooled"] > 0.95
    assert trained.report["auc"]["all but the facts"]["pooled"] < 0.6
    vectors = np.full((2, 4), 3, np.float32)
    right, wrong = (probability(trained, "4.CE.2", f"11 + 12 = {total}", vectors) for total in (23, 25))
    assert right > 0.9 > 0.1 > wrong


def test_labels_that_are_noise_report_no_more_than_chance():
    report = train_on_made_up_vectors(lambda _row, _vectors, rng: rng.random() < 0.5).report
    assert all(auc["pooled"] < 0.57 for auc in report["auc"].values())
    assert all(auc["pooled"] < 0.65 for auc in report["auc_on_rows_set_aside"].values())


def test_no_question_is_on_both_sides_of_a_fold():
    questions = np.array(random.Random(0).choices("abcdefghijkl", k=60))
    for trained, tested in [*split(list(questions), head_recipe()), set_aside(questions)]:
        assert set(questions[trained]).isdisjoint(questions[tested])


@pytest.mark.parametrize("good_rows", [0, 3, 50, 100])
def test_a_cutoff_starves_no_standard(good_rows):
    scores, good = np.linspace(0.3, 0.001, 100), np.arange(100) < good_rows
    kept = scores >= choose_cutoff(scores, good, head_recipe())
    assert 25 <= kept.sum() < 100
    assert kept[good].sum() >= 0.8 * good_rows


def test_encoding_goes_on_where_it_was_stopped(tmp_path):
    readings = [Reading.of([], "?" * length, "") for length in (9, 1, 7, 3, 5, 2, 8, 4, 6)]
    seen = []

    def encode(batch):
        if len(seen) == 4 and interrupt:
            raise KeyboardInterrupt
        seen.extend(len(each.question) for each in batch)
        return np.array([[[len(each.question)]] for each in batch])

    interrupt = True
    with pytest.raises(KeyboardInterrupt):
        encode_with_cache(readings, encode, ["length"], tmp_path / "cache")
    interrupt = False
    vectors = encode_with_cache(readings, encode, ["length"], tmp_path / "cache")
    assert sorted(seen) == list(range(1, 10))
    assert vectors.ravel().tolist() == [9, 1, 7, 3, 5, 2, 8, 4, 6]


@pytest.mark.parametrize(
    ("recipe", "rows", "message"),
    [
        ("fold: 3", 24, "fold: Extra inputs"),
        ("folds: 1", 24, "folds: Input should be"),
        ("[", 24, "not YAML"),
        ("just words", 24, "not a recipe"),
        ("", 6, "Training needs 10 good"),
        ("extends: cpu\nclassifier: {head: {fold: 3}}", 24, "classifier.head: fold: Extra inputs"),
        ("classifier: {method: both}", 24, "at classifier.method"),
        ("device: cpu\nclassifier: {full: {billion_parameters: 900}}", 24, "too large for this machine"),
    ],
)
def test_bad_input_is_refused_before_any_work(tmp_path, capsys, recipe, rows, message):
    (tmp_path / "recipe").write_text(recipe)
    data, out = write_data(tmp_path / "data", rows=rows), tmp_path / "out"
    assert (
        main(["classifier", "--data", str(data), "--out", str(out), "--recipe", str(tmp_path / "recipe")])
        == 1
    )
    assert message in capsys.readouterr().err
    assert not out.exists()


def test_the_saved_weights_give_the_scores_that_were_measured():
    rng = np.random.default_rng(0)
    features, good = rng.normal(3, 5, (60, 6)).astype(np.float32), rng.random(60) < 0.5
    groups = np.array(["3.CE.1", "3.CE.1+3.CE.2", "4.CE.1"] * 19 + ["3.CE.1", "3.CE.1+3.CE.2", "3.CE.2"])

    def ridge(rows):
        blocks = Block(features, np.array([0, 2, 4]), each=True), Block(features, np.array([1, 3, 5]))
        for block in blocks:
            block.rows = block.rows[:rows]
        return Ridge([Term(block, 0.5, 0.3) for block in blocks], groups[:rows], good[:rows], head_recipe())

    trained, tested = np.arange(57), np.arange(57, 60)
    margins = ridge(60).held_out_margins([(trained, tested)])
    line, fitted = Calibration(margins, good), ridge(57)
    for row in tested:
        weights, bias = fitted.layer(fitted.row_weights(trained), groups[row], line)
        assert weights @ features[row] + bias == pytest.approx(
            line.slope * margins[row] + line.intercept, abs=1e-4
        )
