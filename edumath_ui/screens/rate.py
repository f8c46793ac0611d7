"""Rating problems on the four criteria, for someone who trains a model on teachers' judgment."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import Any

import gradio as gr

from edumath_ui.deck import Deck
from edumath_ui.panel import Press, on, panel, render
from edumath_ui.screens.shared import Frame
from edumath_ui.transfers import Upload, offer_file
from worksheets.criteria import QUESTIONS, grade_of, skills_of
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.library.ratings import MAX_COMMENT_LENGTH, Rating, Ratings, raters
from worksheets.problem import Problem
from worksheets.problem_file import problems_in
from worksheets.ratings_file import export_ratings

PLACE_SETTING = "app.rating"
_MAX_MEGABYTES = 50
_MAX_NAME_LENGTH = 60


@dataclass
class Place:
    """`identity` is of the problem on screen, and is empty once she has come to the end."""

    rater: str = ""
    batch: str = ""
    identity: str = ""


def build(frame: Frame, tab: gr.Tab, written: gr.State, exports: Path) -> None:
    """`written` is the Write tab's deck."""
    library = frame.workshop.library
    with gr.Row(elem_classes="screen"):
        with gr.Column(elem_classes=["box", "side"]):
            batches = panel("rate-batches")
        with gr.Column():
            card = panel("rate-card")

    def arrive() -> tuple[str, str]:
        return _RatingDesk(library).draw()

    def press(deck: Deck, event: gr.EventData) -> tuple[str, str]:
        desk = _RatingDesk(library)
        try:
            desk.press(Press.of(event), [each.problem for each in deck.cards], exports)
        except EdumathError as error:
            desk.shown |= {"notes": [str(error)], "tone": "bad"}
        library.keep_place(PLACE_SETTING, asdict(desk.place))
        return desk.draw()

    on(tab.select, arrive, None, [batches, card])
    on([batches.click, card.click], press, written, [batches, card], concurrency_limit=1)


class _RatingDesk:
    """Made anew for each press. Her place is in the library, so it outlasts a restart."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.place = Place(**library.setting(PLACE_SETTING, {}))
        self.shown: dict[str, Any] = {"notes": [], "tone": "", "download": None, "doomed": None}

    @property
    def ratings(self) -> Ratings:
        return Ratings(self.library.database, self.place.rater)

    def press(self, press: Press, written: Sequence[Problem], exports: Path) -> None:
        kind, _, subject = press.key.partition(":")
        if "rater" in press.fields:
            self._sit_down(press.fields["rater"])
        match press.action:
            case "cards":
                self._add("My cards", [*written, *self.library.current_worksheet().problems])
            case "favorites":
                self._add("My favorites", self.library.favorites()[::-1])
            case "file":
                upload = Upload.of(press.fields)
                self._add(Path(upload.name).stem, _read(upload))
            case "open":
                self._open(subject)
            case "ask-delete":
                self.shown["doomed"] = subject
            case "remove":
                self.ratings.remove(subject)
            case "save" | "pass" if kind == "problem":
                self._rate(press)
            case "back" | "skip":
                self._step(-1 if press.action == "back" else 1)
            case "download":
                shared = export_ratings(self.library, self.place.rater)
                name = f"EDUMATH ratings {date.today()}.csv"
                self.shown |= {"download": offer_file(name, shared.data, exports), "notes": shared.notes}

    def draw(self) -> tuple[str, str]:
        progress = self.ratings.progress(self.place.batch)
        entry = self.ratings.entry(self.place.batch, self.place.identity)
        side = render(
            "rate_batches",
            place=self.place,
            raters=raters(self.library.database),
            batches=self.ratings.batches(),
            most_bytes=_MAX_MEGABYTES * 1_000_000,
            most_letters=_MAX_NAME_LENGTH,
            **self.shown,
        )
        return side, render(
            "rate_card",
            batch=self.place.batch,
            entry=entry,
            number=list(progress).index(entry.identity) + 1 if entry else 0,
            size=len(progress),
            rated=sum(progress.values()),
            grade=grade_of(entry.problem.standards) if entry else None,
            skills=skills_of(entry.problem.standards) if entry else [],
            criteria=QUESTIONS,
            most_letters=MAX_COMMENT_LENGTH,
        )

    def _sit_down(self, typed: str) -> None:
        name = " ".join(typed.split())[:_MAX_NAME_LENGTH]
        if not name:
            raise EdumathError("Type your name first, so that your ratings can be told from a colleague's.")
        name = next(
            (each for each in raters(self.library.database) if each.casefold() == name.casefold()), name
        )
        if name != self.place.rater:
            self.place = Place(name)

    def _add(self, batch: str, problems: Sequence[Problem]) -> None:
        ratable = [problem for problem in problems if _has_a_standard(problem)]
        if not problems:
            raise EdumathError(f"“{batch}” has no problems yet. Write some on the Write tab.")
        if left_out := len(problems) - len(ratable):
            self.shown["notes"] = [f"Left out for having no standard to be rated against: {left_out:,}."]
        if ratable:
            self.ratings.add(batch, ratable)
            self._open(batch)

    def _open(self, batch: str) -> None:
        self.place.batch, self.place.identity = batch, ""
        self._go_to_unrated()

    def _rate(self, press: Press) -> None:
        """The form names its problem, so a double click cannot rate the next one unseen."""
        typed = press.fields
        marks = {name: typed[name] == "yes" for name in QUESTIONS if name in typed}
        if press.action == "pass":
            marks = dict.fromkeys(QUESTIONS, True)
        self.ratings.rate(
            typed["batch"], typed["identity"], Rating(marks=marks, comment=typed["comment"].strip())
        )
        self.place.batch, self.place.identity = typed["batch"], typed["identity"]
        self._go_to_unrated()

    def _go_to_unrated(self) -> None:
        """The next after this one, and then any that she skipped."""
        progress = self.ratings.progress(self.place.batch)
        order = list(progress)
        start = order.index(self.place.identity) if self.place.identity in progress else 0
        self.place.identity = next((each for each in order[start:] + order if not progress[each]), "")

    def _step(self, by: int) -> None:
        order = [*self.ratings.progress(self.place.batch), ""]
        here = order.index(self.place.identity) if self.place.identity in order else 0
        self.place.identity = order[min(max(here + by, 0), len(order) - 1)]


def _has_a_standard(problem: Problem) -> bool:
    with suppress(EdumathError):
        return bool(skills_of(problem.standards))
    return False


def _read(upload: Upload) -> list[Problem]:
    if upload.size > _MAX_MEGABYTES * 1_000_000:
        raise EdumathError(f"{upload.name} is over {_MAX_MEGABYTES} MB. Ask for it in smaller parts.")
    try:
        return problems_in(upload.data, upload.name)
    except EdumathError as error:
        raise EdumathError(f"Choose the .jsonl file that you were sent. {error}") from error
