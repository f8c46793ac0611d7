import pytest

from worksheets.classes import Child, SchoolClass
from worksheets.classes.merging import match_answers, merged

NAMES = [
    "José Peña-Ortiz",
    "William Hart",
    "Mia Tran",
    "Mia Turner",
    "Alex Diaz",
    "Alexandra Fox",
    "Sam Lee",
    "Sam Lee",
    "Daniel Roy Jr.",
    "Da'Shawn Moss",
]
ROOM = tuple(Child(name=name, id=number) for number, name in enumerate(NAMES))


def outcome(*typed):
    match = match_answers([Child(name=name) for name in typed], ROOM)[-1]
    return match.child and match.child.name, bool(match.question)


@pytest.mark.parametrize(
    ("typed", "child"),
    [
        ("jose pena", "José Peña-Ortiz"),
        ("JOSE!!", "José Peña-Ortiz"),
        ("Billy Hart", "William Hart"),
        ("Hart William", "William Hart"),
        ("mia tran", "Mia Tran"),
        ("Alex D.", "Alex Diaz"),
        ("Daniel Roy", "Daniel Roy Jr."),
        ("dashawn", "Da'Shawn Moss"),
    ],
)
def test_a_clear_name_needs_no_question(typed, child):
    assert outcome(typed) == (child, False)


@pytest.mark.parametrize(
    ("typed", "guess"),
    [
        ("Will", "William Hart"),
        ("Wiliam Hart", "William Hart"),
        ("Mia Tunrer", "Mia Turner"),
        ("Danielle Roy", "Daniel Roy Jr."),
        ("Mia T", None),
        ("Alex", None),
        ("Sam Lee", None),
        ("William Cho", None),
        ("Ninja King", None),
    ],
)
def test_any_other_name_is_asked_about(typed, guess):
    assert outcome(typed) == (guess, True)


def test_a_second_answer_is_asked_about():
    assert outcome("William Hart", "william") == ("William Hart", True)


def test_merging_adds_interests_and_keeps_the_rest():
    mia = Child(name="Mia Tran", interests=("owls", "chess"), reading="easy", id=1)
    answers = [(Child(name="mia", interests=("Roblox", "Chess")), 1), (Child(name="Ned"), None)]
    first, second = merged(SchoolClass(name="4B", children=(mia,)), answers).children
    assert first == Child(name="Mia Tran", interests=("Roblox", "Chess", "owls"), reading="easy", id=1)
    assert second == Child(name="Ned")
