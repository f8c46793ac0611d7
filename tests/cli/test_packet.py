import pytest
from pypdf import PdfReader

ROSTER = "Name,Interests\nZoë Muñoz,Minecraft\nBen Cole,soccer\nCy Park,\n"


@pytest.fixture
def packet(edumath, tmp_path):
    (tmp_path / "4B.csv").write_text(ROSTER, encoding="utf-8")
    usual = ["--roster", "4B.csv", "--standard", "4.CE.2h", "--model", "none", "--no-filter", "--seed", 1]
    return lambda *more: edumath("packet", *usual, *more)


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_a_roster_becomes_named_sheets_and_one_key_and_no_child_is_stored(packet, tmp_path, home):
    outcome = packet("-n", 2, "--hero", "-o", "p.pdf", "--key", "k.pdf")
    assert outcome.out == "Saved 3 sheets of 2 problems in p.pdf, and the answer key in k.pdf.\n"
    assert "everyday stories" in outcome.err
    zoe, back, ben, _, cy = pages(tmp_path / "p.pdf")
    assert ("Zoë Muñoz" in zoe, "Minecraft" in zoe, back, "Cy Park" in cy) == (True, True, "", True)
    assert "soccer" in ben
    assert zoe.count("Zoë") > 1
    (key,) = pages(tmp_path / "k.pdf")
    assert "Zoë Muñoz, Ben Cole, Cy Park" in key
    assert key.split("Code ")[1][:4] == zoe.split("Code ")[1][:4]
    assert not any(b"Cole" in path.read_bytes() for path in home.rglob("*") if path.is_file())
    packet("-n", 2, "--hero", "-o", "again.pdf")
    assert pages(tmp_path / "again.pdf") == pages(tmp_path / "p.pdf")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-o", "p.docx"], "must end in .pdf"),
        (["-o", "p.pdf", "--key", "p.pdf"], "different names"),
        (["-o", "p.pdf", "-n", 31], "1 to 30"),
        (["-o", "p.pdf", "--roster", "missing.csv"], "Cannot read"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(packet, tmp_path, options, cause):
    assert cause in packet(*options).refusal
    assert not list(tmp_path.glob("p.*"))
