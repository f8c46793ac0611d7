"""Favorites, searchable by text, standard and interest."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import gradio as gr

from edumath_ui.deck import Card, Deck
from edumath_ui.panel import Press, on, panel
from edumath_ui.promise import checked_again
from edumath_ui.screens.shared import Frame, textbox
from worksheets.library import Library
from worksheets.library.favorites import MAX_SEARCH_LENGTH
from worksheets.standards import all_standards

_PAGE = 25


@dataclass
class Shelf(Deck):
    """The favorites that one browser tab has found."""

    offers_undo: bool = True
    search: dict[str, str] = field(default_factory=dict)
    limit: int = _PAGE

    def fill(self, library: Library) -> None:
        """A card that is found again stays as it is, in case its editor is open."""
        shown = {card.problem.identity: card for card in self.cards if not card.removed}
        found = library.favorites(**self.search, limit=self.limit)
        self.cards = [shown.get(problem.identity) or Card(checked_again(problem)) for problem in found]


def build(frame: Frame, tab: gr.Tab) -> None:
    library = frame.workshop.library
    with gr.Row(elem_classes="screen"):
        with gr.Column(elem_classes=["box", "side", "stays"]):
            text = textbox("Search favorites", placeholder="Any word or number", max_length=MAX_SEARCH_LENGTH)
            standard = gr.Dropdown([("Any standard", "")], label="With standard", filterable=False)
            interest = gr.Dropdown([("Any interest", "")], label="With interest", filterable=False)
        with gr.Column():
            results = panel("favorites")
    state = gr.State(Shelf())

    def draw(shelf: Shelf) -> str:
        found, searching = library.count_favorites(**shelf.search), any(shelf.search.values())
        return frame.cards_html("favorites", shelf, found=found, searching=searching, limit=shelf.limit)

    def find(shelf: Shelf, words: str, code: str, name: str) -> str:
        shelf.search, shelf.limit = {"text": words, "standard": code, "interest": name}, _PAGE
        shelf.fill(library)
        return draw(shelf)

    def arrive(shelf: Shelf, words: str, code: str, name: str) -> tuple[Any, ...]:
        codes, names = library.favorite_standards(), library.favorite_interests()
        code, name = code if code in codes else "", name if name in names else ""
        titles = {item.code: item.title for item in all_standards()}
        standards = [(f"{each}  {titles.get(each, '')}", each) for each in codes]
        return (
            find(shelf, words, code, name),
            gr.update(choices=[("Any standard", ""), *standards], value=code),
            gr.update(choices=[("Any interest", ""), *names], value=name),
        )

    def press(shelf: Shelf, event: gr.EventData) -> Iterator[tuple[str, Any]]:
        if event.action == "more":
            shelf.limit += _PAGE
            shelf.fill(library)
        yield from frame.press_card(shelf, Press.of(event), lambda: draw(shelf))

    inputs = [state, text, standard, interest]
    on(tab.select, arrive, inputs, [results, standard, interest])
    on([text.change, standard.input, interest.input], find, inputs, results, trigger_mode="always_last")
    on(results.click, press, state, [results, frame.worksheet_tab])
