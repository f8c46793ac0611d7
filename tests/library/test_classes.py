from dataclasses import replace

import pytest

from worksheets.classes import Child, SchoolClass
from worksheets.errors import EdumathError
from worksheets.library import Library

ANA = Child(name="Ana Ruiz", interests=("Pokémon",), reading="easy", word_bank=True, print_size=18)
BEN = Child(name="Ben Cole", difficulty="hard", pronoun="he")


@pytest.fixture
def room():
    return Library().save_class(SchoolClass(name="Room 12", children=(ANA, BEN)))


def test_a_class_is_there_tomorrow(room):
    Library().set_taught(room.id, ["4.CE.2j", "3.CE.1e", "4.CE.2j"])
    Library().save_class(SchoolClass(name="after school"))
    first, second = Library().classes()
    assert (first.name, second.taught) == ("after school", ("3.CE.1e", "4.CE.2j"))
    assert [replace(child, id=None) for child in second.children] == [ANA, BEN]


def test_saving_an_old_copy_of_a_class_loses_no_child(room):
    library = Library()
    library.save_child(room.id, Child(name="Cy"))
    saved = library.save_class(replace(room, children=room.children[::-1]))
    assert [child.name for child in saved.children] == ["Ben Cole", "Ana Ruiz", "Cy"]


def test_a_deleted_child_does_not_come_back_or_pass_on_her_id(room):
    library, ben = Library(), room.children[1]
    library.delete_child(ben.id)
    assert library.save_child(room.id, Child(name="Cy")).children[1].id != ben.id
    with pytest.raises(EdumathError, match="child has been deleted"):
        library.save_class(room)
    library.delete_class(room.id)
    with pytest.raises(EdumathError, match="child has been deleted"):
        library.child(room.children[0].id)


def test_names_and_interests_are_tidied():
    child = Child(name="\ufeff Jose\u0301\u00a0 Peña\n", interests=("Pokémon", " ", "pokemon", "cats"))
    assert (child.name, child.first_name, child.interests) == ("José Peña", "José", ("Pokémon", "cats"))


@pytest.mark.parametrize(
    "fault", [{"name": " "}, {"name": "x" * 101}, {"interests": ("x" * 201,)}, {"print_size": 5}]
)
def test_an_impossible_child_is_refused(fault):
    with pytest.raises(EdumathError):
        replace(ANA, **fault)
