import pytest

from worksheets.classes import Child, SchoolClass
from worksheets.library import Library


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library.sqlite3")


@pytest.fixture
def school_class(library):
    children = (
        Child(name="Xiomara Ruiz", interests=("Minecraft",), pronoun="she"),
        Child(name="Benedikt Cole", interests=("soccer", "sharks")),
        Child(name="Cyprian Park", interests=("soccer", "sharks"), print_size=18),
        Child(name="Delphine Fox", interests=("baking",), reading="easy", word_bank=True),
        Child(name="Eustace Wu", interests=("horses",), difficulty="easy"),
        Child(name="Fenella Lee"),
    )
    return library.save_class(SchoolClass(name="Room 12", children=children))
