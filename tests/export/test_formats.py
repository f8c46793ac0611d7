import csv
import re
from io import BytesIO, StringIO
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import docx
import pytest
from PIL import Image

from tests.export.samples import GRID, printed, problem, sheet, story
from worksheets.errors import EdumathError
from worksheets.export import blooket_csv, canvas_zip, key_docx, sheet_docx, sheet_pdf
from worksheets.figures import describe

TRICKY = 'Nguyễn asks, "Is x<y & 3 > 2?" <b>]]></b> ' + "It goes on. " * 60 + "How many?"
AREA = problem("What is the area?", "13 square feet", ["16 square feet"], figure=GRID)


def word_text(document):
    return "\n".join(each.text for each in docx.Document(BytesIO(document.data)).paragraphs)


def quiz_items(document):
    archive = ZipFile(BytesIO(document.data))
    listed = fromstring(archive.read("imsmanifest.xml")).findall(".//{*}resource[@type='imsqti_xmlv1p2']")
    return [
        item for each in listed for item in fromstring(archive.read(each.get("href"))).findall(".//{*}item")
    ]


def marking(item):
    """The type of question, and the replies that score."""
    labels = {
        each.get("ident"): each.findtext(".//{*}mattext") for each in item.findall(".//{*}render_choice/*")
    }
    scoring = item.findall(".//{*}respcondition")[-1]
    accepted = [labels.get(each.text, each.text) for each in scoring.findall(".//{*}varequal")]
    assert scoring.findtext("{*}setvar") == ("100" if accepted else None)
    return item.findtext(".//{*}fieldentry").removesuffix("_question"), accepted


def game_rows(document):
    return list(csv.reader(StringIO(document.data.decode(), newline="")))


def test_word_has_the_text_the_figure_and_its_description():
    both = sheet(problem(TRICKY + "\x00\x0b\uffff"), AREA, story(), word_bank=True)
    page, key = sheet_docx(both), key_docx(both)
    assert all(TRICKY in word_text(each) for each in (page, key))
    assert "area: the flat space" in word_text(page)
    assert "262" not in word_text(page)
    assert "3.\t262 passes" in word_text(key)
    assert "Watch for 386: slip 1" in word_text(key)
    (code,) = set(re.findall(r"Code \w+", printed(sheet_pdf(both))))
    for document in (page, key):
        file = docx.Document(BytesIO(document.data))
        assert [shape._inline.docPr.get("descr") for shape in file.inline_shapes] == [describe(GRID)]
        assert code in file.sections[0].footer.paragraphs[0].text
    archive = ZipFile(BytesIO(page.data))
    (png,) = (name for name in archive.namelist() if name.endswith(".png"))
    assert Image.open(archive.open(png)).convert("L").getextrema() == (0, 255)


def test_word_follows_the_options():
    quiz = sheet(story(), form_b=[story(500)], multiple_choice=True, print_size=18)
    for answer in ("262 passes", "438 passes"):
        (choice,) = re.findall(rf"[A-D]\.  {answer}", word_text(sheet_docx(quiz)))
        assert choice in word_text(key_docx(quiz))
    assert docx.Document(BytesIO(sheet_docx(quiz).data)).styles["Normal"].font.size.pt == 18
    (table,) = docx.Document(BytesIO(sheet_docx(sheet(story(), kind="exit-ticket")).data)).tables
    assert [story().question in row.cells[0].text for row in table.rows] == [True, True]
    child, family = word_text(sheet_docx(sheet(story(), story(500), kind="tutor"))).split("For the family")
    assert ("= 262" in child, "= 438" in child, "= 438" in family) == (True, False, True)


