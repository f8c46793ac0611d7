"""The first screen in a browser, with no model."""

from threading import Event

from playwright.sync_api import expect

from edumath_ui import batch
from worksheets.generation import generate, partners
from worksheets.request import Notice, Progress
from worksheets.standards import resolve
from worksheets.stories import families


def test_a_standard_is_found_and_problems_are_written_by_keyboard(arrive, library):
    teacher = arrive(color_scheme="dark")
    keys, limits = teacher.page.keyboard, teacher.page.locator(".limit:visible")
    expect(teacher.button("Write problems")).to_be_in_viewport(ratio=1)
    teacher.radio("3").press("ArrowRight")
    expect(limits).to_contain_text("4.")
    keys.press("Tab")
    keys.type("left over")
    expect(teacher.page.get_by_role("radio", name="4.MG.2a")).to_have_count(0)
    expect(teacher.page.get_by_role("radio", name="4.CE.2k")).to_be_visible()
    teacher.field("Find a standard").fill("make change")
    expect(limits).to_have_text(f"3.NS.4d: {resolve('3.NS.4d')[0].limits}")
    expect(teacher.radio("3")).to_be_checked()
    keys.press("Tab")
    keys.press("Tab")
    keys.type("soccer")
    keys.press("Enter")
    keys.type("salt, pepper and rice")
    keys.press("Enter")
    keys.press("Tab")
    expect(teacher.focused).to_have_accessible_name("Clear")
    keys.press("Tab")
    expect(teacher.focused).to_contain_text("Difficulty, reading level and more")
    keys.press("Tab")
    keys.type("5")
    keys.press("Tab")
    keys.press("Enter")

    expect(teacher.text("5 problems")).to_be_visible()
    about = 3 * ["3.NS.4d · soccer"] + 2 * ["3.NS.4d · salt, pepper and rice"]
    expect(teacher.cards.locator(".about")).to_have_text(about, ignore_case=True)
    expect(teacher.cards.locator(".promise")).to_have_text(5 * ["Key computed"])
    expect(
        teacher.page.locator("#results > * .note").filter(has_text="salt, pepper and rice")
    ).to_be_visible()
    expect(teacher.focused).to_have_text("Write problems")

    card = teacher.cards.first
    card.locator("summary").first.press("Enter")
    card.get_by_role("button", name="Add to worksheet").press("Enter")
    expect(teacher.focused).to_have_text("On worksheet")
    expect(card.locator(".steps")).to_be_visible()
    expect(teacher.page.get_by_role("tab", name="Worksheet (1)")).to_be_visible()
    before = teacher.questions()
    card.get_by_role("button", name="Another like this").press("Enter")
    expect(teacher.cards).to_have_count(6)
    expect(teacher.focused).to_have_text("Another like this")
    assert teacher.questions()[1] not in before
    assert [each.question for each in library.current_worksheet().problems] == before[:1]


def test_the_controls_reach_the_writer_and_refusals_keep_the_cards(arrive, monkeypatch):
    asked = []

    def recording(request, **tools):
        asked.append(request)
        return generate(request, **tools)

    monkeypatch.setattr(batch, "generate", recording)
    teacher = arrive()
    teacher.choose_standard("3.MG.2a")
    teacher.write("Minecraft", count=1)
    expect(teacher.cards.locator(".figure").get_by_role("img")).to_be_visible()
    teacher.start_writing(count=0)
    expect(teacher.text("Ask for 1 to 200 problems")).to_be_visible()
    expect(teacher.cards).to_have_count(1)

    teacher.open_tab("Advanced")
    teacher.field("Seed").fill("41")
    teacher.page.get_by_label("Show the filter's score").check()
    teacher.open_tab("Write")
    teacher.choose_standard("3.CE.1e")
    teacher.button("Difficulty, reading level and more").click()
    for choice in ("Hard", "With", "Simple"):
        teacher.radio(choice).click()
    teacher.page.get_by_label("Add a spare number").check()
    partner = partners("3.CE.1e")[0]
    teacher.select("Second standard", partner)
    teacher.write(count=2)
    request = asked[-1]
    assert (request.difficulty, request.regrouping, request.reading) == ("hard", "with", "easy")
    assert (request.standards, request.spare_number, request.seed) == (("3.CE.1e", partner), True, 41)
    expect(teacher.cards.first).to_contain_text("Writer: planned")

    teacher.open_tab("Advanced")
    teacher.radio("Open").click()
    expect(teacher.text("The open writer needs a story model")).to_be_visible()
    teacher.open_tab("Write")
    teacher.field("Your wish").fill("Set it at a fair")
    teacher.start_writing(count=2)
    expect(teacher.page.locator("#results").get_by_role("alert")).to_contain_text("model")
    assert (asked[-1].writer, asked[-1].wish) == ("open", "Set it at a fair")
    expect(teacher.cards).to_have_count(2)


def test_cards_arrive_one_by_one_without_disturbing_an_edit_until_stopped(arrive, monkeypatch):
    go_on, stopped = Event(), Event()

    def slow(request, *, stop, **tools):
        problems = (each for each in generate(request, **tools) if not isinstance(each, Progress | Notice))
        yield next(problems)
        go_on.wait(60)
        yield next(problems)
        yield Progress("Still thinking")
        if stop.wait(60):
            stopped.set()

    monkeypatch.setattr(batch, "generate", slow)
    teacher = arrive()
    teacher.start_writing("soccer", count=4)
    teacher.button("Edit").click()
    teacher.button("Rewrite the words").click()
    teacher.field("Question").fill("Half typed")
    go_on.set()
    expect(teacher.text("Still thinking")).to_be_visible()
    expect(teacher.cards).to_have_count(2)
    expect(teacher.field("Question")).to_be_focused()
    expect(teacher.field("Question")).to_have_value("Half typed")
    teacher.page.keyboard.press("Escape")
    expect(teacher.focused).to_have_text("Edit")
    teacher.button("Stop").click()
    expect(teacher.text("Stopped after 2 of 4.")).to_be_visible()
    expect(teacher.button("Write problems")).to_be_visible()
    assert stopped.wait(30)


def test_a_corrected_interest_is_used_in_stories(arrive):
    teacher = arrive()
    teacher.open_tab("Interests")
    teacher.field("Interest").first.fill("olms")
    teacher.button("Look it up").click()
    expect(teacher.text("Not recognized")).to_be_visible()
    teacher.page.get_by_label("It is a kind of").select_option("tank-animal")
    teacher.field(families()["tank-animal"].slots["food"].label).fill("worms\nsnails")
    teacher.field("Stories call it").fill("mud salamanders")
    teacher.button("Save my corrections").click()
    expect(teacher.text("Corrected by you")).to_be_visible()
    expect(teacher.page.locator(".scenes")).to_contain_text("mud salamanders")

    teacher.open_tab("Write")
    teacher.write("olms", count=3)
    assert "mud salamander" in " ".join(teacher.questions())
    teacher.open_tab("Interests")
    teacher.button("Forget my corrections").click()
    expect(teacher.text("Not recognized")).to_be_visible()
