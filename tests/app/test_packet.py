import re
import time

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from edumath_ui.packet_jobs import UNFINISHED_SETTING
from tests.app.driver import printed
from worksheets.answers import amounts
from worksheets.classes import Child, SchoolClass
from worksheets.packets.saved import list_packets, open_packet

LIKES = {
    "Abby": "Minecraft", "Bao": "soccer, sharks", "Cruz": "Taylor Swift", "Dev": "axolotls",
    "Esme": "Pokemon", "Finn": "horses", "Gus": "baking", "Hal": "Roblox", "Ines": "dinosaurs",
    "Jo": "gymnastics", "Kai": "Dog Man", "Lu": "basketball", "Milo": "sharks", "Nell": "Lego",
    "Odin": "cats", "Pia": "drawing", "Quin": "Minecraft", "Rex": "fishing", "Suki": "space",
    "Tia": "slime", "Uma": "ballet", "Vic": "Minecraft", "Wes": "football", "Xia": "zorbing",
    "Yan": "baking", "Zoë": "",
}  # fmt: skip
NAMES = [f"{first} Núñez" for first in LIKES]
SLOW = 300_000


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def fetch(teacher, name):
    with teacher.page.expect_download(timeout=SLOW) as waiting:
        press(teacher.page, name)
    return PdfReader(waiting.value.path())


def story_for(teacher, name):
    return teacher.page.locator(".story").filter(has_text=name).first


def make(teacher, count):
    teacher.page.get_by_label("Problems each").fill(str(count))
    press(teacher.page, "Make the packet")


def wait_for_review(teacher):
    expect(teacher.button("Approve all")).to_be_visible(timeout=SLOW)


def pages_by_child(pdf):
    """The number of each child's first page, and all of that child's text."""
    found = {}
    for number, page in enumerate(pdf.pages):
        text = " ".join(page.extract_text().split())
        for name in (name for name in NAMES if name in text):
            first, before = found.get(name, (number, ""))
            found[name] = first, f"{before} {text}"
    return found


def commonest_size(page):
    sizes = []
    page.extract_text(visitor_text=lambda text, _cm, _tm, _font, size: sizes.extend([size] * len(text)))
    return max(sizes, key=sizes.count)


def test_from_a_pasted_class_of_26_to_the_packet_and_its_key(arrive, library):
    teacher = arrive()
    page = teacher.page
    teacher.open_tab("Class packet")
    expect(teacher.text("First add your students")).to_be_visible()
    teacher.open_tab("Class")
    teacher.field("Type or paste").fill("\n".join(f"{n} Núñez: {likes}" for n, likes in LIKES.items()))
    press(page, "Preview")
    teacher.field("Name of the class").fill("Room 12")
    press(page, "Save the class")
    rows = {first: page.get_by_role("form", name=f"{first} Núñez") for first in LIKES}
    rows["Vic"].get_by_label("Simple").check()
    rows["Vic"].get_by_label("Word bank").check()
    rows["Esme"].get_by_label("Rich").check()
    for first in ("Gus", "Milo"):
        rows[first].get_by_label("Print").select_option(label="Large, 18 pt")
    rows["Rex"].get_by_label("Math").select_option(label="Easy")
    expect(teacher.text("Saved: Rex")).to_be_visible()

    teacher.open_tab("Class packet")
    expect(teacher.text("1 with no interest yet, 1 on another math difficulty, 2 on large")).to_be_visible()
    teacher.choose_standard("4.MG.3b")
    page.get_by_label("Make each student the hero").check()
    make(teacher, 2)
    wait_for_review(teacher)
    expect(page.locator(".story").first).to_contain_class("doubtful")
    expect(story_for(teacher, "Xia Núñez")).to_contain_text("not written for zorbing")
    expect(story_for(teacher, "Abby Núñez").locator(".whose")).to_contain_text("Abby Núñez, Quin Núñez")
    (packet_id,) = library.packet_ids()
    packet = open_packet(library, packet_id)
    distinct = len({problem.identity for sheet in packet.sheets.values() for problem in sheet.problems})
    assert page.locator(".story").count() == distinct < 24 * 2
    press(page, "Approve all")
    expect(teacher.text(f"{distinct} stories, all approved")).to_be_visible()

    pdf, key = fetch(teacher, "Download packet"), printed(fetch(teacher, "Download answer key"))
    pages = pages_by_child(pdf)
    assert list(pages) == NAMES
    assert all(first % 2 == 0 for first, _ in pages.values())
    assert not re.search("(?i)easy math|simple|large print|reading level", printed(pdf))
    sizes = {name: commonest_size(pdf.pages[first]) for name, (first, _) in pages.items()}
    assert {name: size for name, size in sizes.items() if size > 13} == {"Gus Núñez": 18, "Milo Núñez": 18}
    assert [name for name, (_, text) in pages.items() if "Words to know" in text] == ["Vic Núñez"]
    handouts = packet.for_printing().handouts
    for handout in handouts:
        for problem in handout.problems:
            assert "".join(problem.question.split()) in "".join(pages[handout.name][1].split())
            assert problem.answer.split()[0] in key
    shared = {tuple(amounts(p.answer) for p in each.problems) for each in handouts if "Rex" not in each.name}
    assert len(shared) == 1
    assert sum(first in each.problems[0].question for first, each in zip(LIKES, handouts, strict=True)) > 13
    assert re.search("Easy math.{0,80}Rex Núñez", key)
    assert len(library.given_before(library.classes()[0].id)) >= 2

    teacher.text("Reprint for an absent student").click()
    page.get_by_role("checkbox", name="Hal Núñez").check()
    assert [text for _, text in pages_by_child(fetch(teacher, "Reprint their pages")).values()] == [
        pages["Hal Núñez"][1]
    ]