def test_the_canvas_package_lists_all_its_files():
    document = canvas_zip(sheet(AREA, problem(TRICKY), form_b=[AREA, story()], title="Q&A <1>"))
    archive = ZipFile(BytesIO(document.data))
    manifest = fromstring(archive.read("imsmanifest.xml"))
    listed = [each.get("href") for each in manifest.findall(".//{*}file")]
    assert sorted([*listed, "imsmanifest.xml"]) == sorted(archive.namelist())
    assert all(b"<ns0:" not in archive.read(name) for name in archive.namelist())
    settings = [fromstring(archive.read(name)) for name in listed if name.endswith("assessment_meta.xml")]
    assert [each.findtext("{*}title") for each in settings] == ["Q&A <1> · Form A", "Q&A <1> · Form B"]
    items = quiz_items(document)
    assert len({item.get("ident") for item in items}) == 4
    area, tricky, *_ = (item.findtext("{*}presentation/{*}material/{*}mattext") for item in items)
    picture = re.search(r'src="%24IMS-CC-FILEBASE%24/(.*?)" alt="(.*?)"', area)
    assert (picture[1] in listed, picture[2]) == (True, describe(GRID))
    assert fromstring(f"<div>{tricky}</div>")[0].text == TRICKY


@pytest.mark.parametrize(
    ("answer", "fields", "expected"),
    [
        ("1,250 fans", {"wrong": ["1,350 fans"]}, ("numerical", ["1250"])),
        ("$4.50", {}, ("numerical", ["4.5"])),
        ("0.00005", {}, ("essay", [])),
        ("3:45 p.m.", {"wrong": ["4:45 p.m."]}, ("multiple_choice", ["3:45 p.m."])),
        ("3:45 p.m.", {}, ("short_answer", ["3:45 p.m.", "3:45 pm", "3:45pm"])),
        ("1 2/4 cups", {}, ("short_answer", ["1 2/4 cups", "1 2/4", "1 1/2", "3/2"])),
        ("1 hour 30 minutes", {}, ("essay", [])),
        ("6 squares", {}, ("essay", [])),
        ("24 R1", {}, ("essay", [])),
        ("700 fans", {"also_accept": "Also accept 720."}, ("essay", [])),
        ("3 meters", {"wrong": ["3 kilometers"]}, ("multiple_choice", ["3 meters"])),
        ("<", {"wrong": [">", "="]}, ("multiple_choice", ["<"])),
    ],
)
def test_how_canvas_marks_an_answer(answer, fields, expected):
    document = canvas_zip(sheet(problem("How many fans?", answer, **fields)))
    assert [marking(item) for item in quiz_items(document)] == [expected]
    assert bool(document.warnings) == (expected[0] in ("essay", "short_answer"))


def test_canvas_gets_choices_when_asked_and_never_a_question_that_it_would_cut():
    (item,) = quiz_items(canvas_zip(sheet(story(), multiple_choice=True)))
    assert marking(item) == ("multiple_choice", ["262 passes"])
    with pytest.raises(EdumathError, match="Problem 1 is too long for Canvas"):
        canvas_zip(sheet(problem("word " * 3500)))


def test_the_game_follows_blookets_template():
    problems = [story(), problem(TRICKY), problem("Which angle?", "acute"), AREA]
    document = blooket_csv(sheet(*problems))
    title, header, *rows = game_rows(document)
    assert (title[0], header[:3]) == ("Blooket\nImport Template", ["Question #", "Question Text", "Answer 1"])
    assert {len(row) for row in (title, header, *rows)} == {8}
    assert [row[0] for row in rows] == ["1", "2", "3"]
    assert [row[1 + int(row[7])] for row in rows] == ["262 passes", "7 vans", "13 square feet"]
    assert all(0 < int(row[6]) <= 300 for row in rows)
    assert rows[1][1] == TRICKY
    assert describe(GRID) in rows[2][1]
    assert [warning[:21] for warning in document.warnings] == [
        "Problem 3 is left out",
        "Problem 4 has its pic",
    ]
    with pytest.raises(EdumathError, match="needs wrong answers"):
        blooket_csv(sheet(problems[2]))


def test_no_cell_is_a_formula():
    (row,) = game_rows(blooket_csv(sheet(problem("\t=SUM(A1) is it?", "=", ["+4", "-4", "@x"]))))[2:]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row)
    assert sorted(cell[1:] for cell in row[1:6]) == ["+4", "-4", "=", "=SUM(A1) is it?", "@x"]


@pytest.mark.parametrize("write", [sheet_docx, key_docx, canvas_zip])
def test_an_export_repeats_and_has_no_date(write):
    data = write(sheet(AREA)).data
    assert write(sheet(AREA)).data == data
    assert {entry.date_time[0] for entry in ZipFile(BytesIO(data)).infolist()} == {1980}
