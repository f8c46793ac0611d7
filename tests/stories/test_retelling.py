import pytest

from worksheets.answers import amounts
from worksheets.checks import check_again
from worksheets.errors import EdumathError
from worksheets.generation import edit_problem, generate
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.stories.retelling import details, fingerprint, retell, twin
from worksheets.stories.story import Story


def problems(code, count=1, seed=1, **options):
    events = generate(Request(standards=(code,), interest="soccer", count=count, seed=seed), **options)
    return [event for event in events if isinstance(event, Problem)]


def one_of(code, *situations):
    found = (each for seed in range(20) for each in problems(code, 10, seed))
    return next(
        each for each in found if Story.of(each).plan.situation in situations and not Story.of(each).scene.who
    )


@pytest.fixture(scope="module")
def packing():
    return one_of("4.CE.2k", "pack-round-up")


def test_a_new_number_gets_a_new_key_with_its_mistakes_and_bar_model(packing):
    new = retell(packing, {"number_t": "100", "number_k": "7"})
    assert amounts(new.answer) == (15,)
    assert "100 ÷ 7 = 14 R2" in new.solution
    assert amounts(new.mistakes[0].answer) == (14,)
    assert new.key_figure["bars"][0]["total"]["text"] == "100"
    assert new.writer == "planned"
    assert check_again(new).passed


def test_a_name_a_pronoun_and_a_thing_change_everywhere(packing):
    old = {detail.key: detail.value for detail in details(packing)}
    new = retell(packing, {"who": "Zoë", "who_pronoun": "she", "thing": "pinecones"})
    assert "Zoë" in new.question
    assert "pinecones" in new.question
    assert old["who"] not in new.question + new.solution
    assert amounts(new.answer) == amounts(packing.answer)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"number_t": "56", "number_k": "7"}, "do not work in this story"),
        ({"number_k": "0"}, "a whole number"),
        ({"number_k": "2.5"}, "a whole number"),
        ({"number_k": "-3"}, "a whole number"),
        ({"number_t": "9" * 40}, "a whole number"),
        ({"who": "{topic}"}, "no numbers or signs"),
        ({"thing": "12 eggs"}, "no numbers or signs"),
        ({"thing": "cigarettes"}, "does not make a good problem"),
        ({"colour": "red"}, "cannot be changed"),
    ],
)
def test_a_change_that_spoils_the_problem_is_refused(packing, changes, message):
    with pytest.raises(EdumathError, match=message):
        retell(packing, changes)


def test_going_past_the_standard_is_allowed_and_reported(packing):
    new = retell(packing, {"number_t": "5,000", "number_k": "7"})
    assert amounts(new.answer) == (715,)
    assert [check.check for check in new.checks if check.status == "fail"] == ["limits"]


def test_the_later_terms_of_a_pattern_follow_its_first():
    old = one_of("3.PFA.1c", "growing-next")
    first = int(Story.of(old).plan.givens["a"].value)
    new = retell(old, {"number_a": str(first + 1)})
    assert amounts(new.answer) == (amounts(old.answer)[0] + 1,)
    with pytest.raises(EdumathError, match="agree with each other"):
        retell(old, {"number_c": "999"})


def test_times_and_money_are_typed_as_they_are_written():
    trip = retell(one_of("4.MG.2a", "end-time"), {"number_s": "11:40 am", "number_d": "1 hour 35 minutes"})
    assert trip.answer == "1:15 p.m."
    assert retell(one_of("3.NS.4d", "change-from-five"), {"number_a": "$1.35"}).answer == "$3.65"


def test_a_rewritten_problem_has_no_details_and_loses_what_was_computed(packing):
    edited = edit_problem(packing, f"Hello. {packing.question}", packing.solution)
    assert (details(edited), edited.mistakes, edited.key_figure, twin(edited)) == ((), (), None, None)


def test_a_twin_is_the_same_story_with_other_numbers_as_hard():
    for old in problems("4.CE.1d", 5):
        new, before = twin(old), Story.of(old)
        after = Story.of(new)
        assert (after.scene, after.plan.situation) == (before.scene, before.plan.situation)
        assert new.answer != old.answer
        assert abs(after.plan.effort() - before.plan.effort()) < before.plan.effort() / 4
        assert Story.of(twin(old, easier=True)).plan.effort() <= after.plan.effort()


def test_an_easier_twin_never_has_larger_numbers():
    old = retell(one_of("4.CE.2h", "rate-total"), {"number_k": "32", "number_n": "8"})
    rounder = retell(old, {"number_n": "20"})
    assert Story.of(rounder).plan.effort() < Story.of(old).plan.effort()
    assert not Story.of(rounder).plan.is_easier_than(Story.of(old).plan)
    for problem in problems("4.CE.2h", 10):
        if easier := twin(problem, easier=True):
            assert Story.of(easier).plan.is_easier_than(Story.of(problem).plan)


def test_a_twin_has_no_numbers_that_were_given_before(packing):
    given = {fingerprint(twin(packing))}
    assert fingerprint(twin(packing, given_before=given)) not in given


def test_a_changed_copy_of_a_scene_forgets_what_the_scene_had_cached(packing):
    scene = Story.of(packing).scene
    assert "pinecones" not in scene.text
    assert "pinecones" in scene.model_copy(update={"thing": "pinecones"}).text


def test_problems_that_were_given_before_do_not_come_again():
    given = set(map(fingerprint, problems("3.CE.2e", 10)))
    again = problems("3.CE.2e", 10, given_before=given)
    assert len(again) == 10
    assert not given & set(map(fingerprint, again))
