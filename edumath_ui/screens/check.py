"""Check my problem: the same exact checks, on a problem from anywhere."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from edumath_ui.deck import Card, Deck
from edumath_ui.panel import Press, on, panel, render
from edumath_ui.screens.shared import Frame, button, standard_choices, textbox
from worksheets.checks import check_problem, final_answer
from worksheets.errors import EdumathError
from worksheets.problem import Problem
from worksheets.standards import all_standards, resolve


def build(frame: Frame, tab: gr.Tab) -> None:
    with gr.Row(elem_classes="screen"):
        with gr.Column(elem_classes=["box", "side"]):
            standard = gr.Dropdown(
                [("None: check the math only", ""), *standard_choices(all_standards())],
                label="Standard to check against",
            )
            question = textbox(
                "Your question",
                lines=4,
                placeholder="A van holds 8 students. How many vans are needed for 50 students?",
            )
            solution = textbox(
                "Your solution",
                lines=5,
                placeholder="50 ÷ 8 = 6 R2\n2 more need a van.\n6 + 1 = 7\nThe final answer is 7 vans.",
            )
            go = button("Check my problem", primary=True)
        with gr.Column():
            verdict = panel("verdict", render("verdict", error="", cards=[]))
    state = gr.State(Deck())

    def draw(deck: Deck, error: str = "") -> str:
        return frame.cards_html("verdict", deck, error=error)

    def check(deck: Deck, code: str, question_text: str, solution_text: str) -> str:
        try:
            deck.cards = [Card(_checked(code, question_text.strip(), solution_text.strip()))]
        except EdumathError as error:
            deck.cards = []
            return draw(deck, str(error))
        return draw(deck)

    def press(deck: Deck, event: gr.EventData) -> Iterator[tuple[str, Any]]:
        yield from frame.press_card(deck, Press.of(event), lambda: draw(deck))

    on(go.click, check, [state, standard, question, solution], verdict)
    on(verdict.click, press, state, [verdict, frame.worksheet_tab])
    on(tab.select, draw, state, verdict)


def _checked(code: str, question: str, solution: str) -> Problem:
    if not (question and solution):
        raise EdumathError("Type both the question and its solution, so that they can be compared.")
    codes = (code,) if code else ()
    return Problem(
        standards=codes,
        grade=resolve(code)[0].grade if code else None,
        question=question,
        solution=solution,
        answer=final_answer(solution),
        checks=check_problem(question, solution, codes).results,
    )
