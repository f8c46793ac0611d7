import json

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.app.driver import printed, sum_problem
from worksheets.classes import Child, SchoolClass
from worksheets.library import Library

FIRST_NAMES = ["Abby", "Bao", "Cruz", "Dev", "Esme", "Finn", "Gus", "Hal", "Ines", "Jo", "Kai", "Lu", "Milo"]
NAMES = [f"{first} {last}" for last in ("Okafor", "Núñez") for first in FIRST_NAMES]


def row(teacher, name):
    return teacher.page.get_by_role("form", name=name, exact=True)


def press(teacher, name, within=None):
    (within or teacher.page).get_by_role("button", name=name, exact=True).click()


def choose_file(teacher, label, name, content):
    teacher.page.get_by_label(label).set_input_files({"name": name, "mimeType": "", "buffer": content})


def fetch(teacher, label):
    with teacher.page.expect_download() as waiting:
        press(teacher, label)
    return waiting.value.path()


def test_from_a_pasted_class_to_supports_and_taught_standards(arrive, library):
    teacher = arrive()
    teacher.open_tab("Class")
    assert "What animal do you love?" in printed(PdfReader(fetch(teacher, "Print an interest survey")))
    teacher.field("Type or paste").fill("\n".join([*NAMES, "<b>Mr. Aide</b>: coffee"]))
    press(teacher, "Preview")
    expect(teacher.text("27 students found")).to_be_visible()
    assert library.classes() == []
    teacher.page.get_by_label("<b>Mr. Aide</b>").uncheck()
    teacher.field("Name of the class").fill("Room 12")
    press(teacher, "Save the class")
    expect(teacher.text("Room 12 has 26 students")).to_be_visible()

    # Typed straight through, with no wait for each field to be saved.
    row(teacher, "Bao Okafor").get_by_label("Name").fill("Bao Oh")
    teacher.page.keyboard.press("Tab")
    teacher.page.keyboard.press("h")
    teacher.page.keyboard.press("Tab")
    teacher.page.keyboard.type("sharks, Dog Man", delay=40)
    row(teacher, "Cruz Okafor").get_by_label("Simple").check()
    row(teacher, "Cruz Okafor").get_by_label("Word bank").check()
    row(teacher, "Cruz Okafor").get_by_label("Print").select_option(label="Large, 18 pt")
    row(teacher, "Cruz Okafor").get_by_label("Math").select_option(label="Hard")
    press(teacher, "Move up", row(teacher, "Cruz Okafor"))
    row(teacher, "Abby Okafor").get_by_label("Name").fill(" ")
    teacher.page.keyboard.press("Enter")
    expect(teacher.text("cannot be empty")).to_be_visible()
    expect(row(teacher, "Abby Okafor").get_by_label("Name")).to_have_value("Abby Okafor")
    row(teacher, "Add a student").get_by_label("Name").fill("Zed Adams")
    teacher.page.keyboard.press("Enter")
    expect(teacher.button("27 students")).to_be_visible()

    press(teacher, "Standards taught")
    row(teacher, "Grade 4").get_by_text("Computation and estimation").click()
    row(teacher, "Grade 4").get_by_role("button", name="Check all").click()
    expect(teacher.page.get_by_label("4.CE.2j").filter(visible=True)).to_be_checked()
    row(teacher, "Grade 4").get_by_label("4.CE.2j").uncheck()
    press(teacher, "27 students")
    expect(row(teacher, "Zed Adams")).to_be_visible()

    (saved,) = library.classes()
    abby, cruz, bao = saved.children[:3]
    assert (abby.name, bao.name, bao.interests) == ("Abby Okafor", "Bao Oh", ("sharks", "Dog Man"))
    assert (cruz.reading, cruz.word_bank, cruz.print_size, cruz.difficulty) == ("easy", True, 18, "hard")
    assert (abby.pronoun, bao.pronoun) == (None, "he")
    assert "4.CE.2k" in saved.taught
    assert "4.CE.2j" not in saved.taught
    teacher.page.reload()
    teacher.open_tab("Class")
    press(teacher, "Sort by last name")
    expect(teacher.page.locator("form.pupil").first).to_have_attribute("aria-label", "Zed Adams")


