"""Favorites, searchable by text, standard and interest."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import gradio as gr

from edumath_ui.deck import Card, Deck
from edumath_ui.panel import Press, on, panel, render
from edumath_ui.promise import checked_again
from edumath_ui.screens.shared import Frame, textbox
from edumath_ui.transfers import Download, Upload, offer_file
from worksheets.classes.sharing import share
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.library.favorites import MAX_SEARCH_LENGTH
from worksheets.problem_file import read_problems
from worksheets.standards import all_standards

_PAGE = 25
_SHARED_FILE = "EDUMATH favorites.jsonl"
_MAX_MEGABYTES = 50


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


def build(frame: Frame, tab: gr.Tab, exports: Path) -> None:
    library = frame.workshop.library
    with gr.Row(elem_classes="screen"):
        with gr.Column(elem_classes=["box", "side", "stays"]):
            text = textbox("Search favorites", placeholder="Any word or number", max_length=MAX_SEARCH_LENGTH)
            standard = gr.Dropdown([("Any standard", "")], label="With standard", filterable=False)
            interest = gr.Dropdown([("Any interest", "")], label="With interest", filterable=False)
            sharing = panel("sharing", _sharing())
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

    def exchange(shelf: Shelf, event: gr.EventData) -> str:
        try:
            if event.action == "add":
                return _sharing(_add_file(Upload.of(event.fields), library), tone="good")
            shared = share(reversed(library.favorites(**shelf.search, limit=None)), library)
            return _sharing(*shared.notes, download=offer_file(_SHARED_FILE, shared.data, exports))
        except EdumathError as error:
            return _sharing(str(error), tone="bad")

    inputs = [state, text, standard, interest]
    on(tab.select, arrive, inputs, [results, standard, interest])
    on([text.change, standard.input, interest.input], find, inputs, results, trigger_mode="always_last")
    on(results.click, press, state, [results, frame.worksheet_tab])
    on(sharing.click, exchange, state, sharing).then(
        arrive, inputs, [results, standard, interest], api_visibility="private", show_progress="hidden"
    )


def _sharing(*notes: str, tone: str = "", download: Download | None = None) -> str:
    return render("sharing", notes=notes, tone=tone, download=download, most_bytes=_MAX_MEGABYTES * 1_000_000)


def _add_file(upload: Upload, library: Library) -> str:
    if upload.size > _MAX_MEGABYTES * 1_000_000:
        raise EdumathError(f"{upload.name} is over {_MAX_MEGABYTES} MB. Ask for it in smaller parts.")
    with TemporaryDirectory() as folder:
        path = Path(folder, _SHARED_FILE)
        path.write_bytes(upload.data)
        try:
            problems = read_problems(path)
        except EdumathError as error:
            why = str(error).replace(str(path), upload.name)
            raise EdumathError(
                f"Nothing was added. Choose a file made with Download to share. {why}"
            ) from error
    added = library.add_favorites(problems)
    known = f" You already had {len(problems) - added:,}." if added < len(problems) else ""
    return f"Added {added:,} to your favorites.{known}"
