"""The first screen: what to write on the left, the cards on the right."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from threading import Event
from typing import Any

import gradio as gr

from edumath_ui.batch import share, write_batch
from edumath_ui.class_desk import class_interests
from edumath_ui.deck import Card, Deck
from edumath_ui.panel import Press, on, panel
from edumath_ui.screens import write_form
from edumath_ui.screens.shared import Frame
from edumath_ui.workshop import Workshop
from worksheets.errors import EdumathError
from worksheets.models.faults import Damaged, ModelStopped
from worksheets.request import Notice, Progress, Request


@dataclass
class Run(Deck):
    """The latest press of Write in one browser tab."""

    offers_redo: bool = True
    asked: int = 0
    progress: str = ""
    notices: list[str] = field(default_factory=list)
    error: str = ""
    stop: Event | None = None

    def write(self, requests: list[Request], workshop: Workshop) -> Iterator[None]:
        """Yields each time there is something new to show."""
        before = self.cards, self.asked
        self.cards, self.asked = [], sum(request.count for request in requests)
        self.progress, self.notices, self.stop = "Getting ready…", [], Event()
        if (seed := requests[0].seed) is not None:
            self.notices.append(
                f"Seed {seed} is set under Advanced, so these will come out the same each time."
            )
        work = partial(write_batch, requests, workshop.library.current_worksheet().problems)
        try:
            yield
            for update in workshop.run(work, self.stop):
                if isinstance(update, Progress):
                    self.progress = update.message
                elif not isinstance(update, Notice):
                    self.cards.append(Card(update))
                elif update.message not in self.notices:
                    self.notices.append(update.message)
                yield
            if self.stop.is_set() and len(self.cards) < self.asked:
                self.notices.append(f"Stopped after {len(self.cards)} of {self.asked}.")
        except (ModelStopped, Damaged) as error:
            if not workshop.model_trouble:
                raise
            # The strip above the cards says why, and has the buttons.
            done = f"Only {len(self.cards)} of {self.asked} were" if self.cards else "No new problems were"
            raise EdumathError(f"{done} written, because the story model failed.") from error
        finally:
            self.progress = ""
            if not self.cards:
                self.cards, self.asked = before


def build(frame: Frame, tab: gr.Tab, writer: write_form.WriterOptions, strip: gr.HTML) -> gr.State:
    """Returns the state that holds the cards, a `Run`."""
    library = frame.workshop.library
    with gr.Row(elem_classes="screen"):
        with gr.Column(elem_classes=["box", "side", "stays"], elem_id="write-form"):
            form = write_form.build(frame, tab, writer)
        with gr.Column():
            strip.render()
            results = panel("results")
    state = gr.State(Run())
    # A reload starts a new state, which takes over the cards of this one.
    latest = Run()

    def draw(run: Run) -> str:
        return frame.cards_html("results", run, run=run)

    def arrive(run: Run) -> str:
        nonlocal latest
        if latest is not run and latest.cards:
            run.cards = [Card(card.problem, formers=list(card.formers)) for card in latest.cards]
            run.asked, latest = len(run.cards), run
        return draw(run)

    def write(values: dict[Any, Any]) -> Iterator[tuple[str, Any]]:
        nonlocal latest
        run: Run = values[state]
        latest = run
        # One button, so that the keyboard's focus stays on it as Write turns into Stop and back.
        if run.progress and run.stop:
            run.stop.set()
            yield gr.skip(), gr.skip()
            return
        run.error = ""
        try:
            request = form.request(values)
            requests = share(
                request, values[form.interests] or class_interests(library)[: max(request.count, 1)]
            )
            for _ in run.write(requests, frame.workshop):
                yield draw(run), gr.update(value="Stop", variant="secondary")
        except EdumathError as error:
            run.error = str(error)
        yield draw(run), gr.update(value=write_form.WRITE, variant="primary")

    def press(run: Run, event: gr.EventData) -> Iterator[tuple[Any, ...]]:
        if event.action == "new-sheet":
            library.new_worksheet()
        if event.action in ("add-all", "new-sheet"):
            library.add_to_worksheet(*(card.problem for card in run.cards))
        move = gr.Tabs(selected="worksheet") if event.action in ("open-sheet", "new-sheet") else gr.skip()
        for updates in frame.press_card(run, Press.of(event), lambda: draw(run)):
            yield *updates, move

    frame.watch(on(form.go.click, write, {state, *form.inputs}, [results, form.go]))
    frame.watch(on(results.click, press, state, [results, frame.worksheet_tab, frame.tabs]))
    on(frame.page.load, arrive, state, results)
    on(tab.select, draw, state, results)
    return state
