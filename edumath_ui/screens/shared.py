"""What the screens have in common."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import gradio as gr

from edumath_ui.deck import Deck
from edumath_ui.installer import Installer
from edumath_ui.panel import Press, panel, render
from edumath_ui.workshop import Workshop
from worksheets.standards import Standard

SCORES_SETTING = "app.show_scores"
SECONDS_BETWEEN_TICKS = 0.7
# For whatever sets the clock, so that an older word does not come after a newer one.
IN_ORDER: dict[str, Any] = {"concurrency_id": "setup", "concurrency_limit": 1}


def status_strip(name: str, **options: Any) -> gr.HTML:
    return panel(name, elem_classes="setup", **options)


@dataclass(frozen=True)
class Frame:
    """The parts of the page that more than one screen uses."""

    workshop: Workshop
    installer: Installer
    page: gr.Blocks
    tabs: gr.Tabs
    worksheet_tab: gr.Tab
    # Outside the tabs, since a timer in a hidden one does not tick.
    clock: gr.Timer
    packet_strip: gr.HTML = field(default_factory=lambda: status_strip("packet-setup", render=False))

    def watch(self, event: Any) -> None:
        """Bring the strips up to date after an event in which the model may have failed or changed."""
        event.then(
            lambda: gr.Timer(SECONDS_BETWEEN_TICKS, active=True),
            outputs=self.clock,
            api_visibility="private",
            show_progress="hidden",
            **IN_ORDER,
        )

    def cards_html(self, template: str, deck: Deck, **values: Any) -> str:
        library = self.workshop.library
        sheet, cards = library.current_worksheet(), list(deck.cards)
        return render(
            template,
            cards=cards,
            offers_redo=deck.offers_redo,
            favorites=library.favorite_identities(card.problem for card in cards),
            on_sheet={problem.identity for problem in sheet.problems},
            sheet_title=sheet.title,
            show_scores=library.setting(SCORES_SETTING, False),
            **values,
        )

    def worksheet_label(self) -> dict[str, Any]:
        """An update for `worksheet_tab`."""
        size = len(self.workshop.library.current_worksheet().problems)
        return gr.update(label=f"Worksheet ({size})" if size else "Worksheet")

    def press_card(self, deck: Deck, press: Press, draw: Callable[[], str]) -> Iterator[tuple[str, Any]]:
        """Updates for the deck's panel and `worksheet_tab`."""
        for _ in deck.press(press, self.workshop):
            yield draw(), gr.skip()
        yield draw(), self.worksheet_label()


def standard_choices(standards: Iterable[Standard]) -> list[tuple[str, str]]:
    """A bare calculation is offered as its sister item, which sets the same math in a story."""
    return [(f"{item.code}\t{item.title}", item.code) for item in standards if not item.story_item]


def segments(choices: Any, label: str, **options: Any) -> gr.Radio:
    """A few choices side by side. The first is chosen unless a `value` is given."""
    return gr.Radio(choices, label=label, elem_classes="segments", **({"value": choices[0][1]} | options))


def textbox(label: str, **options: Any) -> gr.Textbox:
    """One line unless `lines` is given. Without a value, Gradio sends None until something is typed."""
    return gr.Textbox("", label=label, max_lines=20 if "lines" in options else 1, **options)


def button(label: str, *, primary: bool = False, **options: Any) -> gr.Button:
    return gr.Button(label, variant="primary" if primary else "secondary", elem_classes="button", **options)


def message(text: str = "", tone: str = "bad") -> str:
    return render("message", text=text, tone=tone)
