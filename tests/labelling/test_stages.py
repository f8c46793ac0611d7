"""label, synthesize and judge: on the real small model, and on a scripted server."""

import json
import random
import re
import threading

import pytest
from sklearn.metrics import cohen_kappa_score

from pipeline import drawing, frame
from pipeline.agreement import Agreement
from pipeline.examples import read_set
from pipeline.labelling import asking
from pipeline.review.handout import write_handouts
from pipeline.review.manifest import Manifest
from pipeline.review.ratings import read_ratings
from pipeline.review.sample import deal
from tests.models.mock_server import begun, last_asked, serving
from tests.pipeline import tiny
from worksheets.csv_file import read_rows
from worksheets.models import Hardware, connection
from worksheets.problem import Problem
from worksheets.problem_file import read_problems

ASDIV = {
    "Mia has 245 stickers. She gets 132 more. How many stickers does she have now?": "377 (stickers)",
    "Leo has 420 cards. He gets 215 more. How many cards does he have now?": "635 (cards)",
    "Ava has 310 beads. She gets 126 more. How many beads does she have now?": "436 (beads)",
}
MIA, LEO, AVA = ASDIV
ONE_STANDARD = "standards: [3.CE.1e]\n"


@pytest.fixture(autouse=True)
def asdiv(data, monkeypatch):
    monkeypatch.setattr(connection, "PAUSES", ())
    rows = [{"question": question, "grade": 3, "answer": answer} for question, answer in ASDIV.items()]
    tiny.write_csv(data / "asdiv_raw.csv", [*rows, {"question": "Is 1 odd?", "grade": 1, "answer": "Yes"}])


def rows_of(path):
    return {row["question"]: row.cells for row in read_rows(path, ["question"])}


def solve(request):
    """Slips on Leo's sum."""
    numbers = [*map(int, re.findall(r"\d+", last_asked(request))), 0, 0]
    total = numbers[0] + numbers[1] + ("Leo" in last_asked(request))
    return f"{numbers[0]} + {numbers[1]} = {total}\nThe final answer is {total}.\nAnything else?"


def yes_unless(is_faulty):
    def odds(request):
        if begun(request):
            letter = re.search(r"(?m)^([A-Z])\. (?i:add)", last_asked(request))
            return {f" {letter[1] if letter else 'A'}": 0.9}
        return {"No": 0.6, "Yes": 0.2} if is_faulty(last_asked(request)) else {"Yes": 0.9, "No": 0.1}

    return odds


def test_label_keeps_what_all_agree_on_and_a_person_settles_the_rest(stage, out):
    with (
        serving(answer=solve, odds=yes_unless(lambda text: False)) as first,
        serving(odds=yes_unless(lambda text: "Ava" in text)) as second,
    ):
        models = [f"--model={first.url}", f"--second-model={second.url}"]
        assert "Of 3 problems" in stage("label", *models)
        assert "(stickers)" not in json.dumps(first.requests)
        assert list(rows_of(out / "label/labelled.csv")) == [MIA]
        queue = rows_of(out / "label/queue.csv")
        assert "ASDiv's answer is 635" in queue[LEO]["why"]
        assert queue[AVA]["why"] == "The second model did not find the solution accurate."

        first.requests.clear()
        leo = queue[LEO] | {"decision": "Keep", "standards": "3.ce.1e"}
        tiny.write_csv(out / "label/queue.csv", [leo, queue[AVA] | {"decision": "drop"}])
        assert "row 2, cannot be kept yet" in stage("label", *models, status=1)
        leo["solution"] = leo["solution"].replace("636", "635")
        tiny.write_csv(out / "label/queue.csv", [leo, queue[AVA] | {"decision": "drop"}])
        stage("label", *models)
        assert first.requests == []
    stage("data", recipe="data: {authors: false}")
    stem = {row.question: (row.standards, row.solution[-4:]) for row in read_set(out, "stem")}
    assert stem == {MIA: (("3.CE.1e",), "377."), LEO: (("3.CE.1e",), "635.")}


def test_label_names_a_missing_column_before_any_work(stage, data, out):
    tiny.write_csv(data / "asdiv_raw.csv", [{"question": MIA, "grade": 3}])
    assert "no column named 'answer'" in stage("label", status=1)
    assert not out.exists()


@pytest.mark.parametrize("name", ["label", "synthesize", "judge"])
def test_a_model_too_large_is_refused_before_it_is_downloaded(name, stage, out, monkeypatch):
    monkeypatch.setattr(asking, "detect_hardware", lambda: Hardware(64, 8, "card", 12))
    monkeypatch.setattr(asking.hub, "model_folder", pytest.fail)
    assert "too large for this machine" in stage(name, "--model=google/gemma-3-27b-it", status=1)
    assert not out.exists()


def write(request):
    number = request["seed"] % 500 + 100
    problem = tiny.problem(number, tiny.SUMS, right=number % 2 == 0)
    whole = f" {problem['question'].replace('Mia', 'Zoe')}\nSolution:\n{problem['solution']}"
    return " Zoe has" if number % 3 == 0 else whole


