"""From a standard and an interest to a printed sheet, with the real small model and the real filter."""

from playwright.sync_api import expect

from tests.app.driver import Teacher, app_process, printed
from worksheets import models, scoring
from worksheets.library import Library


def test_ten_problems_two_favorites_a_restart_and_the_pdfs(browser, models_folder, small_model, monkeypatch):
    monkeypatch.setenv("EDUMATH_MODELS", str(models_folder))
    scoring.install_filter()
    models.switch_model(small_model.name)

    with app_process() as url:
        teacher = Teacher(browser, url)
        teacher.choose_standard("4.CE.2k")
        teacher.write("axolotls", count=10, timeout=300_000)
        questions = teacher.questions()
        assert len(set(questions)) == 10
        assert all("axolotl" in question.lower() for question in questions)
        expect(teacher.cards.locator(".promise")).to_have_text(10 * ["Key computed"])
        for place in (0, 3):
            teacher.cards.nth(place).get_by_role("button", name="Favorite").click()
        expect(teacher.page.get_by_role("button", name="Favorite", pressed=True)).to_have_count(2)
        teacher.button("Add all to worksheet").click()
        teacher.button("Open the worksheet").click()
        expect(teacher.page.locator("img.page").first).to_be_visible()
        teacher.leave()

    problems = Library().current_worksheet().problems
    assert all(0 < problem.score < 1 for problem in problems)
    assert {problem.model for problem in problems} == {small_model.name}

    with app_process() as url:
        teacher = Teacher(browser, url)
        expect(teacher.radio("4")).to_be_checked()
        expect(teacher.page.get_by_role("radio", name="4.CE.2k")).to_be_checked()
        teacher.open_tab("Favorites")
        expect(teacher.cards.locator(".question")).to_have_text([questions[3], questions[0]])
        teacher.open_tab("Worksheet (10)")
        expect(teacher.page.locator(".row-question")).to_have_text(questions)
        sheet, key = (printed(teacher.download(part)[1]) for part in ("worksheet", "answer key"))
        teacher.leave()

    assert "final answer" not in sheet
    for problem in problems:
        assert problem.question in sheet
        assert problem.answer in key
