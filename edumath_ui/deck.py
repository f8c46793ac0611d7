"""The cards that one browser tab shows, and what their buttons do."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from threading import Event

from edumath_ui.panel import Press
from edumath_ui.workshop import Tools, Update, Workshop
from worksheets.errors import EdumathError
from worksheets.generation import another_like, edit_problem
from worksheets.problem import Problem
from worksheets.request import Notice, Progress

_keys = count()
# A wrong key is never saved. Whether a problem suits her class is for her to say.
_HERS_TO_OVERRULE = {"limits", "sense", "suitability"}


@dataclass(eq=False)
class Card:
    problem: Problem
    key: str = field(default_factory=lambda: f"card-{next(_keys)}")
    # The question and solution in the editor, while it is open.
    draft: dict[str, str] | None = None
    # Set while something is being written or checked for this card.
    progress: str = ""
    stop: Event = field(default_factory=Event)
    notices: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    # The draft failed only checks on which she may know better.
    may_insist: bool = False
    removed: bool = False


@dataclass
class Deck:
    """With `offers_undo`, a card that stops being a favorite folds into a line with an Undo button."""

    cards: list[Card] = field(default_factory=list)
    offers_undo: bool = False

    def press(self, press: Press, workshop: Workshop) -> Iterator[None]:
        """Do what a card's button asks. Yields each time there is something new to show."""
        card = next((card for card in self.cards if card.key == press.key), None)
        if card is None:
            return
        if press.action == "stop":
            card.stop.set()
            return
        if card.progress and press.action in ("another", "edit", "save", "insist"):
            return
        card.errors, card.may_insist = [], False
        try:
            if press.action == "another":
                yield from self._another(card, workshop)
            elif press.action in ("save", "insist"):
                yield from self._save(card, press, workshop)
            else:
                self._toggle(card, press.action, workshop)
        except EdumathError as error:
            card.errors = [str(error)]

    def _toggle(self, card: Card, action: str, workshop: Workshop) -> None:
        library, problem = workshop.library, card.problem
        match action:
            case "favorite":
                if not library.restore_favorite(problem.identity):
                    library.add_favorite(problem)
                card.removed = False
            case "unfavorite":
                library.remove_favorite(problem.identity)
                card.removed = self.offers_undo
            case "add":
                library.add_to_worksheet(problem)
            case "take-off":
                library.remove_from_worksheet(problem.identity)
            case "edit":
                card.draft = {"question": problem.question, "solution": problem.solution}
            case "cancel":
                card.draft = None

    def _another(self, card: Card, workshop: Workshop) -> Iterator[None]:
        earlier = [*(each.problem for each in self.cards), *workshop.library.current_worksheet().problems]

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
                elif card in self.cards:
                    self.cards.insert(self.cards.index(card) + 1, Card(update))
                yield
        finally:
            card.progress = ""

    def _save(self, card: Card, press: Press, workshop: Workshop) -> Iterator[None]:
        """An edit that fails leaves the problem as it was, and her words in the editor."""
        old = card.problem
        card.draft = draft = {name: press.fields[name].strip() for name in ("question", "solution")}
        if (draft["question"], draft["solution"]) == (old.question, old.solution):
            card.draft = None
            return
        card.progress = "Checking…"
        try:
            yield
            new = edit_problem(old, draft["question"], draft["solution"], scorer=workshop.tools.scorer)
        finally:
            card.progress = ""
        failures = [result for result in new.checks if result.status == "fail"]
        card.may_insist = all(failure.check in _HERS_TO_OVERRULE for failure in failures)
        if failures and not (card.may_insist and press.action == "insist"):
            card.errors = [failure.reason for failure in failures]
            return
        # She expects the sheet to print what she now sees on the card.
        workshop.library.replace_in_worksheet(old.identity, new)
        if old.identity in workshop.library.favorite_identities():
            workshop.library.add_favorite(new)
            workshop.library.remove_favorite(old.identity)
        card.problem, card.draft = new, None
