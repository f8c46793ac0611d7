from datetime import timedelta

import pytest
from sqlalchemy import event

from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.problem import Problem

PIZZA = Problem(
    question="Nguyễn eats 3/4 of Tom’s pizza.", solution="1 − 3/4", standards=("4.CE.3a",), interest="Pizza"
)
CARDS = Problem(
    question="A pack costs $5 at 50% off.",
    solution="5 × 250 = 1,250",
    standards=("4.CE.2k", "5.CE.1b"),
    interest="Pokémon",
    figure={"kind": "money", "cents": [500]},
)
GAME = Problem(question="Ana walks 2½ miles.", solution="5", standards=("4.CE.2j",), interest="Pokémon Go")


@pytest.fixture
def library():
    library = Library()
    library.add_favorites([PIZZA, CARDS, GAME])
    return library


def test_favorites_survive_a_restart_whole_and_newest_first(library):
    assert Library().favorites() == [GAME, CARDS, PIZZA]
    assert library.favorites(limit=1) == [GAME]


def test_saving_the_same_text_twice_keeps_one(library):
    new = Problem(question="New?", solution="Yes.")
    assert not library.add_favorite(PIZZA.model_copy(update={"seed": 7}))
    assert library.add_favorites([new, new, CARDS]) == 1
    assert library.favorites() == [new, GAME, CARDS, PIZZA]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("%", [CARDS]),
        ("_", []),
        ("$5", [CARDS]),
        ("3/4", [PIZZA]),
        ("¾", [PIZZA]),
        ("2 1/2", [GAME]),
        ("NGUYEN", [PIZZA]),
        ("nguyễn", [PIZZA]),
        ("tom's", [PIZZA]),
        ("1250", [CARDS]),
        ("1,250", [CARDS]),
        ("pokemon", [GAME, CARDS]),
        ("  miles   pokemon ", [GAME]),
        ("4.ce.3", [PIZZA]),
        ("' OR 1=1 --", []),
        ("a " * 500, [GAME, CARDS, PIZZA]),
    ],
)
def test_search_by_text(library, text, found):
    assert library.favorites(text) == found
    assert library.count_favorites(text) == len(found)


def test_search_by_standard_and_interest(library):
    assert library.favorites(standard="4.ce.2") == [GAME, CARDS]
    assert library.favorites(standard="5.CE.1b") == [CARDS]
    assert library.favorites(interest="POKEMON") == [CARDS]
    assert library.favorites("pack", standard="4.CE.2j") == []
    assert library.favorite_standards() == ["4.CE.2j", "4.CE.2k", "4.CE.3a", "5.CE.1b"]
    assert library.favorite_interests() == ["Pizza", "Pokémon", "Pokémon Go"]


def test_a_search_reads_an_index_and_not_every_problem(library):
    asked = []
    event.listen(library.database._engine, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
    for search in ({}, {"text": "owl"}, {"standard": "4.CE.2"}, {"interest": "dogs"}):
        library.count_favorites(**search)
        library.favorites(**search, limit=25)
    library.favorite_standards()
    library.favorite_interests()
    with library.database.connection() as connection:
        for query, values in (each for each in asked if each[0].startswith("SELECT")):
            plan = str(connection.execute(f"EXPLAIN QUERY PLAN {query}", values).fetchall())
            assert ("INDEX ix_favorite_search" if "problem_json" in query else "COVERING INDEX") in plan
            assert "FOR ORDER BY" not in plan
    assert sum(query.startswith("SELECT") for query, _ in asked) == 10


def test_an_endless_search_is_refused(library):
    with pytest.raises(EdumathError, match="1,000 characters"):
        library.favorites("a " * 5000)


def test_undo_puts_a_favorite_back_in_its_place(library):
    assert library.remove_favorite(CARDS.identity)
    assert not library.remove_favorite(CARDS.identity)
    library.remove_favorite(PIZZA.identity)
    assert library.favorite_identities() == {GAME.identity}
    assert library.favorite_identities([GAME, CARDS]) == {GAME.identity}
    assert library.favorite_interests() == ["Pokémon Go"]
    assert library.restore_favorite(CARDS.identity) == CARDS
    assert Library().restore_favorite() == PIZZA
    assert library.restore_favorite() is None
    assert library.favorites() == [GAME, CARDS, PIZZA]


def test_a_removed_favorite_can_be_saved_again(library):
    library.remove_favorite(PIZZA.identity)
    assert library.add_favorite(PIZZA)
    assert library.favorites() == [PIZZA, GAME, CARDS]


def test_old_removals_are_dropped_for_good(library, monkeypatch):
    monkeypatch.setattr("worksheets.library.favorites.KEEP_REMOVED", timedelta(seconds=-1))
    library.remove_favorite(PIZZA.identity)
    library.remove_favorite(CARDS.identity)
    assert library.restore_favorite(PIZZA.identity) is None
    assert library.favorites() == [GAME]
