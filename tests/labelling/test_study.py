"""The classroom kit. The results here are made up, to check the arithmetic."""

import json
from collections import Counter

import pytest
from pypdf import PdfReader

from pipeline import frame
from pipeline.study.command import PLAN
from pipeline.study.design import Sheet
from tests.models.mock_server import serving
from tests.pipeline import tiny

RECIPE = "study: {pupils: 6, standards: [3.CE.1e]}"
COLUMNS = ["sheet", "right_1", "right_2", "liked_1_or_2", "right_3", "right_4", "liked_3_or_4"]


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_sheets_are_counterbalanced_blind_and_credited(stage, out, tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text(
        "name,interests\n" + "".join(f"Pupil {name},soccer\n" for name in ("Oak", "Elm", "Fir", "Yew"))
    )
    stage("study", f"--roster={roster}", recipe=RECIPE)
    sheets = frame.read_jsonl(out / "study" / PLAN, Sheet)
    orders = Counter(tuple(pair.generated_first for pair in sheet.pairs) for sheet in sheets)
    assert orders == {(True, False): 2, (False, True): 2}
    pairs = [pair for sheet in sheets for pair in sheet.pairs]
    assert len({pair.human.question for pair in pairs}) == 8
    assert {(pair.generated.interest, pair.generated.standards) for pair in pairs} == {
        ("soccer", ("3.CE.1e",))
    }
    printed, key = pages(out / "study/sheets.pdf"), " ".join(pages(out / "study/key.pdf"))
    for pair, page in zip(pairs, printed, strict=True):
        first, second = (page.index(" ".join(each.question.split())) for each in pair.in_order)
        assert first < second < page.index("Which problem did you like better?")
        assert "ASDiv" in page and pair.human.answer in key and pair.generated.answer in key
    assert "Pupil Yew" in printed[-1]
    assert not any(word in f"{printed} {key}".lower() for word in ("generated", "human", "edumath"))
    others = [path for path in out.rglob("*.*") if path.is_file() and path.suffix != ".pdf"]
    assert others and not any(b"Yew" in path.read_bytes() for path in others)


def test_results_are_unblinded_and_counted_by_pupil(stage, out):
    stage("study", recipe=RECIPE)
    rows = []
    for sheet in frame.read_jsonl(out / "study" / PLAN, Sheet)[:5]:
        cells = [sheet.number]
        for turn, pair in enumerate(sheet.pairs):
            # All solve and like the generated one. Two miss the human-written one, and one likes both.
            right = ["yes", "no" if sheet.number <= 2 else "Y"][:: 1 if pair.generated_first else -1]
            cells += [*right, "Same" if sheet.number == 5 else 2 * turn + 2 - pair.generated_first]
        rows.append(dict(zip(COLUMNS, cells, strict=True)))
    path = out / "study/results.csv"
    assert "no results in it yet" in stage("study", f"--results={path}", status=1)
    tiny.write_csv(path, [*rows, {"sheet": 6}])
    said = stage("study", f"--results={path}")
    for line in (
        "5 of 6 sheets",
        "10 of 10 (100.0%)",
        "6 of 10 (60.0%)",
        "+40.0 points (95% t interval -28.0 to +100.0)",
        "generated 8, human-written 0, both the same 2",
        "preferred generated: 4; human-written: 0; neither: 1",
        "p = 0.12",
        "chosen 4 times of 8",
    ):
        assert line in said

    filled = path.read_bytes()
    stage("study", recipe=RECIPE)
    assert path.read_bytes() == filled
    for change, message in [
        ({"liked_3_or_4": 1}, "Write 3, 4 or same"),
        ({"sheet": 9}, "no sheet"),
        ({}, "twice"),
    ]:
        tiny.write_csv(path, [rows[0], rows[1 if change else 0] | change])
        assert message in stage("study", f"--results={path}", status=1)


@pytest.mark.parametrize(
    ("code", "message"), [("5.CE.3c", "also has some on: 3.CE.1e"), ("9.X.1", "no standard")]
)
def test_a_standard_without_human_written_problems_is_refused(code, message, stage, out):
    assert message in stage("study", f"--standard={code}", status=1)
    assert not out.exists()


def test_an_interest_that_names_a_pupil_is_kept_from_a_server(stage, out, tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text("name,interests\nOdalys Oak,yodeling with Tavish\nTavish Elm,marble runs of Zorbia\n")
    with serving() as server:
        said = stage("study", f"--roster={roster}", f"--model={server.url}", recipe=RECIPE)
    sent = json.dumps(server.requests)
    assert "Zorbia" in sent and "Tavish" not in sent
    assert "“yodeling with Tavish” may name a pupil" in said
    assert len(frame.read_jsonl(out / "study" / PLAN, Sheet)) == 2
