"""Using the school's model server in place of a model on this computer."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from threading import Event
from typing import Any

import gradio as gr
import httpx

from edumath_ui.panel import Press, on, panel, render
from edumath_ui.screens.shared import Frame
from worksheets import models
from worksheets.errors import EdumathError
from worksheets.models import saved_server as saved
from worksheets.models.address import is_loopback, read_address, read_key
from worksheets.models.saved_server import SavedServer
from worksheets.models.server import ServerModel, short_name

_KEY_PLACE = "in the Key box"
_MOST_LISTED = 500
# "It works" must not still be there when she opens the tab at home.
_SECONDS_AN_OUTCOME_STAYS = 120


@dataclass
class _Trial:
    """A server that is being tried. It stays in the app, so its key is never sent to a browser."""

    server: SavedServer
    # The models to choose among, if there are several.
    names: list[str] = field(default_factory=list)
    give_up: Event = field(default_factory=Event)


class ServerPanel:
    """The choice belongs to the computer, so every browser tab shows the same."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._trial: _Trial | None = None
        self._outcome, self._outcome_at = ("", ""), 0.0
        self.html = panel("model-server")

    def listen(self) -> Any:
        """Returns the event, after which the model in use may be another."""
        return on(self.html.click, self._press, None, self.html)

    def draw(self) -> str:
        server, trial = saved.saved_server(), self._trial
        url = httpx.URL(server.address) if server else None
        is_fresh = time.time() < self._outcome_at + _SECONDS_AN_OUTCOME_STAYS
        outcome, tone = self._outcome if is_fresh else ("", "")
        return render(
            "model_server",
            server=server.model_dump(exclude={"key"}) if server else None,
            model=short_name(server.model) if server and server.model else "",
            has_key=bool(server and server.key),
            is_unprotected=bool(url and url.scheme == "http" and not is_loopback(url.host)),
            is_answering=isinstance(self._frame.workshop.tools.model, ServerModel),
            is_starting=self._frame.installer.status.busy,
            is_testing=bool(trial and not trial.names),
            choices=trial.names if trial else [],
            outcome=outcome,
            tone=tone,
        )

    def _press(self, event: gr.EventData) -> Iterator[str]:
        press, before = Press.of(event), self._trial
        if before:
            before.give_up.set()
        self._trial, self._outcome = None, ("", "")
        try:
            match press.action:
                case "server-connect":
                    yield from self._try(*_as_typed(press.fields))
                case "server-pick" if before and press.fields.get("model") in before.names:
                    yield from self._try(before.server, press.fields["model"])
                case "server-leave":
                    self._leave()
                case "server-forget":
                    self._leave()
                    saved.forget_server()
                    self._outcome = "The address and its key were removed from this computer.", "good"
        except EdumathError as error:
            self._outcome = str(error), "bad"
        self._outcome_at = time.time()
        yield self.draw()

    def _try(self, server: SavedServer, wanted: str) -> Iterator[str]:
        """Nothing is saved, and the model in use stays, until the server has written something."""
        trial = self._trial = _Trial(server)
        try:
            yield self.draw()
            names = server.models(_KEY_PLACE)
            if len(names) > 1 and wanted not in names:
                trial.names = names[:_MOST_LISTED]
                return
            server = server.model_copy(update={"model": names[0] if len(names) == 1 else wanted})
            with closing(server.greet(_KEY_PLACE)) as pieces:
                if any(trial.give_up.is_set() for _ in pieces):
                    return
            saved.save_server(server)
            self._frame.installer.start_again()
            self._outcome = "It works. New stories will use this server.", "good"
        except EdumathError:
            if not trial.give_up.is_set():
                raise
        finally:
            if self._trial is trial and not trial.names:
                self._trial = None

    def _leave(self) -> None:
        if saved.chosen_server():
            saved.leave_server()
            self._frame.installer.start_again()
            has_model = models.is_installed(models.active_model())
            missing = "" if has_model else " Until its model is downloaded, the built-in interests work."
            self._outcome = f"Stories are now written on this computer.{missing}", "good"


def _as_typed(fields: dict[str, str]) -> tuple[SavedServer, str]:
    """The server, and the model that is wanted of it."""
    if not fields.get("address", "").strip():
        raise EdumathError("Paste the address that your IT person gave you.")
    address, model = read_address(fields["address"], _KEY_PLACE)
    key = read_key(fields.get("key", ""), _KEY_PLACE) or saved.saved_key(address)
    before = saved.saved_server()
    # Coming back to a server takes one press. While it is in use, the same press offers its other models.
    if before and before.address == address and not before.in_use:
        model = model or before.model
    return SavedServer(address=address, key=key), model
