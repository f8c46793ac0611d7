import re
import sys

import pytest

from tests.export.samples import printed, problem, story, texts
from worksheets.errors import EdumathError
from worksheets.export import packet_key_pdf, packet_pdf, save_packet
from worksheets.export.typeset import typeset
from worksheets.sheet import Handout, Packet, SheetOptions


def child(name, things="passes", totals=(324, 500), **fields):
    return Handout(name, tuple(story(total, things) for total in totals), **fields)


def packet(*handouts, **options):
    return Packet("Monday", options=SheetOptions(**options), handouts=handouts)


ROOM = (
    child("Zoë Ng", section="On level"),
    child("Ben Ortiz", "blocks", (90, 80), section="Easier", word_bank=True),
    child("Ánh <b>Lê</b>", "fans", print_size=36, section="On level"),
    child("Dee", "shells", section="On level"),
)


def test_each_child_starts_a_leaf_in_roster_order_with_no_label():
    found = texts(packet_pdf(packet(*ROOM)))
    starts = [place for place, text in enumerate(found) if "Page 1 of" in text]
    assert all(place % 2 == 0 for place in starts)
    for handout, start, end in zip(ROOM, starts, [*starts[1:], None], strict=True):
        own = [text for text in found[start:end] if text]
        assert all(handout.name in text for text in own)
        assert all(each.question in " ".join(own) for each in handout.problems)
    everything = " ".join(found)
    assert not re.search("(?i)level|easier|large|bank|section|SOL 3", everything)
    (code,) = set(re.findall(r"Code (\w+)", everything))
    assert set(re.findall(r"Code (\w+)", printed(packet_key_pdf(packet(*ROOM))))) == {code}


def test_the_key_gives_each_sections_math_once():
    on_level, easier = texts(packet_key_pdf(packet(*ROOM)))
    assert "On level" in on_level
    assert "For Zoë Ng, Ánh <b>Lê</b>, Dee 1 262 324 − 62 = 262 Watch for 386: slip 1" in on_level
    assert on_level.count("500 − 62 = 438") == 1
    assert not re.search("passes|fans|shells|Ben", on_level)
    assert all(each in easier for each in ("Easier", "For Ben Ortiz", "1 28 blocks"))


def test_a_child_whose_answer_differs_is_named():
    key = printed(packet_key_pdf(packet(child("Eve", totals=(325, 500)), child("Zoë"), child("Dee", "fans"))))
    assert "1 262 Eve: 263 passes 324 − 62 = 262" in key
    most = [Handout(name, (problem("Which won?", answer),)) for name, answer in ("Ax", "By", "Cx")]
    assert "1 Depends on the story A, C: x B: y" in printed(packet_key_pdf(packet(*most)))


def test_a_shorter_version_has_its_own_key():
    assert packet_key_pdf(packet(child("Zoë"), child("Dee", totals=(500,)))).pages == 2


def test_a_section_shares_its_right_letters():
    totals = range(300, 900, 100)
    edited = Handout(
        "Eve", tuple(each.model_copy(update={"mistakes": ()}) for each in child("", totals=totals).problems)
    )
    quiz = packet(edited, child("Zoë", totals=totals), child("Dee", "fans", totals), multiple_choice=True)
    document, key = packet_pdf(quiz), printed(packet_key_pdf(quiz))
    for number, total in enumerate(totals, 1):
        first, second = re.findall(rf"([A-D])\. {total - 62} ", printed(document))
        assert first == second
        assert f"{number} {first}. {total - 62} " in key
    assert all("for Eve" in warning for warning in document.warnings)
    assert len(document.warnings) == 6


def test_the_standard_is_left_off_when_it_would_mark_a_child_out():
    lower = Handout("Eve", (story().model_copy(update={"standards": ("2.CE.1b",), "grade": 2}),))
    assert "SOL 3.CE.1e" in printed(packet_pdf(packet(child("Zoë"), show_standard=True)))
    document = packet_pdf(packet(child("Zoë"), lower, show_standard=True))
    assert not re.search("Grade|SOL", printed(document))
    assert "left off" in document.warnings[0]


def test_tickets_go_two_to_a_leaf():
    first, back, last = texts(packet_pdf(packet(*map(child, ("Zoë", "Dee", "Eve")), kind="exit-ticket")))
    assert ("Zoë" in first, "Dee" in first, back, last.count("Eve")) == (True, True, "", 1)


def test_a_reprint_is_identical_for_the_class_or_for_one_child():
    whole = packet_pdf(packet(*ROOM))
    typeset.cache_clear()
    assert packet_pdf(packet(*ROOM)).data == whole.data
    assert texts(packet_pdf(packet(*ROOM), only=[3])) == texts(whole)[-1:]


def test_ten_times_the_children_take_at_most_twelve_times_the_work():
    def calls(children):
        room = packet(
            *(child(f"Child {n}", f"things{n}", (324,)) for n in range(children)), multiple_choice=True
        )
        typeset.cache_clear()
        count = 0

        def counter(frame, event, arg):
            nonlocal count
            count += "worksheets" in frame.f_code.co_filename

        before = sys.getprofile()
        sys.setprofile(counter)
        try:
            packet_pdf(room), packet_key_pdf(room)
        finally:
            sys.setprofile(before)
        return count

    calls(5)
    assert calls(50) <= 12 * calls(5)


def test_saving(tmp_path):
    (warning,) = save_packet(packet(child("李明")), tmp_path / "class.pdf", tmp_path / "key.pdf")
    assert warning.startswith("The name 李明 has characters")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class.pdf", "key.pdf"]
    for bad, name, message in [
        (packet(*ROOM), "class.docx", "must end in .pdf"),
        (packet(), "class.pdf", "no children"),
        (packet(child("Dee", totals=())), "class.pdf", "for Dee has no problems"),
    ]:
        with pytest.raises(EdumathError, match=message):
            save_packet(bad, tmp_path / name)
