"""The model server that the teacher chose, and opening one by its address.

It is kept in a private file of its own, so that no backup of the library can hold the key.
"""

import os
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from worksheets.errors import EdumathError
from worksheets.models.address import KEY_VARIABLE, read_address, read_key
from worksheets.models.connection import Connection, finish
from worksheets.models.server import ServerModel
from worksheets.paths import home_folder, make_home_folder

_KEY_PLACE = "under “School's model server” on the Advanced tab"
_WAY_OUT = "To work without it, press “Use this computer” on the Advanced tab."
_GREETING_TOKENS = 8


class SavedServer(BaseModel):
    """Stored as JSON, so fields may be added but not changed."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    address: str
    model: str = ""
    key: str = Field("", repr=False)
    # False once she has gone back to this computer. One press then brings the server back.
    in_use: bool = True

    def open(self) -> ServerModel:
        """Nothing is sent until the model is used."""
        server = Connection(self.address, self.key, key_place=_KEY_PLACE, way_out=_WAY_OUT)
        return ServerModel(server, self.model)

    def reach(self) -> ServerModel:
        """As `open`, but raises within seconds if the server is not there."""
        names = self.models()
        if self.model and names and self.model not in names:
            raise EdumathError(
                f"The model server at {self.address} no longer has the model that you chose. "
                "Press “Test again” on the Advanced tab to take another."
            )
        return self.open()

    def models(self, key_place: str = _KEY_PLACE) -> list[str]:
        return _listed(Connection(self.address, self.key, key_place=key_place, is_patient=False))

    def greet(self, key_place: str = _KEY_PLACE) -> Generator[str, None, None]:
        """Has the model write a few words, and raises if it cannot. Closing the iterator gives up."""
        server = Connection(self.address, self.key, key_place=key_place, is_patient=False)
        with closing(ServerModel(server, self.model)) as model:
            yield from model.stream([{"role": "user", "content": "Say hello."}], max_tokens=_GREETING_TOKENS)


def saved_server() -> SavedServer | None:
    try:
        return SavedServer.model_validate_json(_file().read_bytes())
    except (OSError, ValidationError):
        return None


def chosen_server() -> SavedServer | None:
    server = saved_server()
    return server if server and server.in_use else None


def save_server(server: SavedServer) -> None:
    """All or nothing, and only its owner can read the file."""
    try:
        with TemporaryDirectory(dir=make_home_folder()) as folder:
            new = Path(folder, _file().name)
            new.touch(mode=0o600)
            with new.open("wb") as file:
                file.write(server.model_dump_json().encode())
                file.flush()
                os.fsync(file.fileno())
            new.replace(_file())
    except OSError as error:
        raise EdumathError(f"Could not save the model server in {home_folder()}: {error.strerror}.") from None


def leave_server() -> None:
    if server := chosen_server():
        save_server(server.model_copy(update={"in_use": False}))


def forget_server() -> None:
    try:
        _file().unlink(missing_ok=True)
    except OSError as error:
        raise EdumathError(f"Could not delete {_file()}: {error.strerror}.") from None


def saved_key(address: str) -> str:
    """A key goes only to the address that it was saved for."""
    server = saved_server()
    return server.key if server and server.address == address else ""


def open_address(typed: str) -> ServerModel:
    """For the command line, where a model is named after a #, and a key is in the environment."""
    place = f"in {KEY_VARIABLE}"
    address, model = read_address(typed, place)
    server = Connection(address, read_key(os.environ.get(KEY_VARIABLE, ""), place) or saved_key(address))
    names = [model] if model else _listed(server)
    if len(names) > 1:
        raise EdumathError(
            f"That server has several models. Name one after a #, as in {address}#{names[0]}. "
            f"It has: {', '.join(names[:20])}{' and more' * (len(names) > 20)}."
        )
    return ServerModel(server, "".join(names))


def _listed(server: Connection) -> list[str]:
    try:
        return finish(server.models())
    finally:
        finish(server.close())


def _file() -> Path:
    return home_folder() / "model-server.json"
