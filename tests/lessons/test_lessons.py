"""Spiral weeks, tutors' sheets, mixed operations and variations, with the real planned writer."""

import re
from dataclasses import replace
from io import BytesIO
from threading import Event

import pytest
from pypdf import PdfReader

from worksheets.classes import Child, SchoolClass
from worksheets.errors import EdumathError
from worksheets.export.forms import forms_of
from worksheets.export.week import week_key_pdf, week_pdf
from worksheets.lessons.author import Author
from worksheets.lessons.history import given_before, record_printed
from worksheets.lessons.mixed import TOPICS, mixed_sheet
from worksheets.lessons.spiral import best_loved, spiral_week
from worksheets.lessons.tutoring import tutor_sheet
from worksheets.lessons.variations import form_b, grade_below, reteach, situation_of, step_down
from worksheets.library import Library
from worksheets.library.sheets import Origin
from worksheets.problem import Problem
from worksheets.records import read_asset
from worksheets.sheet import SheetOptions, Worksheet
from worksheets.standards import all_standards, resolve
from worksheets.stories.retelling import fingerprint
from worksheets.stories.story import Story

TAUGHT = ("4.CE.1d", "4.CE.2h", "4.CE.2k", "4.MG.2a", "4.NS.2a")
ANA = Child(name="Ana Ruiz", interests=("cats",), print_size=18, word_bank=True)
HER_OWN = Problem(question="What is 2 + 3?", solution="2 + 3 = 5")


def sheets(made):
    return [each for each in made if isinstance(each, Worksheet)]


def fingerprints(*worksheets):
    return {fingerprint(problem) for sheet in worksheets for problem in sheet.problems}


def effort(problem):
    return Story.of(problem).plan.effort()


def text_of(document):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(BytesIO(document.data)).pages).split())


@pytest.fixture(scope="module")
def week():
    return sheets(spiral_week(TAUGHT, ["soccer", "cats"], 6, Author(seed=1)))


def test_each_day_of_a_spiral_covers_what_was_taught_and_nothing_else(week):
    assert [len(day.problems) for day in week] == [6, 6, 6, 6]
    for day in week:
        assert {problem.standards[0] for problem in day.problems} == set(TAUGHT)
        assert {problem.interest for problem in day.problems} == {"soccer", "cats"}
    assert len(fingerprints(*week)) == 24


def test_a_printed_week_is_not_given_again_even_from_the_same_seed(week):
    library = Library()
    origin = Origin(class_id=library.save_class(SchoolClass(name="Room 4")).id)

    def next_week():
        author = Author(seed=1, given_before=given_before(origin, library))
        return fingerprints(*sheets(spiral_week(TAUGHT, ["soccer", "cats"], 6, author)))

    assert next_week() == fingerprints(*week)
    for day in week:
        record_printed(day, origin, library)
    assert not next_week() & fingerprints(*week)


def test_a_standard_that_runs_out_gives_way_to_the_others():
    author = Author(seed=1)
    given = list(iter(lambda: author.write(["4.MG.6b"], ""), None))
    author = Author(seed=2, given_before={fingerprint(problem) for problem in given})
    week = sheets(spiral_week(["4.MG.6b", "4.CE.1d"], [], 8, author))
    assert [len(day.problems) for day in week] == [8, 8, 8, 8]
    assert "no more problems on 4.MG.6b" in author.notices[0]


def test_the_five_problem_version_shares_the_codes_and_keys_of_the_week(week):
    whole, short, keys = map(text_of, (week_pdf(week), week_pdf(week, first=5), week_key_pdf(week)))
    for day in week:
        assert all(problem.question in whole and problem.question in keys for problem in day.problems)
        assert [problem.question in short for problem in day.problems] == [True] * 5 + [False]
        assert forms_of(day)[0].code in short
        assert forms_of(day)[0].code in keys


def test_a_spiral_needs_standards_and_can_be_stopped():
    with pytest.raises(EdumathError, match="Standards taught"):
        next(spiral_week(["9.XX.1a"], [], 5, Author()))
    stop = Event()
    writing = spiral_week(TAUGHT, [], 5, Author(stop=stop))
    next(writing)
    stop.set()
    with pytest.raises(InterruptedError):
        next(writing)


def test_the_interest_that_most_children_share_comes_first():
    children = [Child(name="A", interests=("chess", "Cats")), Child(name="B", interests=("cats",))]
    assert best_loved(SchoolClass(name="Room 4", children=tuple(children))) == ["Cats", "chess"]


def test_the_days_of_a_week_stay_together_and_share_their_options(week):
    library = Library()
    library.add_to_worksheet(HER_OWN)
    alone = library.current_worksheet()
    monday = library.add_worksheets([(day, Origin(week="w", day=n)) for n, day in enumerate(week)])
    library.update_worksheet(options=SheetOptions(print_size=18))
    library.share_with_week()
    days = library.week_of(monday)
    assert [(day.title, day.options.print_size) for day in days] == [(day.title, 18) for day in week]
    assert library.current_worksheet() == days[0]
    assert library.week_of(alone) == []
    assert alone in library.worksheets()


