import pytest

from worksheets.checks.limits.topics import TOPICS
from worksheets.checks.parsing.units import UNITS
from worksheets.checks.read_topics import has_reader
from worksheets.errors import EdumathError
from worksheets.standards import all_standards, resolve, search


def codes(items):
    return [item.code for item in items]


@pytest.mark.parametrize("item", all_standards(), ids=lambda item: item.code)
def test_each_item_is_complete_and_can_be_found(item):
    assert resolve(item.code) == (item,)
    assert item in search(item.title, item.grade)
    assert item.limits.endswith(".") and item.ccss
    assert has_reader(item) or (item.rules.topic in ("operations", *TOPICS) and item.rules.operations)
    assert set(item.rules.units) <= set(UNITS)
    assert (item.rules.time is not None) == (item.rules.topic == "elapsed_time")
    assert not item.story_item or resolve(item.story_item)[0].rules == item.rules


@pytest.mark.parametrize("typed", ["4.ce.2J", " 4.CE.2 j ", "SOL 4.CE.2(j)", "4ce2j", "4.CE.2.j"])
def test_a_code_as_people_type_it(typed):
    assert codes(resolve(typed)) == ["4.CE.2j"]


def test_a_code_with_no_letter_gives_all_its_items():
    assert codes(resolve("5.CE.3")) == ["5.CE.3a", "5.CE.3b", "5.CE.3c", "5.CE.3d", "5.CE.3e"]


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("4.4", "4.CE.2j"),
        ("5.6a", "5.CE.2c"),
        ("4.CE.2z", "4.CE.2h"),
        ("4.NBT.6", "4.CE.2j"),
        ("4.EC.4b", "4.CE.4b"),
        ("", "Choose a standard"),
    ],
)
def test_an_unknown_code_names_near_ones(typed, named):
    with pytest.raises(EdumathError, match=named):
        resolve(typed)


@pytest.mark.parametrize(
    ("words", "grade", "first"),
    [
        ("remainders", 4, "4.CE.2k"),
        ("adding fractions", 5, "5.CE.2b"),
        ("long division", 4, "4.CE.2j"),
        ("perimiter", 3, "3.MG.2b"),
        ("LCM", None, "5.CE.2a"),
    ],
)
def test_search_in_plain_words(words, grade, first):
    assert search(words, grade)[0].code == first


def test_search_with_no_words_gives_the_grade_and_with_nonsense_gives_nothing():
    assert search("", 3) == all_standards(3)
    assert search("xylophone") == ()


def test_every_standard_of_grades_three_to_five_is_covered():
    items = [item for item in all_standards() if item.grade > 2]
    assert (len({item.parent for item in items}), len(items)) == (44, 144)
    assert len({(item.grade, item.title) for item in items}) == len(items)


def test_a_tutor_finds_items_by_their_common_core_code():
    assert {"4.CE.3b", "3.NS.3b"} <= set(codes(search("4.NF.3")))
