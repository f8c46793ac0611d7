from pypdf import PdfReader

from worksheets.library import Library
from worksheets.request import Notice, Request

GENERATE = ("generate", "--standard", "4.CE.2k", "--interest", "soccer", "--no-filter")
FIELDS = {
    "standards",
    "grade",
    "interest",
    "question",
    "solution",
    "answer",
    "writer",
    "model",
    "seed",
    "score",
    "figure",
}


def test_from_a_standard_to_a_printed_sheet_with_no_model(edumath, jsonl, tmp_path):
    outcome = edumath(*GENERATE, "-n", 4, "--seed", 1, "--json")
    assert "edumath models download" in outcome.err
    assert len(outcome.records) == 4
    assert all(set(record) >= FIELDS and record["model"] is None for record in outcome.records)
    again = edumath(*GENERATE, "-n", 4, "--seed", 1, "--json", "--model", "none")
    assert again.out == outcome.out
    assert "edumath models download" not in again.err

    file = jsonl(*outcome.records)
    assert [record["passed"] for record in edumath("check", file, "--no-filter", "--json").records] == [
        True
    ] * 4
    assert edumath("worksheet", file, "-o", "sheet.pdf", "--key", "key.pdf").status == 0
    key = " ".join(page.extract_text() for page in PdfReader(tmp_path / "key.pdf").pages)
    assert all(record["answer"] in " ".join(key.split()) for record in outcome.records)
    edumath("favorites", "add", file)
    assert edumath("favorites", "list", "--json").records == outcome.records


def test_readable_output(edumath):
    out = edumath(*GENERATE, "-n", 2).out
    assert out.startswith("1.  ")
    assert out.count("Key computed") == 2


def test_a_real_model_is_used_and_what_it_said_is_kept(small_model_path, edumath):
    outcome = edumath(
        *GENERATE,
        "--interest",
        "glass frogs of Peru",
        "-n",
        1,
        "--seed",
        1,
        "--model",
        small_model_path,
        "--json",
    )
    assert len(outcome.records) == 1
    assert Library().interest_keys()


def test_every_option_reaches_the_writer_and_no_problems_is_a_failure(edumath, monkeypatch):
    requests = []

    def write_nothing(request, **_):
        requests.append(request)
        yield Notice("None passed.")

    monkeypatch.setattr("worksheets.generation.generate", write_nothing)
    options = "--standard 4.CE.1d -n 3 --seed 5 --difficulty hard --regrouping with --reading easy"
    outcome = edumath(*GENERATE, *options.split(), "--spare-number", "--wish", "rhyme", "--no-themes")
    assert (outcome.status, outcome.out) == (1, "")
    assert "None passed." in outcome.err
    assert requests == [
        Request(
            standards=("4.CE.2k", "4.CE.1d"),
            interest="soccer",
            count=3,
            seed=5,
            difficulty="hard",
            regrouping="with",
            reading="easy",
            spare_number=True,
            wish="rhyme",
            use_themes=False,
        )
    ]


def test_a_damaged_library_does_not_stop_the_writing(edumath, home):
    home.mkdir()
    (home / "library.sqlite3").write_text("not a database" * 100)
    outcome = edumath(*GENERATE, "-n", 1, "--json")
    assert len(outcome.records) == 1
    assert "damaged" in outcome.err
