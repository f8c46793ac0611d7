"""The commands that write no problems."""

import pytest
from pypdf import PdfReader


def test_with_no_command_the_app_is_served(edumath, monkeypatch):
    calls = []
    monkeypatch.setattr("edumath_ui.server.serve", lambda **options: calls.append(options))
    edumath()
    edumath("--port", 8123, "--no-browser")
    assert calls == [
        {"port": None, "open_browser": True, "listen": None},
        {"port": 8123, "open_browser": False, "listen": None},
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("print", "invalid choice"),
        ("favorites", "add,list"),
        ("--port 70000", "65535"),
        ("favorites list --search caf\udce9", "cannot be read"),
        ("standards --grade 9", "not 9"),
        ("check missing.jsonl", "Cannot read missing.jsonl"),
        ("models download gpt", "no model"),
        ("models import missing.gguf", "missing.gguf"),
        ("generate --interest cats", "--standard"),
        ("generate --interest cats --standard 4.4", "4.CE"),
        ("generate --interest cats --standard 4.CE.2k -n 0", "1 to 200"),
        ("generate --interest cats --standard 4.CE.2k --model gpt", "no model"),
        ("generate --interest cats --standard 4.CE.2k --writer open", "needs a model"),
    ],
    ids=ascii,
)
def test_a_refusal_is_one_message(edumath, arguments, message):
    assert message in edumath(*arguments.split()).refusal


def test_standards(edumath):
    records = edumath("standards", "--grade", 4, "--json").records
    assert {tuple(record) for record in records} == {("code", "grade", "title", "limits", "ccss")}
    assert {record["grade"] for record in records} == {4}
    assert f"{records[0]['code']}   {records[0]['title']}" in edumath("standards").out


def test_check_answers_every_line_alone(edumath, jsonl, vans):
    wrong = vans | {"solution": vans["solution"].replace("R1", "R2")}
    file = jsonl(vans, wrong, "", "{oops", vans | {"standards": ["4.4"]}, vans | {"standards": []}, vans)
    records = edumath("check", file, "--no-filter", "--json").records
    assert [record["line"] for record in records] == [1, 2, 4, 5, 6, 7]
    assert [record["passed"] for record in records] == [True, False, False, False, False, True]
    assert [record["failures"][0]["check"] for record in records[1:5]] == [
        "arithmetic",
        "format",
        "standard",
        "format",
    ]
    assert {record["score"] for record in records} == {None}
    readable = edumath("check", file, "--no-filter").out
    assert "Line 2: FAILED" in readable
    assert readable.endswith("2 of 6 problems passed.\n")


def test_check_goes_on_unscored_when_the_filter_cannot_be_had(edumath, jsonl, vans):
    outcome = edumath("check", jsonl(vans), "--json")
    assert [(record["passed"], record["score"]) for record in outcome.records] == [(True, None)]
    assert "Downloading the quality filter" in outcome.err
    assert "no scores" in outcome.err


def test_worksheet_prints_the_text_as_given(edumath, jsonl, vans, tmp_path):
    file = jsonl(vans | {"question": "How many 🦎?", "solution": "2 + 2 = 5"})
    outcome = edumath(
        "worksheet", file, "-o", "sheet.pdf", "--key", "key.pdf", "--title", "Friday", "--paper", "A4"
    )
    assert outcome.status == 0
    assert "🦎" in outcome.err
    (sheet,), (key,) = (PdfReader(tmp_path / name).pages for name in ("sheet.pdf", "key.pdf"))
    assert round(sheet.mediabox.width) == 595
    assert "Friday" in sheet.extract_text()
    assert "2 + 2 = 5" in key.extract_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("worksheet bad.jsonl -o out.pdf", "line 2"),
        ("worksheet good.pdf -o out.png", "must end in .pdf"),
        ("worksheet good.pdf -o ./good.pdf", "holds the problems"),
        ("worksheet good.pdf -o out.pdf --key good.pdf", "holds the problems"),
        ("favorites add bad.jsonl", "line 2"),
    ],
)
def test_a_refused_file_changes_nothing(edumath, jsonl, vans, tmp_path, arguments, message):
    jsonl(vans, "{oops", name="bad.jsonl")
    jsonl(vans, name="good.pdf")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert message in edumath(*arguments.split()).refusal
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_favorites_come_back_once_each_and_in_order(edumath, jsonl, vans):
    other = vans | {"question": "Pokémon \x1b[2J?", "figure": {"kind": "money", "cents": [25]}}
    file = jsonl(vans, other, vans)
    assert edumath("favorites", "add", file, "--json").records == [{"added": 2, "already_saved": 1}]
    assert "Saved 0 new favorites" in edumath("favorites", "add", file).out
    listed = edumath("favorites", "list", "--json")
    assert listed.out.isascii()
    assert [record["question"] for record in listed.records] == [vans["question"], other["question"]]
    readable = edumath("favorites", "list", "--search", "pokemon").out
    assert readable.startswith("1.  Pokémon [2J?\n    [Figure: Money: 1 quarter.]")


def test_a_favorite_edited_in_a_file_does_not_keep_its_old_promise(edumath, jsonl, vans):
    stale = {"writer": "planned", "checks": [{"check": "arithmetic", "status": "pass", "reason": "Right."}]}
    edumath("favorites", "add", jsonl(vans | stale | {"solution": "43 ÷ 6 = 9"}))
    assert "Failed a check" in edumath("favorites", "list").out


def test_an_imported_model_is_listed(small_model_path, edumath, tmp_path):
    (tmp_path / "Ours.gguf").write_bytes(small_model_path.read_bytes())
    assert "--model ours" in edumath("models", "import", "Ours.gguf").out
    installed = {
        record["name"]: record["installed"] for record in edumath("models", "list", "--json").records
    }
    assert (installed["ours"], installed["smollm2-1.7b"]) == (True, False)
    assert "ours: imported" in edumath("models", "list").out


def test_download_with_no_name_gets_the_default_model_and_the_filter(edumath, monkeypatch):
    def download(name, on_progress):
        for step in range(1001):
            on_progress(f"Downloading {name}: {step} MB", step / 1000)

    monkeypatch.setattr("worksheets.models.install", download)
    monkeypatch.setattr("worksheets.scoring.install_filter", download)
    outcome = edumath("models", "download")
    assert outcome.status == 0
    assert outcome.err.count("Downloading smollm2-1.7b") == outcome.err.count("Downloading modernbert") == 11
