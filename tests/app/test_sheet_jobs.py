"""A teacher's week on the Worksheet tab, in a browser and with no model."""

import re
from zipfile import ZipFile

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.app.driver import printed
from worksheets.classes import Child, SchoolClass
from worksheets.lessons.author import Author
from worksheets.stories.retelling import details, fingerprint


def products(count):
    author = Author(seed=3)
    return [author.write(["4.CE.2h"], "", situations=["pack-total"]) for _ in range(count)]


def fetch(teacher, name):
    with teacher.page.expect_download() as waiting:
        teacher.page.get_by_role("button", name=name, exact=True).click()
    return waiting.value.path()


def rows_of(teacher):
    return teacher.page.locator(".sheet-row")


def test_a_card_is_changed_redone_undone_and_survives_a_reload(arrive, library, monkeypatch):
    # A story that counts miles would have no thing to change.
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    teacher = arrive()
    teacher.field("Find a standard").fill("4.NF.B.3")
    expect(teacher.text("by our own pairing: 4.NF.3")).to_be_visible()
    expect(teacher.radio("4")).to_be_checked()
    teacher.field("Find a standard").fill("4.CE.2j")
    expect(teacher.page.locator(".limit:visible")).to_contain_text("4.CE.2j:")
    teacher.write("soccer", count=1)
    (first,), question = teacher.questions(), teacher.cards.locator(".question")
    teacher.cards.locator("summary").first.click()
    expect(teacher.text("Watch for")).to_be_visible()
    teacher.button("Add to worksheet").click()
    teacher.button("Replace").click()
    expect(question).not_to_have_text(first)
    teacher.button("Edit").click()
    teacher.field("Thing").fill("pinecones")
    teacher.page.keyboard.press("Enter")
    expect(teacher.cards.locator(".promise")).to_have_text("Key computed")
    assert "pinecone" in library.current_worksheet().problems[0].question

    teacher.page.reload()
    expect(question).to_contain_text("pinecone")
    teacher.button("Undo").click()
    expect(question).not_to_contain_text("pinecone")
    teacher.button("Undo").click()
    expect(question).to_have_text(first)
    assert [each.question for each in library.current_worksheet().problems] == [first]


def test_one_problem_of_a_quiz_is_fixed_and_the_quiz_is_exported_and_reprinted(arrive, library):
    problems = products(2)
    library.add_to_worksheet(*problems)
    teacher = arrive()
    rows, labelled = rows_of(teacher), teacher.page.get_by_label
    teacher.open_tab("Worksheet")
    labelled("Forms A and B").check()
    expect(rows.locator(".row-twin")).to_have_count(2)
    twins = library.current_worksheet().form_b

    one, other = [each for each in details(problems[1]) if each.key.startswith("number_")]
    rows.nth(1).get_by_role("button", name="Edit").click()
    rows.locator(f"[name={one.key}]").fill("lots")
    teacher.page.keyboard.press("Enter")
    expect(rows.get_by_role("alert")).to_contain_text("type a whole number")
    rows.locator(f"[name={one.key}]").fill("12")
    rows.locator(f"[name={other.key}]").fill("13")
    teacher.button("Save and update the key").click()
    expect(rows.nth(1)).to_contain_text("Answer: 156")
    teacher.button("Move problem 2 up").click()
    expect(rows.first).to_contain_text("Answer: 156")
    rows.nth(1).get_by_role("button", name="Replace").click()
    for done in ("Problem 2 was replaced.", "Problem 2 was moved up.", "Problem 2 was changed"):
        expect(teacher.text(done)).to_be_visible()
        teacher.button("Undo").click()
    expect(teacher.text("Form B was added.")).to_be_visible()
    sheet = library.current_worksheet()
    assert (list(sheet.problems), sheet.form_b) == (problems, twins)

    codes = teacher.page.locator(".codes strong")
    plain_code = codes.first.inner_text()
    labelled("Multiple choice").check()
    expect(codes.first).not_to_have_text(plain_code)
    labelled("Large print").check()
    expect(labelled("Print size", exact=True).filter(visible=True)).to_have_value("18")
    quiz = fetch(teacher, "Download worksheet")
    key = printed(teacher.download("answer key")[1])
    assert all(code in key and code in printed(PdfReader(quiz)) for code in codes.all_inner_texts())
    assert "imsmanifest.xml" in ZipFile(fetch(teacher, "Canvas")).namelist()
    assert problems[0].answer in fetch(teacher, "Blooket").read_text(encoding="utf-8")
    expect(teacher.page.locator("#outcome")).to_contain_text(re.compile("form A", re.IGNORECASE))
    assert "word/document.xml" in ZipFile(fetch(teacher, "Word")).namelist()

    teacher.button("Delete").click()
    expect(rows).to_have_count(0)
    teacher.button("Undo").click()
    expect(rows).to_have_count(2)
    assert fetch(teacher, "Download worksheet").read_bytes() == quiz.read_bytes()


