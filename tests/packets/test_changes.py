from dataclasses import replace

import pytest

from tests.packets.making import answers_by_level, make, written
from worksheets.classes import Child
from worksheets.errors import EdumathError
from worksheets.export import packet_key_pdf
from worksheets.export.packet import _shared
from worksheets.packets import review
from worksheets.packets.records import PacketOrder
from worksheets.packets.renumbering import with_givens
from worksheets.packets.saved import fingerprints, list_packets, open_packet, store_packet
from worksheets.packets.series import spiral_topics, start_easier, start_second_form, start_week
from worksheets.packets.updating import catch_up, changes_since
from worksheets.packets.writing import PacketWriter
from worksheets.stories.profile import preferred_scenes
from worksheets.stories.story import Story


def stories_of(packet, number=0):
    return [each for each in review.stories(packet) if (each.level, each.number) == ("mixed", number)]


def told_in(packet, number):
    plans = [Story.of(each.problem).plan for each in stories_of(packet, number)]
    return [(plan.situation, plan.unit) for plan in plans]


@pytest.mark.parametrize(("code", "differs"), [("4.CE.2h", 0), ("4.MG.3b", 1), ("5.CE.2c", 1)])
def test_a_new_number_reaches_sibling_situations_and_other_units(library, school_class, code, differs):
    packet = make(library, school_class, code, hero=True, count=5)
    number, story, detail = next(
        (number, story, detail)
        for number in range(5)
        if len({telling[differs] for telling in told_in(packet, number)}) > 1
        for story in stories_of(packet, number)
        for detail in story.details
        if detail.key.startswith("number_")
    )
    changed = review.change_story(packet, story.key, {detail.key: "97" if code[0] == "4" else "9 1/2"})
    assert sorted(told_in(changed, number), key=str) == sorted(told_in(packet, number), key=str)
    assert len(answers_by_level(changed)["mixed"]) == 1
    assert answers_by_level(changed)["mixed"] != answers_by_level(packet)["mixed"]
    givens = changed.state.read_plans()["mixed"][number].plan.givens
    assert all(Story.of(each.problem).plan.givens == givens for each in stories_of(changed, number))
    assert any(each.shown != each.problem for each in stories_of(changed, number))


def test_a_number_that_outgrows_a_story_makes_it_doubtful(library, school_class):
    packet = make(library, school_class, "4.CE.2h", count=1)
    story = stories_of(packet)[0]
    detail = next(each for each in story.details if each.key.startswith("number_"))
    changed = review.change_story(packet, story.key, {detail.key: "90000"})
    assert all("hard to believe" in " ".join(each.doubts) for each in stories_of(changed))
    plan = packet.state.read_plans()["mixed"][0].plan
    assert with_givens(plan, plan.givens) == plan


def test_a_rewrite_about_the_hero_serves_every_child_who_shares_it(library, school_class):
    packet = make(library, school_class, hero=True)
    story = next(s for s in review.stories(packet) if len(s.names) == 2 and s.shown != s.problem)
    assert "who" not in [detail.key for detail in story.details]
    question = f"Benedikt is glad. {story.shown.question}"
    changed = review.rewrite_story(packet, story.key, question, story.shown.solution)
    ours, theirs = (each.problems[story.number] for each in changed.for_printing().handouts[1:3])
    assert (ours.question, theirs.question) == (question, question.replace("Benedikt", "Cyprian"))
    assert ours.mistakes == story.shown.mistakes
    other = next(each for each in stories_of(changed, story.number) if each.problem.writer == "planned")
    detail = next(each for each in other.details if each.key.startswith("number_"))
    with pytest.raises(EdumathError, match="Benedikt Cole was rewritten"):
        review.change_story(changed, other.key, {detail.key: "11"})


def test_a_hero_with_no_pronoun_is_never_named_twice_in_an_opener(library, school_class):
    for story in review.stories(make(library, school_class, "4.CE.2k", hero=True, count=6)):
        sheet = story.sheets[0]
        assert sheet.pronoun or story.shown.question.split(". ")[0].count(sheet.hero) < 2


def test_one_problem_is_made_anew_for_its_level(library, school_class):
    packet = make(library, school_class)
    changed = review.redo_problem(packet, "mixed", 1, PacketWriter(packet.state.order))
    ((a, b, c),), ((x, y, z),) = (answers_by_level(each)["mixed"] for each in (packet, changed))
    assert (a, c) == (x, z)
    assert b != y
    assert answers_by_level(changed)["easy"] == answers_by_level(packet)["easy"]
    assert len(review.stories(changed)) == len(review.stories(packet))


