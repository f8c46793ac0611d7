from zipfile import ZipFile

from pypdf import PdfReader

from tests.export.samples import story


def test_the_extension_picks_the_format(edumath, jsonl, tmp_path):
    file = jsonl(story().model_dump())
    for name in ("a.docx", "a.ZIP", "a.csv"):
        assert edumath("worksheet", file, "-o", name, "--key", "key.docx").status == 0
    assert "word/document.xml" in ZipFile(tmp_path / "a.docx").namelist()
    assert b"262 passes" in ZipFile(tmp_path / "key.docx").read("word/document.xml")
    assert "imsmanifest.xml" in ZipFile(tmp_path / "a.ZIP").namelist()
    assert "262 passes" in (tmp_path / "a.csv").read_text()
    assert edumath("worksheet", file, "-o", "b.pdf", "--key", "key.csv").status != 0


def test_the_options_reach_the_page(edumath, jsonl, tmp_path):
    file, retake = jsonl(story().model_dump()), jsonl(story(500).model_dump(), name="b.jsonl")
    options = (
        "--kind exit-ticket --multiple-choice --estimate-line --show-standard --word-bank --print-size 12"
    )
    assert edumath("worksheet", file, "-o", "a.pdf", "--form-b", retake, *options.split()).status == 0
    (page,) = PdfReader(tmp_path / "a.pdf").pages
    for expected in ("Form A", "Form B", "386 passes", "Estimate first", "SOL 3.CE.1e"):
        assert expected in page.extract_text()
