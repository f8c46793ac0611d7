"""The saved model server, and where its key may and may not go."""

import json
import os
import traceback
import zipfile

import pytest

from edumath_ui.cli import main
from tests.models.mock_server import serving
from worksheets.errors import EdumathError
from worksheets.models import active_model, open_model
from worksheets.models.saved_server import SavedServer, chosen_server, leave_server, save_server
from worksheets.models.server import ServerModel

KEY = "sesame/4217-QZX"
HELLO = [{"role": "user", "content": "Say hello."}]
OPEN_WRITER = ["generate", "--standard=3.CE.1e", "--interest=dogs", "--writer=open", "-n1", "--no-filter"]
PROBLEM = (
    " A kennel has 245 dogs. Then 132 more dogs arrive. How many dogs does the kennel have now?\n"
    "Solution:\n245 + 132 = 377\nThe final answer is 377 dogs."
)


def answered(status, body):
    return f"HTTP/1.0 {status} Whatever\r\n\r\n{body}".encode()


def unpacked(path):
    if not zipfile.is_zipfile(path):
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        return b"".join(map(archive.read, archive.namelist()))


def say_hello(model):
    return "".join(model.stream(HELLO, max_tokens=5))


@pytest.fixture
def saved(server):
    server.key = KEY
    save_server(SavedServer(address=server.url, model="mock", key=KEY))
    return server


@pytest.mark.parametrize(
    "echo",
    [
        400,
        401,
        404,
        500,
        answered(400, f"Wrong key: {KEY[:4]}***{KEY[-4:]}"),
        answered(400, json.dumps(KEY).replace("/", "\\/")),
        answered(400, "x" * 294 + KEY),
        answered(200, json.dumps({"error": KEY})),
        f"Who is {KEY}?\r\n\r\n".encode(),
    ],
    ids=["400", "401", "404", "500", "masked", "escaped", "at the cut", "malformed", "not HTTP"],
)
def test_a_key_that_the_server_echoes_is_in_no_message_traceback_or_log(echo, saved, caplog):
    saved.faults = [echo] * 4
    with caplog.at_level("INFO"), pytest.raises(EdumathError) as refusal:
        say_hello(open_model())
    assert set(saved.keys) == {f"Bearer {KEY}"}
    shown = "".join(traceback.format_exception(refusal.value)) + caplog.text + repr(chosen_server())
    assert "sesa" not in shown and "-QZX" not in shown


def test_a_key_is_in_no_problem_even_if_the_server_puts_it_there(server, monkeypatch, capsys):
    monkeypatch.setenv("EDUMATH_API_KEY", f" {KEY}\n")
    server.key, server.models = KEY, [f"model for {KEY}"]
    server.answer = lambda request: PROBLEM.replace("A kennel", f"A kennel for {KEY}")
    assert main([*OPEN_WRITER, "--json", f"--model={server.url}"]) == 0
    printed = capsys.readouterr()
    assert "A kennel for" in printed.out
    assert "sesame" not in printed.out + printed.err and "QZX" not in printed.out


def test_a_key_is_in_one_private_file_and_in_no_backup(saved, home, tmp_path):
    assert main(["generate", "--standard=3.CE.1e", "--interest=narwhal racing", "-n1", "--no-filter"]) == 0
    assert saved.requests
    assert main(["backup", str(tmp_path / "backup.edumath")]) == 0
    files = {path: unpacked(path) for path in tmp_path.rglob("*") if path.is_file()}
    assert b"narwhal racing" in files[tmp_path / "backup.edumath"]
    assert [path for path, content in files.items() if b"sesame" in content] == [home / "model-server.json"]
    assert os.name == "nt" or (home / "model-server.json").stat().st_mode & 0o077 == 0


def test_a_saved_key_goes_only_to_the_address_that_it_was_saved_for(saved, monkeypatch):
    assert say_hello(open_model(saved.url.removesuffix("/v1"))) == "Hello there."
    with pytest.raises(EdumathError, match="needs a key"):
        open_model(saved.url.replace("/v1", "/other/v1"))
    with serving() as other:
        say_hello(open_model(other.url))
        saved.faults = [f"HTTP/1.0 307 Moved\r\nLocation: {other.url}/chat/completions\r\n\r\n".encode()]
        with pytest.raises(EdumathError, match="Check the address"):
            say_hello(open_model())
        assert other.keys == [None]
    monkeypatch.setenv("EDUMATH_API_KEY", "meant-for-another")
    assert say_hello(open_model()) == "Hello there."


def test_the_command_line_follows_the_choice_and_never_falls_back_silently(saved, capsys):
    saved.answer = lambda request: PROBLEM
    assert main([*OPEN_WRITER, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["model"] == "mock"
    saved.switch_off()
    planned = ["generate", "--standard=3.CE.1e", "-n1", "--no-filter"]
    assert main([*planned, "--interest=Minecraft"]) == 0
    assert main([*planned, "--interest=narwhal racing"]) != 0
    assert "could not be reached" in capsys.readouterr().err
    leave_server()
    assert main([*planned, "--interest=narwhal racing"]) == 0


def test_the_choice_of_a_local_model_outlasts_a_server(saved, home, small_model_path, monkeypatch):
    monkeypatch.setenv("EDUMATH_MODELS", str(small_model_path.parent))
    (home / "model.json").write_text('{"model":"smollm2-135m","use_gpu":true}')
    assert isinstance(open_model(), ServerModel)
    leave_server()
    assert active_model() == open_model().name == "smollm2-135m"


@pytest.mark.parametrize("damage", [b"", b'{"address": ', b"\xff\xfe", b'{"key": "sesame"}'])
def test_a_damaged_file_is_no_choice(damage, saved, home):
    (home / "model-server.json").write_bytes(damage)
    assert chosen_server() is None