@pytest.mark.parametrize("seed", range(3))
def test_a_tutors_sheet_starts_with_sure_wins_and_ends_with_a_stretch(seed):
    (sheet,) = sheets(tutor_sheet(ANA, "4.CE.1d", [], Author(seed=seed)))
    example, first, second, *_, stretch = sheet.problems
    assert situation_of(example) == situation_of(first) == situation_of(second)
    assert effort(first) <= effort(second) <= effort(example) < effort(stretch)
    assert Story.of(stretch).plan.shape.level == 3
    assert sheet.options == SheetOptions(kind="tutor", print_size=18, word_bank=True)
    assert {problem.interest for problem in sheet.problems} == {"cats"}


def test_a_childs_history_is_her_own_and_ends_with_her():
    library = Library()
    room = library.save_class(SchoolClass(name="Room 4", children=(ANA, Child(name="Ben"))))
    hers, his = (Origin(class_id=room.id, child_id=child.id) for child in room.children)
    (sheet,) = sheets(tutor_sheet(ANA, "3.CE.1e", [], Author(), grade_lower=True))
    assert {problem.standards for problem in sheet.problems} == {("2.CE.1c",)}
    record_printed(sheet, hers, library)
    assert (given_before(hers, library), given_before(his, library)) == (fingerprints(sheet), set())
    library.delete_child(hers.child_id)
    record_printed(sheet, hers, library)
    assert library.given_before(room.id) == set()


def test_every_step_down_is_to_an_item_of_the_grade_below():
    assert all(resolve(code) for code in read_asset("standards/step_down.yaml"))
    for item in all_standards():
        if below := grade_below(item.code):
            assert [each.grade for each in resolve(below)] == [item.grade - 1]
        else:
            assert item.grade <= 3 or item.code.split(".")[1] != "CE"


def test_a_step_down_keeps_the_situation_or_says_that_there_is_no_grade_below():
    author = Author(seed=1)
    fourth = author.write(["4.CE.1d"], "soccer", situations=["join-start-unknown"])
    third = step_down(fourth, author)
    assert (third.standards, situation_of(third), author.notices) == (("3.CE.1e",), situation_of(fourth), [])
    facts = author.write(["3.CE.2e"], "soccer")
    assert step_down(facts, author).standards == facts.standards
    assert "nothing on this topic from the grade below" in author.notices[0]


@pytest.mark.parametrize("grade", TOPICS)
def test_keywords_fail_on_a_mixed_sheet(grade):
    (sheet,) = sheets(mixed_sheet(grade, ["swimming"], Author(seed=grade)))

    def has(words, sign):
        return any(re.search(words, each.question) and sign in each.solution for each in sheet.problems)

    assert len(sheet.problems) == 8
    assert all(has("", sign) for sign in "+−×÷")
    assert has(r"\d more\b", "−")
    assert has(r"\d fewer\b", "+")
    assert sum(Story.of(problem).spare is not None for problem in sheet.problems) == 1
    assert sheet.options.estimate_line


def test_form_b_has_other_answers_to_the_same_situations_and_keeps_its_twins(week):
    problems = [*week[0].problems, HER_OWN]
    twins = form_b(problems, (), Author(earlier=problems))
    assert twins[-1] == HER_OWN
    for problem, twin in zip(problems[:-1], twins, strict=False):
        assert situation_of(twin) == situation_of(problem)
        assert fingerprint(twin) != fingerprint(problem)
    assert form_b(problems, [problems[0], *twins[1:]], Author())[1:] == twins[1:]


def test_reteaching_starts_easier_and_stays_with_what_was_missed():
    author = Author(seed=1)
    missed = author.write(["4.CE.2h"], "soccer", difficulty="hard")
    ticket = Worksheet(problems=(HER_OWN, missed), options=SheetOptions(kind="exit-ticket"))
    (sheet,) = sheets(reteach(ticket, author))
    assert [situation_of(problem) for problem in sheet.problems] == 3 * [situation_of(missed)]
    assert effort(sheet.problems[0]) < effort(missed)
    assert sheet.options.kind == "practice"
    assert author.notices == [
        "No problem like number 1 could be written.",
        "For those who missed number 2 on the ticket: problems 1 to 3.",
    ]
    with pytest.raises(EdumathError, match="need a standard"):
        list(reteach(replace(ticket, problems=(HER_OWN,)), author))


def test_a_step_down_from_remainders_still_divides():
    author = Author(seed=2)
    for _ in range(5):
        assert "÷" in step_down(author.write(["4.CE.2k"], "soccer"), author).solution
