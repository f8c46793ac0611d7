"""Favorites, the worksheet and the check box, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.app.driver import AWKWARD, printed, sum_problem
from worksheets.problem import Problem


def test_favorites_are_searched_removed_restored_and_edited(arrive, library):
    soccer, chess, big = (
        sum_problem(120, 35),
        sum_problem(214, 48, "chess"),
        sum_problem(5200, 3100, code="4.CE.1d"),
    )
    library.add_favorites([soccer, chess, big])
    library.add_to_worksheet(chess)
    teacher = arrive()
    questions, keys = teacher.cards.locator(".question"), teacher.page.keyboard
    teacher.open_tab("Favorites")
    expect(teacher.cards).to_have_count(3)
    teacher.select("With standard", "3.CE.1e")
    expect(questions).to_have_text([chess.question, soccer.question])
    teacher.select("With interest", "chess")
    expect(questions).to_have_text([chess.question])
    teacher.field("Search favorites").fill("zebra")
    expect(teacher.text("No favorite matches")).to_be_visible()
    teacher.field("Search favorites").fill("214")

    teacher.cards.get_by_role("button", name="Favorite").press("Enter")
    expect(teacher.focused).to_have_text("Undo")
    assert library.count_favorites() == 2
    keys.press("Enter")
    expect(teacher.focused).to_have_text("Favorite")
    assert library.count_favorites() == 3

    teacher.button("Edit").press("Enter")
    expect(teacher.field("Question")).to_be_focused()
    question, wrong = chess.question.replace("48", "59"), "214 + 59 = 263\nThe final answer is 263 cards."
    teacher.field("Question").fill(question)
    teacher.field("Solution").fill(wrong)
    teacher.button("Check and save").press("Enter")
    expect(teacher.cards.get_by_role("alert")).to_contain_text("273")
    expect(teacher.field("Question")).to_have_value(question)
    expect(teacher.field("Solution")).to_have_value(wrong)
    expect(teacher.button("Save it anyway")).to_have_count(0)
    assert library.current_worksheet().problems == (chess,)

    teacher.field("Solution").fill(wrong.replace("263", "273"))
    teacher.button("Check and save").press("Enter")
    expect(questions).to_have_text([question])
    expect(teacher.focused).to_have_text("Edit")
    expect(teacher.cards.locator(".promise")).to_have_text("Arithmetic checked, read the story")
    assert [each.question for each in library.favorites(interest="chess")] == [question]
    assert [each.question for each in library.current_worksheet().problems] == [question]

    teacher.page.keyboard.press("Enter")
    teacher.field("Question").fill(question.replace("214", "2,214"))
    teacher.field("Solution").fill("2,214 + 59 = 2,273\nThe final answer is 2,273 cards.")
    teacher.button("Check and save").click()
    expect(teacher.cards.get_by_role("alert")).to_contain_text("1,000")
    teacher.button("Save it anyway").click()
    expect(teacher.cards.locator(".promise")).to_have_text("Failed a check")


def test_a_worksheet_is_ordered_titled_previewed_and_downloaded(arrive, library):
    first, second, third = (
        sum_problem(120, 35),
        sum_problem(214, 48),
        Problem(question=AWKWARD, solution="No."),
    )
    library.add_to_worksheet(first, second, third)
    teacher = arrive()
    rows, picture = teacher.page.locator(".row-question"), teacher.page.locator("img.page").first
    teacher.open_tab("Worksheet (3)")
    expect(rows).to_have_text([first.question, second.question, AWKWARD])
    expect(picture).to_have_js_property("naturalHeight", 2 * 792)

    teacher.button("Move problem 3 up").press("Enter")
    expect(teacher.focused).to_have_accessible_name("Move problem 2 up")
    teacher.page.keyboard.press("Enter")
    expect(rows).to_have_text([AWKWARD, first.question, second.question])
    teacher.button("Remove problem 2").dblclick()
    expect(rows).to_have_text([AWKWARD, second.question])
    teacher.button("Undo").click()
    expect(rows).to_have_text([AWKWARD, first.question, second.question])

    teacher.radio("A4").click()
    expect(picture).to_have_js_property("naturalHeight", 2 * 842)
    teacher.field("Title").fill("../Room 4: Nguyễn & <co>")
    name, sheet = teacher.download("worksheet")
    assert name == "Room 4 Nguyễn co - worksheet.pdf"
    assert float(sheet.pages[0].mediabox.height) == pytest.approx(842, abs=1)
    text = printed(sheet)
    assert text.index("../Room 4: Nguyễn & <co>") < text.index(AWKWARD) < text.index(first.question)
    assert "155" not in text
    assert "120 + 35 = 155" in printed(teacher.download("answer key")[1])

    teacher.button("New").click()
    expect(teacher.text("This worksheet is empty")).to_be_visible()
    teacher.select("Saved worksheets", "Room 4")
    expect(rows).to_have_count(3)
    teacher.button("Delete").click()
    expect(rows).to_have_count(0)
    teacher.button("Undo").click()
    expect(rows).to_have_count(3)
    expect(teacher.field("Title")).to_have_value("../Room 4: Nguyễn & <co>")


def test_her_own_problem_is_checked_and_shown_as_typed(arrive):
    teacher = arrive()
    teacher.open_tab("Check a problem")

    def check(question, solution):
        teacher.field("Your question").fill(question)
        teacher.field("Your solution").fill(solution)
        teacher.button("Check my problem").click()

    check("What is 2 + 2?", "")
    expect(teacher.text("Type both the question and its solution")).to_be_visible()
    check(AWKWARD, "$4.50 − $1.25 = $3.35\nThe final answer is $3.35.")
    expect(teacher.cards.locator(".promise")).to_have_text("Failed a check")
    expect(teacher.page.locator(".checks .fail").first).to_contain_text("3.25")
    assert teacher.cards.locator(".question").inner_text() == AWKWARD

    teacher.select("Standard to check against", "4.CE.3b")
    question = "Ana walks 2 1/8 miles and then 3/8 mile. How far does she walk in all?"
    check(question, "2 1/8 + 3/8 = 2 4/8 = 2 1/2\nThe final answer is 2 1/2 miles.")
    expect(teacher.text("No mistake found")).to_be_visible()
    assert teacher.questions() == [question]
    top, _, bottom = (
        part.bounding_box() for part in teacher.cards.locator(".fraction").first.locator("span").all()
    )
    assert top["x"] == pytest.approx(bottom["x"], abs=1)
    assert top["y"] + top["height"] <= bottom["y"] + 1