def test_a_changed_class_changes_the_packet_only_when_she_asks(library, school_class):
    packet = make(library, school_class)
    assert changes_since(library, packet) == []
    first, second, third, *rest = school_class.children
    library.save_child(school_class.id, replace(first, difficulty="easy"))
    library.save_child(school_class.id, replace(second, name="Ben Cole", print_size=24))
    library.save_child(school_class.id, replace(third, difficulty="hard"))
    library.save_child(school_class.id, Child(name="Gwen Ito", interests=("dinosaurs",)))
    assert open_packet(library, packet.id).for_printing() == packet.for_printing()
    changes = [change.what for change in changes_since(library, packet)]
    assert changes == ["is on other math", "has been renamed", "is on other math", "has joined"]

    catch_up(library, packet)
    assert not list_packets(library, library.school_class(school_class.id))[0].is_finished
    now = written(library, packet.id)
    assert changes_since(library, now) == []
    assert (now.sheets[second.id].name, now.sheets[second.id].print_size) == ("Ben Cole", 24)
    assert all(now.sheets[c.id].problems == packet.sheets[c.id].problems for c in (second, *rest))
    answers = answers_by_level(now)
    assert len(answers.pop("hard")) == 1
    assert answers == answers_by_level(packet)
    assert len(now.for_printing().handouts) == 7
    assert packet_key_pdf(now.for_printing()).pages >= 3


def test_a_newcomer_whom_no_story_suits_gets_one_from_a_classmates_interest(
    library, school_class, monkeypatch
):
    packet = make(library, school_class, "4.MG.3b", count=1)
    library.save_child(school_class.id, Child(name="Gwen Ito", interests=("dinosaurs",)))
    writing = "worksheets.packets.writing"
    monkeypatch.setattr(f"{writing}.everyday_scenes", list)
    monkeypatch.setattr(
        f"{writing}.preferred_scenes", lambda p: [] if p.interest == "dinosaurs" else preferred_scenes(p)
    )
    catch_up(library, packet)
    now = written(library, packet.id)
    assert answers_by_level(now) == answers_by_level(packet)
    assert review.stories(now)[0].names == ("Gwen Ito",)
    assert "not written for dinosaurs" in review.stories(now)[0].doubts[-1]


def test_a_week_covers_what_was_taught_and_repeats_nothing(library, school_class):
    taught = ("3.CE.2e", "4.CE.2h", "4.MG.3b")
    order = PacketOrder(topics=spiral_topics(taught, 1), count=2, easy_count=1, seed=1)
    days = [written(library, each) for each in start_week(library, school_class.id, order)]
    assert days[3].state.order.title == "Word Problems · Thursday"
    assert {s.problem.standards[0] for day in days[:2] for s in review.stories(day)} == set(taught)
    assert len(set().union(*(fingerprints(day.state.read_plans()) for day in days))) == 4 * 3
    with pytest.raises(EdumathError, match="Standards taught"):
        spiral_topics((), 1)


def test_form_b_has_the_same_steps_and_other_numbers(library, school_class):
    first = review.move_problem(make(library, school_class, "4.CE.2k", count=4), "mixed", 0, None)
    store_packet(library, first)
    second = written(library, start_second_form(library, first, None))
    a, b = first.state.read_plans(), second.state.read_plans()
    assert not fingerprints(a) & fingerprints(b)
    for level in a:
        assert [each.plan.shape.calculations for each in a[level]] == [
            each.plan.shape.calculations for each in b[level]
        ]


def test_easier_practice_is_for_the_chosen_children_alone(library, school_class):
    child = school_class.children[0]
    library.save_child(school_class.id, replace(child, difficulty="hard"))
    easier = written(library, start_easier(library, make(library, school_class, count=1), [child.id]))
    assert [(sheet.name, sheet.level) for sheet in easier.sheets.values()] == [(child.name, "easy")]
    assert changes_since(library, easier) == []
    assert "eas" not in easier.state.order.title.lower()


def test_the_key_calls_different_square_units_square_units():
    assert _shared(["48 square feet", "48 square meters"]) == "48 square units"
