import io
import json
from threading import Event

import pytest
from pypdf import PdfReader

from tests.packets.making import answers_by_level, make
from worksheets.checks import check_again
from worksheets.errors import EdumathError
from worksheets.export import packet_key_pdf, packet_pdf
from worksheets.packets import review
from worksheets.packets.records import PacketOrder
from worksheets.packets.saved import open_packet, record_handed_out, start_packet, store_packet, write_packet
from worksheets.packets.writing import Headway, PacketWriter
from worksheets.stories.hero import without_hero
from worksheets.stories.retelling import fingerprint
from worksheets.stories.story import Story


def text_of(document):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(document.data)).pages)


@pytest.mark.parametrize("code", ["4.CE.2k", "5.CE.2c", "4.MG.3f", "3.NS.4d", "3.PS.1e"])
def test_a_level_shares_its_numbers_and_they_suit_every_story(library, school_class, code):
    packet = make(library, school_class, code)
    assert [sheet.name for sheet in packet.sheets.values()] == [child.name for child in school_class.children]
    assert {level: len(found) for level, found in answers_by_level(packet).items()} == {"mixed": 1, "easy": 1}
    for sheet in packet.sheets.values():
        for problem in sheet.problems:
            story = Story.of(problem)
            assert any(setting.fits(story.plan) for setting in story.scene.settings)
            assert check_again(problem).passed
    assert packet_key_pdf(packet.for_printing()).pages


def test_each_child_gets_her_interests_in_turn_and_alike_children_share_stories(library, school_class):
    packet = make(library, school_class)
    first, second, third = list(packet.sheets.values())[:3]
    assert all("Minecraft" in problem.question for problem in first.problems)
    assert [problem.interest for problem in second.problems] == ["soccer", "sharks", "soccer"]
    assert second.problems == third.problems
    assert len(review.stories(packet)) == 5 * 3
    assert any(story.names == ("Benedikt Cole", "Cyprian Park") for story in review.stories(packet))


def test_a_hero_is_named_on_her_pages_and_in_no_stored_story(library, school_class):
    packet = make(library, school_class, hero=True)
    for handout, sheet in zip(packet.for_printing().handouts, packet.sheets.values(), strict=True):
        assert any(sheet.hero in problem.question for problem in handout.problems)
        assert all(sheet.hero not in problem.model_dump_json() for problem in sheet.problems)
        assert [without_hero(each).question for each in handout.problems] == [
            each.question for each in sheet.problems
        ]
    assert not any(
        child.first_name in library.packet(packet.id).state_json for child in school_class.children
    )


def test_only_the_key_shows_who_is_on_another_level(library, school_class):
    printed = make(library, school_class, easy_count=2).for_printing()
    assert [len(handout.problems) for handout in printed.handouts] == [3, 3, 3, 3, 2, 3]
    assert "Easy math" in text_of(packet_key_pdf(printed))
    assert "Easy" not in text_of(packet_pdf(printed))


def test_a_stopped_packet_goes_on_without_redoing_finished_children(library, school_class):
    order, stop = PacketOrder(topics=(("4.CE.2h",),), count=3, seed=1), Event()
    packet_id = start_packet(library, school_class.id, order)
    for event in write_packet(library, packet_id, stop=stop):
        if isinstance(event, Headway) and event.message.startswith("Writing") and event.done == 1:
            stop.set()
    half = open_packet(library, packet_id)
    assert (len(half.sheets), len(half.waiting)) == (2, 4)
    with pytest.raises(EdumathError, match="finish first"):
        half.for_printing()
    steps = [e.done for e in write_packet(library, packet_id) if isinstance(e, Headway) and e.total == 6]
    whole = open_packet(library, packet_id)
    assert steps == [2, 3, 4, 5]
    assert whole.sheets == make(library, school_class).sheets


def test_a_new_number_changes_the_problem_for_the_whole_level_and_can_be_undone(library, school_class):
    packet = make(library, school_class, "4.CE.2h", count=1)
    story = next(each for each in review.stories(packet) if each.level == "mixed")
    changed = review.change_story(packet, story.key, {"number_k": "37"})
    assert answers_by_level(changed)["mixed"] != answers_by_level(packet)["mixed"]
    assert answers_by_level(changed)["easy"] == answers_by_level(packet)["easy"]
    assert len(answers_by_level(changed)["mixed"]) == 1
    target = next(each for each in review.stories(changed) if each.level == "mixed")
    redone = review.redo_story(changed, target.key, PacketWriter(packet.state.order))
    assert target.problem not in [each.problem for each in review.stories(redone)]
    assert answers_by_level(redone) == answers_by_level(changed)
    store_packet(library, redone)
    store_packet(library, packet)
    assert open_packet(library, packet.id).sheets == packet.sheets


def test_a_rewritten_story_is_doubtful_comes_first_and_keeps_the_shared_answer(library, school_class):
    packet = make(library, school_class)
    packet = review.approve(packet, [story.problem.identity for story in review.stories(packet)])
    key, last = review.stories(packet)[-1].key, review.stories(packet)[-1].problem
    rewritten = review.rewrite_story(packet, key, f"It is spring. {last.question}", last.solution)
    (waiting,) = [story for story in review.stories(rewritten) if not story.is_approved]
    assert "rewritten" in waiting.doubts[-1]
    assert all(
        story.doubts for story in review.stories(rewritten)[: review.stories(rewritten).index(waiting)]
    )
    with pytest.raises(EdumathError, match="Everyone shares"):
        review.rewrite_story(packet, key, last.question, "2 × 2 = 4\nThe final answer is 4.")


def test_problems_move_and_go_for_the_whole_level(library, school_class):
    packet = make(library, school_class)
    ((a, b, c),) = answers_by_level(packet)["mixed"]
    moved = review.move_problem(packet, "mixed", 2, 0)
    assert answers_by_level(moved)["mixed"] == {(c, a, b)}
    assert answers_by_level(review.move_problem(moved, "mixed", 1, None))["mixed"] == {(c, b)}


def test_a_packet_that_was_handed_out_is_not_given_again(library, school_class):
    first = make(library, school_class)
    record_handed_out(library, first)
    second = make(library, school_class)
    given = [{fingerprint(story.problem) for story in review.stories(each)} for each in (first, second)]
    assert not given[0] & given[1]


def test_a_packet_still_prints_when_its_plans_can_no_longer_be_read(library, school_class):
    packet = make(library, school_class)
    state = json.loads(library.packet(packet.id).state_json) | {"plans": {"mixed": [{"from": "elsewhere"}]}}
    library.update_packet(packet.id, state_json=json.dumps(state))
    assert open_packet(library, packet.id).for_printing() == packet.for_printing()
    with pytest.raises(EdumathError, match="earlier version"):
        list(write_packet(library, packet.id))


def test_a_deleted_child_leaves_the_packet(library, school_class):
    packet = make(library, school_class, hero=True)
    library.delete_child(school_class.children[0].id)
    store_packet(library, packet)
    assert len(open_packet(library, packet.id).for_printing().handouts) == 5
    assert b"Xiomara" not in b"".join(path.read_bytes() for path in library.path.parent.iterdir())


@pytest.mark.parametrize(
    "settings", [{"count": 0}, {"count": 31}, {"topics": ()}, {"topics": (("9.ZZ.1",),)}]
)
def test_a_bad_order_is_refused_before_anything_is_stored(library, school_class, settings):
    with pytest.raises(EdumathError):
        make(library, school_class, **settings)
    assert library.packet_ids() == []
