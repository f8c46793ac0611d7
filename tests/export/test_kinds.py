import re

import pytest

from tests.export.samples import GRID, pages, placed, printed, problem, sheet, story, texts
from worksheets.errors import EdumathError
from worksheets.export import key_pdf, sheet_pdf
from worksheets.export.typeset import unprintable

HALF = 396
BAR = {"kind": "money", "cents": [2000]}


def codes(document):
    return list(dict.fromkeys(re.findall(r"Code (\w{4})", printed(document))))


def test_only_the_key_has_the_notes_and_the_model():
    noted = story().model_copy(update={"also_accept": "Also accept it in words.", "key_figure": BAR})
    key, page = printed(key_pdf(sheet(noted))), printed(sheet_pdf(sheet(noted)))
    for expected in ("Also accept it in words.", "Watch for 386: slip 1 62: slip 2", "$20"):
        assert expected in key
    assert not any(hidden in page for hidden in ("accept", "386", "slip", "$20", "262"))


def test_a_long_key_lists_its_answers_first():
    first, *rest = texts(key_pdf(sheet(*(story(total) for total in range(300, 312)))))
    assert rest
    assert " ".join(f"{n} {237 + n} passes" for n in range(1, 13)) in first


def test_the_code_follows_the_content():
    a, b = story(), story(500)
    (code,) = codes(sheet_pdf(sheet(a, b)))
    assert (
        codes(key_pdf(sheet(a, b))) == codes(sheet_pdf(sheet(a, b, print_size=18, word_bank=True))) == [code]
    )
    for other in (sheet(b, a), sheet(a, story(501)), sheet(a, b, multiple_choice=True)):
        assert codes(key_pdf(other)) != [code]


def test_the_keys_letter_is_the_sheets_right_choice():
    quiz = sheet(*(story(total) for total in range(300, 308)), problem("Edited?"), multiple_choice=True)
    document, key = sheet_pdf(quiz), printed(key_pdf(quiz))
    asked = re.split(r"\d Ana has", printed(document))[1:]
    for number, (each, text) in enumerate(zip(quiz.problems[:8], asked, strict=True), 1):
        (letter,) = re.findall(rf"([A-D])\. {each.answer}", text)
        assert f"{number} {letter}. {each.answer}" in key
        (slip,) = re.findall(rf"([A-D])\. {each.mistakes[0].answer}", text)
        assert f"{slip}: slip 1" in key.split(each.question)[1].split("SOL")[0]
    assert printed(document).count("Answer") == 1
    assert [warning[:30] for warning in document.warnings] == ["Problem 9 has no wrong answers"]


def test_an_exit_ticket_is_printed_twice_on_a_page():
    document = sheet_pdf(sheet(story(), problem("What is the area?", figure=GRID), kind="exit-ticket"))
    (page,) = pages(document)
    upper = [(text, x, y - HALF) for text, x, y, _ in placed(page) if y > HALF]
    lower = [(text, x, y) for text, x, y, _ in placed(page) if y < HALF]
    assert [text for text, _, _ in upper] == [text for text, _, _ in lower]
    assert all(15 < y < HALF - 15 for _, _, y in upper)
    assert "What is the area?" in [text for text, _, _ in upper]
    assert document.warnings == ()


def test_a_ticket_that_cannot_fit_says_so_and_loses_nothing():
    document = sheet_pdf(sheet(*(story(total) for total in range(300, 306)), kind="exit-ticket"))
    assert printed(document).count("Ana has") == 6
    assert "does not fit on half a sheet" in document.warnings[0]


def test_forms_have_their_own_leaves_codes_and_keys():
    both = sheet(story(), form_b=[story(500)])
    a, back, b = texts(sheet_pdf(both))
    assert ("Form A" in a, "324" in a, back, "Form B" in b, "500" in b) == (True, True, "", True, True)
    key_a, key_b = texts(key_pdf(both))
    code_a, code_b = codes(sheet_pdf(both))
    assert all(each in key_a for each in (code_a, "Form A", "262 passes"))
    assert all(each in key_b for each in (code_b, "Form B", "438 passes"))
    (tickets,) = texts(sheet_pdf(sheet(story(), form_b=[story(500)], kind="exit-ticket")))
    assert (tickets.count("324"), tickets.count("500")) == (1, 1)
    assert sheet_pdf(sheet(story(), form_b=[story()])).warnings == (
        "Problem 1 is the same on forms A and B.",
    )


def test_estimate_lines_standard_and_words_are_printed_when_asked_for():
    problems = story(), problem("What is the perimeter?", "8 feet", solution="2 × 4 = 8")
    plain = printed(sheet_pdf(sheet(*problems)))
    full = printed(sheet_pdf(sheet(*problems, estimate_line=True, show_standard=True, word_bank=True)))
    for expected in ("Estimate first", "Grade 3 · SOL 3.CE.1e: ", "perimeter: the distance"):
        assert (plain.count(expected), full.count(expected)) == (0, 1)


def test_a_tutors_sheet_works_the_first_problem_and_has_a_leaf_for_the_family():
    lesson = sheet(story(), story(500), kind="tutor", show_standard=True)
    child, back, family = texts(sheet_pdf(lesson))
    assert ("324 − 62 = 262" in child, "438" in child, back) == (True, False, "")
    assert "500 − 62 = 438" in family
    assert not re.search(r"Grade|SOL|3\.CE", child + family + printed(key_pdf(lesson)))


@pytest.mark.parametrize("size", [18, 36])
def test_in_large_print_everything_grows_and_stays_on_the_page(size):
    problems = [
        problem(f"Ana eats 3/8 of {n}. What is the area?", "7", ["8", "9"], figure=GRID) for n in (1, 2)
    ]
    small = {text: size for text, _, _, size in placed(pages(sheet_pdf(sheet(*problems)))[0])}
    document = sheet_pdf(sheet(*problems, print_size=size, multiple_choice=True, word_bank=True))
    found = [each for page in pages(document) for each in placed(page)]
    assert all(50 <= x < 562 and 30 < y < 750 for _, x, y, _ in found)
    large = {text: size for text, _, _, size in found}
    assert large["Ana eats"] == large["A."] == large["area:"] == size
    assert large["3"] / small["3"] == pytest.approx(size / 13)
    assert large["= 1 square foot"] / small["= 1 square foot"] > 1.35
    assert len({round(x) for text, x, _, _ in found if text in ("A.", "B.", "C.", "D.")}) == 1


def test_a_print_size_has_limits():
    with pytest.raises(EdumathError, match="from 11 to 36"):
        sheet(print_size=200)


def test_the_fonts_have_every_sign_and_accent():
    signs = "< > = ≠ ≈ ≤ ≥ ° °F ∠ ⊥ ∥ □ △ ² ³ ¢ → Nguyễn Thị Łucja Şebnem Þór Kāne Adébáyọ̀ Oʻahu"
    assert unprintable(signs) == []
    assert "Łucja < 90° ≠ Şebnem" in printed(key_pdf(sheet(problem(answer="Łucja < 90° ≠ Şebnem"))))


def test_a_large_problem_that_runs_on_keeps_its_choices_together():
    for sentences in range(8, 30, 3):
        long = problem("Ana has some vans. " * sentences, "7 vans", ["6 vans", "8 vans", "9 vans"])
        found = texts(sheet_pdf(sheet(long, print_size=28, multiple_choice=True)))
        assert {len(re.findall(r"[A-D]\. \d vans", text)) for text in found} <= {0, 4}