def test_an_exit_ticket_is_projected_and_retaught(arrive, library):
    first, second = products(2)
    library.add_to_worksheet(first, second)
    teacher = arrive()
    keys, slide = teacher.page.keyboard, teacher.page.locator(".slide:visible")
    teacher.open_tab("Worksheet")
    teacher.button("Exit ticket").click()
    assert printed(teacher.download("worksheet")[1]).count(first.question) == 2

    teacher.button("Projector").click()
    expect(slide.locator(".question")).to_have_text(first.question)
    expect(slide.locator(".figure:visible")).to_have_count(0)
    steps = first.solution.splitlines()
    for shown in range(len(steps)):
        expect(slide.locator(".step:visible")).to_have_text(steps[:shown])
        keys.press("PageDown")
    expect(slide.locator(".step").last).to_be_in_viewport(ratio=1)
    expect(slide.locator(".figure:visible")).to_have_count(1)
    keys.press("Space")
    expect(slide.locator(".question")).to_have_text(second.question)
    keys.press("f")
    teacher.page.wait_for_function("document.fullscreenElement !== null")
    teacher.button("Close").click()
    expect(slide).to_have_count(0)

    teacher.button("Make reteach problems").click()
    expect(rows_of(teacher)).to_have_count(6)
    expect(teacher.text("missed number 2 on the ticket: problems 4 to 6")).to_be_visible()
    assert (first, second) in [sheet.problems for sheet in library.worksheets()]


def test_a_spiral_week_mixed_operations_and_a_tutors_sheet_are_written(arrive, library):
    room = SchoolClass(name="Room 4", children=(Child(name="Ana Ruiz", interests=("cats",)),))
    room = library.save_class(room)
    teacher = arrive()
    rows, form = rows_of(teacher), teacher.page.locator(".maker")
    teacher.open_tab("Worksheet")
    teacher.button("Spiral review").click()
    form.get_by_label("Problems a day").select_option("6")
    teacher.button("Write the week").click()
    expect(form.get_by_role("alert")).to_contain_text("Standards taught")
    library.set_taught(room.id, ["4.CE.1d", "4.CE.2k"])
    teacher.button("Write the week").click()
    teacher.button("Thursday").click()
    expect(teacher.field("Title")).to_have_value("Thursday Review")
    week = [each for day in library.week_of(library.current_worksheet()) for each in day.problems]
    assert len(week) == 24
    assert week[0].answer in printed(PdfReader(fetch(teacher, "The week's keys")))
    assert library.given_before(room.id) == set()
    whole, short = (
        printed(PdfReader(fetch(teacher, name))) for name in ("Download the week", "Five-problem version")
    )
    assert [sum(each.question in text for each in week) for text in (whole, short)] == [24, 20]
    assert library.given_before(room.id) == set(map(fingerprint, week))

    teacher.button("Mixed operations").click()
    teacher.button("Write the sheet").click()
    expect(rows).to_have_count(8)
    expect(teacher.page.get_by_label("Estimate line").filter(visible=True)).to_be_checked()

    teacher.button("Tutor one student").click()
    form.locator("[name=child]").select_option("")
    teacher.field("Student's name").fill("Omar")
    teacher.field("Stories about").fill("soccer")
    form.locator("[name=standard]").select_option("4.CE.1d")
    teacher.button("Write the sheet").click()
    expect(rows.first).to_contain_text("Worked example")
    rows.nth(1).get_by_role("button", name="A grade lower").click()
    expect(rows.nth(1)).to_contain_text("3.CE.1e")
    rows.nth(1).get_by_role("button", name="Another like this").click()
    expect(rows).to_have_count(7)
    text = printed(teacher.download("worksheet")[1])
    assert "For the family" in text
    assert not re.search(r"Grade \d|\.CE\.", text)
    pupils = next(each for each in library.classes() if each.name == "Tutoring")
    assert len(library.given_before(pupils.id, pupils.children[0].id)) == 7
