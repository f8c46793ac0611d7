"""Children's names are never sent to a model server."""

import re

import pytest

from edumath_ui.cli import main
from worksheets.classes import Child, SchoolClass
from worksheets.classes.roster import read_roster
from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.lessons.author import Author
from worksheets.lessons.tutoring import tutor_sheet
from worksheets.library import Library
from worksheets.models import open_model
from worksheets.packets import review
from worksheets.packets.records import PacketOrder
from worksheets.packets.saved import open_packet, start_packet, write_packet
from worksheets.packets.writing import PacketWriter
from worksheets.request import Notice, Request
from worksheets.stories.interests import find_profile
from worksheets.stories.withholding import names_a_child, names_in

ROSTER = """name,interests
Zephyrine Quill,narwhal racing
Thaddeus Okonkwo,playing with Zephyrine
Ysolde Varga,Ysolde's dog
Bartek Nguyễn,kite fighting with okonkwo
"""
NAMES = re.compile("zephyrine|quill|thaddeus|okonkwo|ysolde|varga|bartek|nguy")
CLASS = [
    Child(name=name)
    for name in (
        "Taylor Long",
        "Ana de la Cruz",
        "José O'Brien Jr.",
        "Miles Park",
        "Benjamin Wu",
        "Mary-Jane Brown",
        "Percy Jackson",
    )
]


@pytest.mark.parametrize(
    "text",
    [
        "Taylor",
        "playing with taylor",
        "Taylor Swift with Taylor",
        "Ana's dog",
        "ANA’S DOG",
        "anas dog",
        "tag (jose)",
        "Jose\u0301",
        "Jo\u200bsé123",
        "the obrien twins",
        "the Cruz family",
        "Wu",
        "Ben",
        "maryjane",
        "Miles",
        "racing with miles",
        "miles's bike",
        "miles park",
        "Park, miles",
        "Percy Jackson",
    ],
)
def test_text_that_names_a_child(text):
    assert list(names_in(text, CLASS))


@pytest.mark.parametrize(
    "text",
    [
        "Taylor Swift",
        "taylor swift's cats",
        "bananas",
        "Long division, in miles",
        "Brown bears at the park",
        "Día de los Muertos",
        "Junior rangers",
        "",
    ],
)
def test_text_that_does_not(text):
    assert not list(names_in(text, CLASS))


@pytest.fixture
def roster(tmp_path):
    (tmp_path / "roster.csv").write_text(ROSTER, encoding="utf-8")
    return tmp_path / "roster.csv"


@pytest.fixture
def library(roster):
    library = Library()
    library.save_class(SchoolClass(name="Room 12", children=tuple(read_roster(roster).children)))
    return library


def test_a_roster_that_was_never_saved(server, roster, tmp_path, capsys):
    asked = ["packet", f"--roster={roster}", "--standard=3.CE.1e", "-n1", "--hero", "--no-filter"]
    assert main([*asked, f"--output={tmp_path / 'a.pdf'}", f"--model={server.url}"]) == 0
    assert "narwhal racing" in server.sent() and not NAMES.search(server.sent())
    assert capsys.readouterr().err.count("was not sent to the model server") == 3


def test_a_packet_its_review_and_a_tutor_sheet(server, library):
    model, (school_class,) = open_model(server.url), library.classes()
    order = PacketOrder(topics=(("3.CE.1e",),), count=2, seed=1, hero=True)
    packet_id = start_packet(library, school_class.id, order)
    list(write_packet(library, packet_id, model=model))
    packet, writer = open_packet(library, packet_id), PacketWriter(order, model=model, library=library)
    assert len(packet.sheets) == 4 and "narwhal racing" in server.sent()
    for story in review.stories(packet):
        review.redo_story(packet, story.key, writer)
        review.rewrite_story(packet, story.key, f"Ysolde reads. {story.shown.question}", story.shown.solution)
    review.redo_problem(packet, "mixed", 0, writer)
    author = Author(model=model, library=library, seed=1)
    list(tutor_sheet(school_class.children[0], "3.CE.1e", ["stilt walking", "Bartek's kites"], author))
    assert "stilt walking" in server.sent() and not NAMES.search(server.sent())


def test_what_the_teacher_types(server, library):
    tools = {"model": open_model(server.url), "library": library}
    events = list(generate(Request(standards=("3.CE.1e",), interest="Thaddeus's yo-yos", count=1), **tools))
    assert any(isinstance(each, Notice) and "was not sent" in each.message for each in events)
    for typed in ({"interest": "Thaddeus's yo-yos"}, {"interest": "dogs", "wish": "Make thaddeus the hero"}):
        with pytest.raises(EdumathError, match=r"haddeus” may be a student's name"):
            list(generate(Request(standards=("3.CE.1e",), writer="open", count=1, **typed), **tools))
    with pytest.raises(EdumathError, match="“Ysolde” may be a student's name"):
        find_profile("Zorbo", note="A comic that Ysolde draws", **tools)
    assert not server.requests
    wish = "Make a vet the hero"
    list(
        generate(Request(standards=("3.CE.1e",), interest="dogs", writer="open", wish=wish, count=1), **tools)
    )
    assert wish.lower() in server.sent() and not NAMES.search(server.sent())


def test_a_model_on_this_computer_may_read_a_name(library, small_model, server):
    assert names_a_child("Thaddeus's yo-yos", open_model(server.url), library)
    assert not names_a_child("Thaddeus's yo-yos", small_model, library)
