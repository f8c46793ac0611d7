"""The cards that one browser tab shows, and what their buttons do."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from threading import Event

from edumath_ui.editing import SUBMITS, Editor
from edumath_ui.panel import Press
from edumath_ui.workshop import Tools, Update, Workshop
from worksheets.errors import EdumathError
from worksheets.generation import another_like
from worksheets.library import Library
from worksheets.problem import Problem
from worksheets.request import Notice, Progress

_keys = count()


@dataclass(frozen=True)
class Former:
    """What a card showed before a change."""

    problem: Problem
    was_edited: bool


@dataclass(eq=False)
class Card:
    problem: Problem
    key: str = field(default_factory=lambda: f"card-{next(_keys)}")
    editor: Editor | None = None
    formers: list[Former] = field(default_factory=list)
    # Set while something is being written or checked for this card.
    progress: str = ""
    stop: Event = field(default_factory=Event)
    notices: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    removed: bool = False


@dataclass
class Deck:
    """With `offers_undo`, a card that stops being a favorite folds into a line with an Undo button."""

    cards: list[Card] = field(default_factory=list)
    offers_undo: bool = False
    offers_redo: bool = False

    def press(self, press: Press, workshop: Workshop) -> Iterator[None]:
        """Do what a card's button asks. Yields each time there is something new to show."""
        card = next((card for card in self.cards if card.key == press.key), None)
        if card is None:
            return
        if press.action == "stop":
            card.stop.set()
            return
        if card.progress and press.action in ("another", "redo", "undo", "edit", "rewrite", *SUBMITS):
            return
        card.errors = []
        try:
            if press.action in ("another", "redo"):
                yield from self._another(card, workshop, in_its_place=press.action == "redo")
            elif press.action in SUBMITS:
                yield from self._save(card, press, workshop)
            else:
                self._toggle(card, press.action, workshop)
        except EdumathError as error:
            card.errors = [str(error)]

    def _toggle(self, card: Card, action: str, workshop: Workshop) -> None:
        library, problem = workshop.library, card.problem
        match action:
            case "favorite":
                _make_favorite(problem, library)
                card.removed = False
            case "unfavorite":
                library.remove_favorite(problem.identity)
                card.removed = self.offers_undo
            case "add":
                library.add_to_worksheet(problem)
            case "take-off":
                library.remove_from_worksheet(problem.identity)
            case "edit" | "rewrite":
                card.editor = Editor.opened_by(action, problem)
            case "cancel":
                card.editor = None
            case "undo" if card.formers:
                former = card.formers[-1]
                _show(card, former.problem, library, in_favorites=former.was_edited)
                card.formers.pop()

    def _another(self, card: Card, workshop: Workshop, *, in_its_place: bool) -> Iterator[None]:
        earlier = [*(each.problem for each in self.cards), *workshop.library.current_worksheet().problems]
        earlier += [former.problem for former in card.formers]

        def write(tools: Tools, stop: Event) -> Iterator[Update]:
            return another_like(
                card.problem,
                model=tools.model,
                scorer=tools.scorer,
                library=tools.library,
                earlier=earlier,
                stop=stop,
            )

        card.progress, card.stop, card.notices = "Writing another like this…", Event(), []
        try:
            yield
            for update in workshop.run(write, card.stop):
                if isinstance(update, Progress):
                    card.progress = update.message
                elif isinstance(update, Notice):
                    card.notices.append(update.message)
                elif in_its_place:
                    _change(card, update, workshop.library, is_edit=False)
                elif card in self.cards:
                    self.cards.insert(self.cards.index(card) + 1, Card(update))
                yield
        finally:
            card.progress = ""

    def _save(self, card: Card, press: Press, workshop: Workshop) -> Iterator[None]:
        if not (editor := card.editor):
            return
        editor.typed, card.progress = dict(press.fields), "Checking…"
        try:
            yield
            new = editor.submit(press, workshop.tools.scorer)
        finally:
            card.progress = ""
        if new:
            _change(card, new, workshop.library, is_edit=True)
            card.editor = None


def _change(card: Card, new: Problem, library: Library, *, is_edit: bool) -> None:
    old = card.problem
    if new.identity != old.identity:
        _show(card, new, library, in_favorites=is_edit)
        card.formers.append(Former(old, is_edit))


def _show(card: Card, new: Problem, library: Library, *, in_favorites: bool) -> None:
    """She expects the sheet to print what she now sees on the card. A favorite follows only its edits."""
    old = card.problem
    library.replace_in_worksheet(old.identity, new)
    if in_favorites and library.favorite_identities([old]):
        _make_favorite(new, library)
        library.remove_favorite(old.identity)
    card.problem = new


def _make_favorite(problem: Problem, library: Library) -> None:
    if not library.restore_favorite(problem.identity):
        library.add_favorite(problem)
