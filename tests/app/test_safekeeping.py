from datetime import datetime, timedelta

from playwright.sync_api import expect

from edumath_ui.installer import PAUSED_SETTING
from tests.app.driver import printed, sum_problem
from tests.library.samples import lose_page_with, problems
from worksheets.library import recovery
from worksheets.library.automatic import back_up_if_due
from worksheets.library.folder import DAMAGED, kept_aside

MONDAY = datetime(2020, 1, 6, 15, 5)


def test_a_damaged_library_and_the_way_back(arrive, library):
    for day in range(2):
        library.add_favorites(problems(f"Day {day}", 5))
        back_up_if_due(library.database, MONDAY + timedelta(days=day), rotate=True)
    lose_page_with(library.path, b'"question":"Day 1 4:')
    teacher = arrive()
    offer = teacher.page.get_by_role("alert").filter(has_text="Your library was damaged")
    expect(offer).to_contain_text("Tuesday, January 7, 2020 at 3:05 pm, holds 0 classes (0 students), 10 fav")
    expect(offer).to_contain_text(kept_aside(library.path, DAMAGED)[0].name)
    assert library.count_favorites() < 10
    assert library.setting(PAUSED_SETTING)
    teacher.button("Restore this backup").click()
    expect(teacher.text("Your work is back")).to_be_visible()
    with teacher.page.expect_navigation():
        teacher.page.get_by_role("link", name="Continue").click()
    teacher.open_tab("Favorites")
    expect(teacher.cards).to_have_count(10)
    expect(offer).to_have_count(0)

    teacher.open_tab("Advanced")
    teacher.button("Automatic backups").click()
    teacher.button("Restore the backup from Monday").click()
    teacher.button("Replace").click()
    expect(teacher.text("Restored 0 classes (0 students), 5 favorites")).to_be_visible()


def test_she_can_print_from_a_folder_that_cannot_be_saved_in(arrive, library, monkeypatch):
    library.add_favorite(sum_problem(12, 30))
    before = library.path.read_bytes()
    # tests/library/hard_disks.py has the real thing.
    monkeypatch.setattr(recovery, "is_read_only", lambda path: True)
    teacher = arrive()
    expect(teacher.text("cannot save your work")).to_be_visible()
    teacher.page.get_by_role("button", name="OK", exact=True).click()
    teacher.open_tab("Favorites")
    teacher.button("Add to worksheet").click()
    expect(teacher.page.get_by_role("tab", name="Worksheet (1)")).to_be_visible()
    teacher.open_tab("Worksheet")
    assert "Ana has 12 soccer cards" in printed(teacher.download("worksheet")[1])
    assert library.path.read_bytes() == before
