import pytest

from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.problem import Problem
from worksheets.sheet import SheetOptions

A, B, C, D = (Problem(question=f"Question {letter}", solution="1 + 1 = 2") for letter in "ABCD")


@pytest.fixture
def library():
    library = Library()
    library.add_to_worksheet(A, B, C)
    return library


def test_a_worksheet_survives_a_restart_and_the_loss_of_a_favorite(library):
    library.add_favorite(A)
    library.update_worksheet(title="Axolotls", paper="a4")
    library.remove_favorite(A.identity)
    sheet = Library().current_worksheet()
    assert (sheet.title, sheet.paper, sheet.problems) == ("Axolotls", "a4", (A, B, C))


def test_changing_the_problems(library):
    assert library.add_to_worksheet(A).problems == (A, B, C)
    assert library.move_in_worksheet(A.identity, -1).problems == (A, B, C)
    assert library.move_in_worksheet(A.identity, 1).problems == (B, A, C)
    assert library.move_in_worksheet(C.identity, 1).problems == (B, A, C)
    assert library.move_in_worksheet(D.identity, 1).problems == (B, A, C)
    assert library.replace_in_worksheet(A.identity, D).problems == (B, D, C)
    assert library.remove_from_worksheet(B.identity).problems == (D, C)
    assert library.update_worksheet(problems=[]).problems == ()


def test_several_worksheets_with_one_current(library):
    first = library.update_worksheet(paper="a4")
    library.new_worksheet()
    second = library.new_worksheet("Friday")
    assert (second.title, second.paper, second.problems) == ("Friday", "a4", ())
    assert library.worksheets() == [second, first]
    assert library.open_worksheet(first.id) == first == Library().current_worksheet()
    assert library.delete_worksheet(first.id) == second
    with pytest.raises(EdumathError, match="deleted"):
        library.open_worksheet(first.id)
    assert library.delete_worksheet(second.id).title == "Word Problems"


@pytest.mark.parametrize("change", [{"title": "x" * 201}, {"paper": "legal"}])
def test_a_refused_change_loses_nothing(library, change):
    before = library.current_worksheet()
    with pytest.raises(EdumathError):
        library.update_worksheet(problems=[], **change)
    assert library.current_worksheet() == before


def test_settings_and_interests(library):
    assert library.setting("grade", 3) == 3
    library.set_setting("grade", 4)
    library.set_setting("grade", 5)
    library.save_interest("lego", "{}")
    library.save_interest("lego", '{"family": "craft"}')
    library.save_interest("axolotls", "{}")
    again = Library()
    assert again.setting("grade") == 5
    assert again.interest_keys() == ["axolotls", "lego"]
    assert again.load_interest("lego") == '{"family": "craft"}'
    again.forget_interest("lego")
    assert library.load_interest("lego") is None


def test_options_and_form_b_are_kept_and_follow_the_problems(library):
    a, b, c = (Problem(question=f"Twin {letter}", solution="2 + 2 = 4") for letter in "abc")
    options = SheetOptions(kind="exit-ticket", print_size=18)
    library.update_worksheet(options=options, form_b=[a, b, c])
    assert library.update_worksheet(title="Quiz").form_b == (a, b, c)
    assert library.move_in_worksheet(A.identity, 1).form_b == (b, a, c)
    assert library.replace_in_worksheet(A.identity, D).form_b == (b, a, c)
    assert library.remove_from_worksheet(B.identity).form_b == (a, c)
    assert library.add_to_worksheet(B).form_b == (a, c, B)
    with pytest.raises(EdumathError, match="A has 3 and B has 1"):
        library.update_worksheet(form_b=[a])
    saved = Library().current_worksheet()
    assert (saved.options, saved.form_b) == (options, (a, c, B))
    assert library.update_worksheet(form_b=[]).form_b == ()