@pytest.fixture
def three(library):
    likes = {"Ana Ruiz": "baking", "Bo Tran": "baking", "Cy Park": "soccer"}
    children = tuple(Child(name=name, interests=(like,), pronoun="she") for name, like in likes.items())
    return library.save_class(SchoolClass(name="4B", children=children, taught=("4.CE.2h", "4.PS.1c")))


def test_stories_are_changed_and_undone_and_the_packet_is_deleted(arrive, library, three):
    teacher = arrive()
    page = teacher.page
    teacher.open_tab("Class packet")
    teacher.choose_standard("4.CE.2h")
    page.get_by_label("Make each student the hero").check()
    make(teacher, 2)
    wait_for_review(teacher)
    (packet_id,) = library.packet_ids()
    at_first = open_packet(library, packet_id).sheets
    expect(story_for(teacher, "Ana Ruiz")).to_contain_text("Shown for Ana. Each student's own name")

    press(story_for(teacher, "Ana Ruiz"), "Edit")
    press(page, "Rewrite the words")
    teacher.field("Question").fill(f"Ana is <b>glad</b>. {teacher.field('Question').input_value()}")
    press(page, "Check and save")
    expect(story_for(teacher, "It was rewritten")).to_contain_text("Ana is <b>glad</b>.")
    assert "Bo is <b>glad</b>." in printed(fetch(teacher, "Download packet"))
    press(page.get_by_role("group", name="Problem 1"), "Move down")
    expect(teacher.text("Problem 1 is now problem 2. Download the packet and its key again")).to_be_visible()
    press(page, "Undo")
    expect(story_for(teacher, "It was rewritten")).to_contain_text("Problem 1")
    press(page, "Undo")
    expect(teacher.button("Undo")).to_have_count(0)
    assert open_packet(library, packet_id).sheets == at_first

    press(story_for(teacher, "Cy Park"), "Edit")
    page.locator("[name^=number_]").first.fill("many")
    press(page, "Save and update the key")
    expect(teacher.text("Not saved yet")).to_contain_text("a whole number")
    press(page, "Cancel")
    library.save_child(three.id, Child(name="Di Fox", interests=("horses",)))
    press(page.get_by_role("group", name="Problem 2"), "Remove")
    expect(teacher.text("Di Fox has joined")).to_be_visible()
    press(page, "Update the packet")
    expect(teacher.text("4 students · 3 stories")).to_be_visible(timeout=SLOW)

    press(page, "Packets")
    press(page, "Delete Word Problems")
    press(page, "Delete for good")
    expect(teacher.text("None yet")).to_be_visible()
    teacher.radio("Spiral review").click()
    expect(page.locator(".taught li")).to_have_count(2)
    page.get_by_label("Monday to Thursday").check()
    make(teacher, 1)
    expect(teacher.text("Math Review · Monday")).to_be_visible()

    page.close()
    while library.setting(UNFINISHED_SETTING):
        time.sleep(0.1)
    week = list_packets(library, library.school_class(three.id))
    assert [day.is_finished for day in week] == [True] * 4
