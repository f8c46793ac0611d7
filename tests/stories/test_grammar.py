import pytest

from worksheets.stories import grammar


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("box", "boxes"),
        ("bag of beads", "bags of beads"),
        ("loaf of bread", "loaves of bread"),
        ("field mouse", "field mice"),
        ("Poké Ball", "Poké Balls"),
        ("Oran Berry", "Oran Berries"),
        ("cookie", "cookies"),
        ("goldfish", "goldfish"),
    ],
)
def test_plurals_go_both_ways(one, many):
    assert grammar.plural(one) == many
    assert grammar.singular(many) == one


@pytest.mark.parametrize(
    ("verb", "now", "then"),
    [
        ("spot", "spots", "spotted"),
        ("carry", "carries", "carried"),
        ("bake", "bakes", "baked"),
        ("do", "does", "did"),
        ("catch", "catches", "caught"),
        ("have", "has", "had"),
        ("play", "plays", "played"),
        ("visit", "visits", "visited"),
    ],
)
def test_verb_endings(verb, now, then):
    assert (grammar.third_person(verb), grammar.past(verb)) == (now, then)


def test_articles_follow_the_sound():
    assert [grammar.with_article(noun) for noun in ("axolotl", "unicorn", "hour")] == [
        "an axolotl",
        "a unicorn",
        "an hour",
    ]
