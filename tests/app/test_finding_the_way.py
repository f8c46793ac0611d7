"""What carries over from one tab, or one day, to the next."""

from playwright.sync_api import expect

from tests.app.driver import sum_problem
from worksheets.classes import Child, SchoolClass


def test_the_class_and_the_standard_carry_over_and_yesterdays_sheet_is_kept(arrive, library):
    library.save_class(SchoolClass(name="Room 4", children=(Child(name="Ana Ruiz", interests=("horses",)),)))
    yesterday = library.update_worksheet(title="Friday Quiz", problems=[sum_problem(12, 5)])
    teacher = arrive()
    teacher.choose_standard("4.CE.2h")
    expect(teacher.text("leave empty for what your class loves")).to_be_visible()
    teacher.write(count=2)
    expect(teacher.cards.locator(".about")).to_have_text(2 * ["4.CE.2h · horses"])
    questions = teacher.questions()

    expect(teacher.text("“Friday Quiz”, already has 1 problem.")).to_be_visible()
    teacher.button("Put on a new worksheet").click()
    expect(teacher.page.locator(".row-question")).to_have_text(questions)
    expect(teacher.page.locator("img.page").first).to_be_visible()
    expect(teacher.text("Updating the preview")).to_have_count(0)
    assert (
        next(each for each in library.worksheets() if each.id == yesterday.id).problems == yesterday.problems
    )

    teacher.open_tab("Class")
    teacher.button("Make a class packet").click()
    expect(teacher.page.locator("#packet-limits")).to_contain_text("4.CE.2h")
    teacher.page.get_by_role("radiogroup", name="Kind of packet").get_by_text("Spiral review").click()
    teacher.button("Mark what you have taught").click()
    expect(teacher.text("Check off what this class has been taught")).to_be_visible()