def test_a_survey_is_merged_and_a_child_is_erased(arrive, library, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    children = [Child(name=name) for name in ("Katherine Wu", "Mia Tran", "Mia Turner", "Xiomara Quill")]
    library.save_class(SchoolClass(name="4B", children=tuple(children)))
    teacher = arrive()
    teacher.open_tab("Class")
    press(teacher, "Add a survey or list")
    choose_file(teacher, "Choose a file", "huge.csv", b"Al\n" * 2_000_000)
    expect(teacher.text("huge.csv is over 5 MB")).to_be_visible()
    survey = b"Timestamp,Name,Password,Q1\n1,Kate Wu,hunter2,zorbing\n2,Mia T,x,luge\n3,Ned Fry,y,kites"
    choose_file(teacher, "Choose a file", "survey.csv", survey)
    teacher.page.get_by_label("Q1").select_option(label="Interests")
    expect(teacher.page.locator(".answer").first).to_contain_text("luge")
    expect(teacher.text("No answer found from: Xiomara Quill")).to_be_visible()
    assert "hunter2" not in teacher.page.content()
    teacher.page.get_by_label("Who is Mia T?").select_option(label="Mia Turner")
    teacher.page.get_by_label("Who is Ned Fry?").select_option(label="Add as a new student")
    press(teacher, "Add to the class")
    expect(teacher.text("4B has 5 students")).to_be_visible()
    likes = [child.interests for child in library.classes()[0].children]
    assert likes == [("zorbing",), (), ("luge",), (), ("kites",)]

    (exports,) = tmp_path.glob("edumath-*")
    (exports / "waiting").mkdir()
    (exports / "waiting" / "packet.pdf").write_text("Xiomara Quill")
    press(teacher, "Delete", row(teacher, "Xiomara Quill"))
    press(teacher, "Delete for good")
    expect(teacher.button("4 students")).to_be_visible()
    everything = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"Turner" in everything
    assert not any(word in everything for word in (b"Xiomara", b"Quill", b"hunter2"))
    press(teacher, "Delete class")
    press(teacher, "Delete for good")
    expect(teacher.text("Add your class")).to_be_visible()


def test_backing_up_restoring_and_sharing(arrive, library, tmp_path):
    library.save_class(SchoolClass(name="4B", children=(Child(name="Ana Ruiz"),)))
    library.add_favorite(sum_problem(12, 30))
    teacher = arrive()
    teacher.open_tab("Advanced")
    backup = fetch(teacher, "Download a backup").read_bytes()

    teacher.open_tab("Favorites")
    expect(teacher.cards).to_have_count(1)
    shared = fetch(teacher, "Download to share").read_bytes()
    assert json.loads(shared)["question"].startswith("Riley has 12")
    choose_file(teacher, "Add a colleague's file", "notes.txt", b"Dear Pat")
    expect(teacher.text("Nothing was added")).to_contain_text("notes.txt, line 1")
    choose_file(teacher, "Add a colleague's file", "hers.jsonl", shared)
    expect(teacher.cards).to_have_count(2)

    teacher.open_tab("Advanced")
    choose_file(teacher, "Restore a backup", "cut.edumath", backup[:-99])
    expect(teacher.text("is damaged")).to_be_visible()
    choose_file(teacher, "Restore a backup", "mine.edumath", backup)
    expect(teacher.text("holds 1 class (1 student), 1 favorite and")).to_be_visible()
    assert Library().count_favorites() == 2
    press(teacher, "Replace")
    expect(teacher.text("Restored 1 class")).to_be_visible()
    assert Library().count_favorites() == 1
    press(teacher, "Undo")
    expect(teacher.text("what you had before: 1 class (1 student), 2 favorites")).to_be_visible()
