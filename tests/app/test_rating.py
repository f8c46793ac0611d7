from playwright.sync_api import expect

from tests.app.driver import AWKWARD, sum_problem
from worksheets.csv_file import read_rows


def test_she_rates_a_batch_across_a_restart_and_then_her_own(arrive, library, tmp_path):
    problems = [sum_problem(100 + number, 25) for number in range(3)]
    problems[0] = problems[0].model_copy(update={"question": AWKWARD})
    batch = tmp_path / "batch-1.jsonl"
    batch.write_text("".join(f"{each.model_dump_json()}\n" for each in problems), encoding="utf-8")
    library.add_favorite(sum_problem(300, 45))

    teacher = arrive()
    teacher.open_tab("Rate")
    teacher.page.locator("#rate-batches input[type=file]").set_input_files(batch)
    expect(teacher.text("Type your name first")).to_be_visible()
    teacher.page.get_by_label("Your name").fill("Ms. Ortiz")
    teacher.page.locator("#rate-batches input[type=file]").set_input_files(batch)
    expect(teacher.cards.locator(".question")).to_have_text(AWKWARD)
    for name, mark in {"Solvable": "Yes", "Accurate": "No", "Appropriate": "Yes", "Aligned": "Yes"}.items():
        teacher.page.get_by_role("radiogroup", name=name).get_by_role("radio", name=mark).check()
    teacher.field("Comment").fill("=wrong sum")
    teacher.button("Save and next").click()
    expect(teacher.text("Problem 2 of 3")).to_be_visible()
    teacher.button("Skip").click()
    expect(teacher.text("Problem 3 of 3")).to_be_visible()

    teacher = arrive()
    teacher.write("soccer", count=2)
    teacher.open_tab("Rate")
    expect(teacher.text("Problem 3 of 3")).to_be_visible()
    teacher.button("Yes to all four").click()
    expect(teacher.text("Problem 2 of 3")).to_be_visible()
    teacher.page.keyboard.press("Enter")
    expect(teacher.text("You have rated all 3")).to_be_visible()
    teacher.button("My cards").click()
    expect(teacher.text("Problem 1 of 2")).to_be_visible()
    teacher.button("My favorites").click()
    expect(teacher.cards).to_contain_text("Ana has 300")
    with teacher.page.expect_download() as waiting:
        teacher.button("Download my ratings").click()
    rows = read_rows(waiting.value.path(), ["rater"])
    assert [(row["rater"], row["question"], row["accurate"], row["comment"]) for row in rows] == [
        ("Ms. Ortiz", AWKWARD, "no", "'=wrong sum"),
        ("Ms. Ortiz", problems[2].question, "yes", ""),
        ("Ms. Ortiz", problems[1].question, "yes", ""),
    ]
