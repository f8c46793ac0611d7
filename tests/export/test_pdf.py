import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.export.samples import pages, placed, texts
from worksheets.errors import EdumathError
from worksheets.export import key_pdf, save_worksheet, sheet_pdf
from worksheets.problem import CheckResult, Problem
from worksheets.sheet import Worksheet

TRICKY = "Nguyễn has $4.50 & spends $1.25; is x<y when 3*4*5 ≠ 2? <b>AT&T</b>"
VANS = Problem(
    standards=("4.CE.2k",),
    question="50 children ride in vans that hold 8 each. How many vans are needed?",
    solution="50 ÷ 8 = 6 R2\nThe 2 left need a van too.\nThe final answer is 7 vans.",
    answer="7 vans",
)
BOTH = pytest.mark.parametrize("write", [sheet_pdf, key_pdf])


def sheet_of(*questions, **options):
    return Worksheet(
        problems=tuple(VANS.model_copy(update={"question": each}) for each in questions), **options
    )


def test_the_sheet_has_what_a_child_needs_and_no_answers():
    (text,) = texts(sheet_pdf(Worksheet(problems=(VANS,), title="Field Trip")))
    for expected in ("Name", "Date", "Field Trip", VANS.question, "Answer", "Page 1 of 1"):
        assert expected in text
    assert "7 vans" not in text
    assert "4.CE" not in text


def test_the_key_has_the_answer_steps_and_standard():
    other = Problem(standards=("CCSS 4.OA.3",), question="How many?", solution="The final answer is 9 cats.")
    (text,) = texts(key_pdf(Worksheet(problems=(VANS, other))))
    for expected in ("Answer Key", "1 7 vans", "50 ÷ 8 = 6 R2", "SOL 4.CE.2k: ", "2 9 cats", "CCSS 4.OA.3"):
        assert expected in text


def test_the_key_warns_of_a_failed_check():
    failed = CheckResult(check="arithmetic", status="fail", reason="6 + 1 is 7, not 8.")
    document = key_pdf(Worksheet(problems=(VANS, VANS.model_copy(update={"checks": (failed,)}))))
    assert document.warnings == ("Problem 2 did not pass a check: 6 + 1 is 7, not 8.",)


@BOTH
def test_text_stays_text(write):
    document = write(sheet_of(TRICKY, "Nguye\u0302\u0303n's (turn) \\", title="<i>Q&A"))
    (text,) = texts(document)
    assert TRICKY in text
    assert "Nguyễn's (turn) \\" in text
    assert "<i>Q&A" in text
    assert document.warnings == ()


@BOTH
def test_every_font_is_embedded(write):
    problem = VANS.model_copy(update={"figure": {"kind": "money", "cents": [500, 25]}})
    (page,) = pages(write(Worksheet(problems=(problem,))))
    assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())
    assert "25¢" in page.extract_text()


def test_a_character_that_no_font_has_gets_a_warning_and_no_box():
    document = sheet_pdf(sheet_of("A ★ for Ana", "An 🦎 for 李"))
    (warning,) = document.warnings
    assert warning.startswith("Problem 2")
    assert warning.endswith("🦎 李")
    assert "A ★ for Ana" in texts(document)[0]
    assert "2 An for Answer" in texts(document)[0]


def test_a_fraction_is_stacked():
    (page,) = pages(sheet_pdf(sheet_of("Ana eats 3/8 today.")))
    where = {text: (x, y) for text, x, y, _ in placed(page)}
    assert where["3"][1] > where["Ana eats"][1] > where["8"][1]
    assert where["3"][0] == pytest.approx(where["8"][0])


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595, 842))])
@BOTH
def test_no_problem_splits_or_leaves_the_page(write, paper, size):
    questions = [f"start{n}x {'Some words go here. ' * (n * 7 % 90)} end{n}x" for n in range(30)]
    document = write(sheet_of(*questions, paper=paper))
    assert document.warnings == ()
    seen = []
    for number, (page, text) in enumerate(zip(pages(document), texts(document), strict=True), 1):
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size
        assert f"Page {number} of {document.pages}" in text
        starts = re.findall(r"start(\d+)x", text)
        assert starts == re.findall(r"end(\d+)x", text)
        assert len(starts) == text.count("Answer" if write is sheet_pdf else "SOL")
        assert all(y > 56 or "Page" in words or "Word Problems" in words for words, _, y, _ in placed(page))
        seen += starts
    assert seen == [str(n) for n in range(30)]


def test_a_long_problem_is_set_smaller_and_a_longer_one_runs_on():
    long, longer = sheet_pdf(sheet_of("word " * 700)), sheet_pdf(sheet_of("word " * 3000 + "W" * 300))
    assert (long.pages, long.warnings) == (1, ())
    assert "too long" in longer.warnings[0]
    assert " ".join(texts(longer)).count("word") == 3000


@pytest.mark.parametrize(("questions", "message"), [((), "no problems"), (("a" * 20_001,), "20,000")])
def test_refusals(questions, message):
    with pytest.raises(EdumathError, match=message):
        sheet_pdf(sheet_of(*questions))


def test_a_reprint_is_the_same_file_even_from_many_threads():
    with ThreadPoolExecutor(4) as pool:
        assert len({document.data for document in pool.map(sheet_pdf, [sheet_of(TRICKY)] * 8)}) == 1


def test_saving_writes_both_files_and_warns_once(tmp_path):
    folder = tmp_path / "new"
    assert len(save_worksheet(sheet_of("🦎?"), folder / "a.PDF", folder / "key.pdf")) == 1
    assert sorted(path.name for path in folder.iterdir()) == ["a.PDF", "key.pdf"]


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("key.txt", "must end in .pdf"),
        ("A.pdf", "different names"),
        ("a.pdf/key.pdf", "Cannot save"),
        (".", "folder"),
    ],
)
def test_a_refused_key_leaves_the_old_sheet_alone(tmp_path, key, message):
    (tmp_path / "a.pdf").write_text("last week's")
    with pytest.raises(EdumathError, match=message):
        save_worksheet(sheet_of("How many?"), tmp_path / "a.pdf", tmp_path / key)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["last week's"]
