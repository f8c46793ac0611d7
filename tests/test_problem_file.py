import json

import pytest

from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.problem import Problem
from worksheets.problem_file import read_lines, read_problems
from worksheets.request import Request

PROBLEM = Problem(
    standards=("4.CE.2j",), question="Peña’s café has 56 cups.", solution="56 ÷ 8 = 7\n7 × 1 = 7"
)
LINE = PROBLEM.model_dump_json()


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "problems.jsonl"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def line_with(**fields):
    return json.dumps(PROBLEM.model_dump() | fields, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_tools_save_them(saved, encoding, newline):
    path = saved(newline.join([LINE, "", "  ", f" {LINE} ", ""]), encoding)
    assert [(line.number, line.problem) for line in read_lines(path)] == [(1, PROBLEM), (4, PROBLEM)]


def test_text_is_taken_as_given(saved):
    question = " Two\u2028lines\x85 and  <b>🦎</b> "
    assert read_problems(saved(line_with(question=question)))[0].question == question


def test_fields_as_people_write_them(saved):
    line = (
        '{"Question": "Q", "solution": "S", "standards": "4.CE.2j, 4.CE.1b", "answer": 7, "interest": null,'
    )
    (problem,) = read_problems(saved(line + '"writer": "me", "grade": "4th", "note": 1}'))
    assert problem == Problem(question="Q", solution="S", standards=("4.CE.2j", "4.CE.1b"), answer="7")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (LINE[:-9], "not JSON"),
        ("[" * 100_000, "not JSON"),
        ('{"question": "\\ud800", "solution": ""}', "not JSON"),
        (f"[{LINE}]", "not one problem"),
        ('{"question": "Q"}', 'no "solution"'),
        (line_with(question=" "), '"question" is empty'),
        (line_with(solution=["a"]), '"solution" must be text'),
        (line_with(standards=[4.2]), "list of codes"),
        (line_with(figure={"kind": "grid"}), "grid figure"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named_and_spoils_no_other(saved, line, message):
    path = saved(f"{LINE}\n\n{line}\n{LINE}")
    assert [each.problem for each in read_lines(path)] == [PROBLEM, None, PROBLEM]
    with pytest.raises(EdumathError, match=f"line 3: .*{message}"):
        read_problems(path)


def test_files_that_cannot_be_used(saved, tmp_path, monkeypatch):
    with pytest.raises(EdumathError, match="no problems"):
        read_problems(saved(""))
    with pytest.raises(EdumathError, match="Cannot read"):
        read_problems(tmp_path / "missing.jsonl")
    with pytest.raises(EdumathError, match="not a text file"):
        read_problems(saved("\x81\x8d\xff", "latin-1"))
    monkeypatch.setattr("worksheets.text_file.MAX_MEGABYTES", 1)
    with pytest.raises(EdumathError, match="over 1 MB"):
        read_problems(saved(" " * 1_000_001))


def test_a_planned_problem_whose_text_was_changed_is_no_longer_planned(tmp_path):
    request = Request(standards=("3.CE.1e",), interest="soccer", count=1, seed=1)
    (planned,) = (event for event in generate(request) if isinstance(event, Problem))
    changed = planned.model_copy(update={"question": f"Read carefully. {planned.question}"})
    path = tmp_path / "two.jsonl"
    path.write_text(f"{planned.model_dump_json()}\n{changed.model_dump_json()}", encoding="utf-8")
    assert [problem.writer for problem in read_problems(path)] == ["planned", "edited"]


def test_the_keys_notes_are_carried(saved):
    notes = {
        "also_accept": "Also accept seven.",
        "mistakes": [{"answer": "48", "cause": "subtracted"}],
        "key_figure": {"kind": "grid", "rows": [7]},
    }
    (problem,) = read_problems(saved(line_with(answer="7", **notes)))
    assert problem.model_dump(mode="json", include=set(notes)) == notes
    (edited,) = read_problems(saved(line_with(answer="7", plan={"identity": "other"}, **notes)))
    assert (edited.also_accept, edited.mistakes, edited.key_figure) == ("", (), None)


@pytest.mark.parametrize(
    "fields",
    [
        {"mistakes": "48"},
        {"mistakes": [{"answer": "48"}]},
        {"mistakes": [{"answer": "14/2 cups", "cause": "right after all"}]},
        {"key_figure": "a bar"},
        {"key_figure": {"kind": "grid", "rows": []}},
        {"key_figure": {"kind": "unknown"}},
    ],
)
def test_unsound_notes_are_dropped_and_the_problem_kept(saved, fields):
    (problem,) = read_problems(saved(line_with(answer="7 cups", **fields)))
    assert problem == PROBLEM.model_copy(update={"answer": "7 cups"})