def test_synthesize_goes_on_after_a_failure_and_gives_the_same_at_any_width(stage, out, monkeypatch):
    monkeypatch.setenv("EDUMATH_API_KEY", "sesame-42")
    recipe = ONE_STANDARD + "synthesize: {per_combination: 8, most_tries: 30, batch: 5, parallel: %d}"
    with serving(answer=write) as server:
        server.faults = [None] * 4 + [500]
        stage("synthesize", f"--model={server.url}", recipe=recipe % 1, status=1)
        done = {request["seed"] for request in server.requests[1:4]}
        server.requests.clear()
        said = stage("synthesize", f"--model={server.url}", recipe=recipe % 1)
        assert len(done) == 3 and not done & {request["seed"] for request in server.requests}
        problems = read_problems(out / "synthesize/problems.jsonl")
        assert len({each.question for each in problems}) == 8 and "dropped for lacking" in said
        assert 0 < frame.read_record(out / "synthesize").results["pass_exact_checks"] < 8
        assert [len(read_problems(path)) for path in sorted(out.glob("synthesize/batches/*"))] == [5, 3]
        assert not any(b"sesame" in path.read_bytes() for path in out.rglob("*.*"))

        out.rename(out.with_name("first"))
        together = threading.Barrier(3, timeout=20)
        seen = []

        def write_together(request):
            seen.append(request)
            if any(request is each for each in seen[:3]):
                together.wait()
            return write(request)

        server.answer = write_together
        stage("synthesize", f"--model={server.url}", recipe=recipe % 3)
    assert read_problems(out / "synthesize/problems.jsonl") == problems


def faults_from(low, high):
    return yes_unless(
        lambda text: "logical steps" in text and low <= int(re.search(r"holds (\d+)", text)[1]) < high
    )


def test_the_judge_vetoes_passes_and_rescues_nothing(stage, out, data):
    """Teachers failed 100 to 114. The judge fails 105 to 129, of which the authors' judge left 125 on."""
    with serving(odds=faults_from(105, 130)) as server:
        said = stage("judge", f"--model={server.url}", recipe="judge: {most_rows: null, least_kappa: 0.3}")
        assert "has no veto" in said and rows_of(out / "judge/vetoes.csv") == {}
        server.requests.clear()
        said = stage("judge", f"--model={server.url}", recipe="judge: {most_rows: null}")
        assert server.requests == []
    assert "40 of 60" in said and "kappa 0.27" in said and "It passed 5 that they failed" in said
    assert len(rows_of(out / "judge/vetoes.csv")) == 15
    stage("data")
    good = [row.question for row in read_set(out, "stem") if row.source == "generated"]
    assert good == [tiny.problem(number, tiny.PRODUCTS)["question"] for number in range(130, 160)]


def test_a_judge_that_says_neither_vetoes_nothing(stage, out):
    with serving(answer=lambda request: "Maybe.") as server:
        said = stage("judge", f"--model={server.url}", recipe="judge: {most_rows: 2, least_kappa: null}")
    assert "neither yes nor no about 2" in said and rows_of(out / "judge/vetoes.csv") == {}


def test_the_judge_fills_in_a_review_but_not_over_a_persons_ratings(stage, tmp_path):
    problems = [
        Problem(standards=("4.CE.2h",), interest="pears" * (n % 2), **tiny.problem(n, tiny.PRODUCTS))
        for n in range(100, 104)
    ]
    settings = drawing.Settings(writer="open", model="secret-writer", themes=False, filter=False, seed=0)
    folder = tmp_path / "review"
    write_handouts(
        folder,
        deal(settings, [drawing.Draw(standards=(), interest="", problems=problems, notices=[])], [], 2),
    )
    with serving(answer=lambda request: "The final answer is 606.", odds=faults_from(100, 101)) as server:
        asked = ("judge", f"--model={server.url}", f"--review={folder}")
        stage(*asked, recipe="judge: {working_tokens: 50}")
        ratings = {each.item.source.question: each for each in read_ratings(folder, Manifest.load(folder))}
        assert [ratings[each.question].meets_all_criteria for each in problems] == [False, True, True, True]
        assert {each.own_answer for each in ratings.values()} == {"606"}
        solving = [json.dumps(each) for each in server.requests if each.get("stream")]
        assert len(solving) == 4 and not any("x 6" in each for each in solving)

        path = folder / "part-1/ratings.csv"
        path.write_text(hers := path.read_text("utf-8").replace("Rated by the model mock.", "Fine"), "utf-8")
        assert "would be lost" in stage(*asked, recipe="judge: {working_tokens: 50}", status=1)
    assert path.read_text("utf-8") == hers


def test_kappa_agrees_with_scikit_learn():
    rng = random.Random(0)
    pairs = [(mark, mark if rng.random() < 0.6 else True) for mark in rng.choices([True, False], k=80)]
    first, second = zip(*pairs, strict=True)
    assert Agreement.of(pairs, pooled=False).kappa == pytest.approx(cohen_kappa_score(first, second))
    both_ways = cohen_kappa_score(first + second, second + first)
    assert Agreement.of(pairs, pooled=True).kappa == pytest.approx(both_ways)
    assert Agreement.of([(True, True)] * 3, pooled=False).kappa is None


def test_the_real_model_labels_writes_and_judges(stage, out, small_model_path):
    model = f"--model={small_model_path}"
    stage(
        "label", model, f"--second-model={small_model_path}", recipe="label: {most_rows: 1, most_tokens: 24}"
    )
    [row] = [*rows_of(out / "label/labelled.csv").values(), *rows_of(out / "label/queue.csv").values()]
    assert row["question"] in ASDIV and re.search(r"\d", row["solution"])

    # So few tokens hold no solution.
    brief = ONE_STANDARD + "synthesize: {per_combination: 1, most_tries: 1, most_tokens: 8}"
    assert "smollm2-135m wrote no whole problem" in stage("synthesize", model, recipe=brief, status=1)
    tried = json.loads((out / "synthesize/tries/3.CE.1e.jsonl").read_text("utf-8"))["problem"]
    assert len(tried["question"].split()) > 2 and tried["interest"]

    stage("judge", model, recipe="judge: {most_rows: 1}")
    chances = json.loads((out / "judge/judgements.jsonl").read_text())["chances"]
    assert len(set(chances.values())) == 4 and all(0 < chance < 1 for chance in chances.values())
