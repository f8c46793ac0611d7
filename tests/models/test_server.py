"""The OpenAI-compatible back end, against a mock on loopback."""

import json
import re
from types import SimpleNamespace

import httpx
import pytest

from edumath_ui.cli import main
from tests.models.mock_server import begun, last_asked, serving
from worksheets.errors import EdumathError
from worksheets.models import connection, open_model

HELLO = [{"role": "user", "content": "Say hello."}]
GRASS = [{"role": "user", "content": "What color is grass?"}, {"role": "assistant", "content": "Grass is"}]
FAULTS = {
    429: "too busy",
    500: "failed",
    "empty": "empty reply",
    "no body": "not in OpenAI's form",
    "page": "not in OpenAI's form",
    "cut off": "cut its reply off",
    "torn": "cut off",
    "dropped": "cut its reply off",
}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Waiting takes no time, and is added up."""
    clock = SimpleNamespace(now=0)
    clock.monotonic = lambda: clock.now
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + max(seconds, 1e-6))
    monkeypatch.setattr(connection, "time", clock)
    monkeypatch.delenv("EDUMATH_API_KEY", raising=False)
    return clock


@pytest.fixture
def server():
    with serving() as server:
        yield server


def reply(server, messages=HELLO, **options):
    return "".join(open_model(server.url).stream(messages, max_tokens=20, **options))


def test_a_reply_arrives_whole_with_its_settings(server):
    server.answer = lambda request: "3 × 4\u2028= 12\nSTOP here"
    assert reply(server, temperature=0.5, seed=9, stop=["STOP"]) == "3 × 4\u2028= 12\n"
    expected = {"model": "/models/mock.gguf", "messages": HELLO, "temperature": 0.5, "seed": 9}
    assert server.requests == [expected | {"max_tokens": 20, "stream": True}]
    assert (open_model(server.url).name, server.keys) == ("mock", [None])
    server.faults = ["not streamed"]
    assert reply(server).endswith("STOP here")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_tried_again_but_not_for_ever(fault, server):
    server.faults = [fault] * 3
    assert reply(server) == "Hello there."
    server.faults, server.requests = [fault] * 9, []
    with pytest.raises(EdumathError, match=f"{FAULTS[fault]}.*tried 4 times"):
        reply(server)
    assert len(server.requests) == 4


def test_it_waits_as_long_as_a_busy_server_asks_and_can_be_stopped_meanwhile(server, clock):
    server.faults = [429, 500]
    reply(server)
    assert clock.now == pytest.approx(7 + 2, abs=0.01)
    server.faults, server.requests = [429], []
    pieces = open_model(server.url).stream(HELLO, max_tokens=5)
    assert next(pieces) == ""
    pieces.close()
    assert len(server.requests) == 1


def test_a_silent_server_times_out(server, monkeypatch):
    model = open_model(server.url)
    model.close()
    monkeypatch.setattr(connection, "TIMEOUT", httpx.Timeout(5, read=0.05))
    server.faults = ["silent"] * 4
    with pytest.raises(EdumathError, match="took too long"):
        list(model.stream(HELLO, max_tokens=5))


@pytest.mark.parametrize("status", [400, 401, 404])
def test_a_refusal_is_final_and_never_shows_the_key(status, server, monkeypatch, caplog):
    monkeypatch.setenv("EDUMATH_API_KEY", " sesame-42\n")
    server.faults = [status]
    with caplog.at_level("DEBUG"), pytest.raises(EdumathError, match=f"status {status}") as refusal:
        reply(server)
    assert server.keys == ["Bearer sesame-42"]
    assert "sesame" not in f"{refusal.value} {caplog.text}"


def test_a_key_is_not_taken_in_the_address(server):
    for address in (server.url.replace("//", "//me:sesame@"), f"{server.url}?key=sesame"):
        with pytest.raises(EdumathError, match="EDUMATH_API_KEY") as refusal:
            open_model(address)
        assert "sesame" not in str(refusal.value)


def test_loopback_goes_through_no_proxy(server, monkeypatch):
    with serving(answer=lambda request: "From the proxy.") as proxy:
        for name in ("http_proxy", "HTTP_PROXY"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert reply(server) == "Hello there."


def test_a_model_is_named_only_where_there_are_several(server):
    server.models = ["small", "maker/large:27b"]
    with pytest.raises(EdumathError, match=r"several models.*maker/large:27b"):
        open_model(server.url)
    list(open_model(f"{server.url}/#maker/large:27b").stream(HELLO, max_tokens=5))
    assert server.requests[-1]["model"] == "maker/large:27b"
    server.models = []
    assert open_model(server.url.removesuffix("/v1")).name == "server"


@pytest.mark.parametrize("prefill", ["continue", "echo", "ignore", "refuse"])
def test_a_begun_reply_is_continued_whatever_the_server_does_with_one(prefill):
    def answer(request):
        assert begun(request) or last_asked(request).endswith("Grass is")
        return " green." if begun(request) else "Grass is green."

    with serving(answer=answer, prefill=prefill) as server:
        assert reply(server, GRASS) == " green."
        assert bool(begun(server.requests[-1])) == (prefill in ("continue", "echo"))


def test_options_are_weighed_token_by_token():
    tokens = {
        "Grass is": {" dark": 0.5, " green": 0.2, " tall": 0.3},
        "Grass is dark": {" green": 0.6, " red": 0.2, "ish": 0.2},
    }
    with serving(odds=lambda request: tokens[begun(request)]) as server:
        odds = open_model(server.url).choose(GRASS, [" green", " dark green", " dark red", " pink"])
    assert odds == pytest.approx([2 / 6, 3 / 6, 1 / 6, 0])


@pytest.mark.parametrize("prefill", ["continue", "ignore"])
def test_without_log_probabilities_the_model_votes(prefill):
    def vote(request):
        found = re.search(rf"(\d)\. {'red' if request['seed'] == 4 else 'green'}", last_asked(request))
        return found[1] if found else "Hm"

    with serving(answer=vote, prefill=prefill) as server:
        model = open_model(server.url)
        assert model.choose(GRASS, [" red", " green", " blue"]) == [0.2, 0.8, 0]
        assert model.choose(GRASS, [" pink", " blue"]) == [0.5, 0.5]


def test_generate_writes_with_a_server(server, capsys):
    question = "A kennel has 245 dogs. Then 132 more dogs arrive. How many dogs does the kennel have now?"
    server.answer = lambda request: f" {question}\nSolution:\n245 + 132 = 377\nThe final answer is 377 dogs."
    asked = ["generate", "--standard=3.CE.1e", "--interest=dogs", "--writer=open", "-n1", "--no-filter"]
    assert main([*asked, "--json", f"--model={server.url}"]) == 0
    problem = json.loads(capsys.readouterr().out)
    assert (problem["question"], problem["model"]) == (question, "mock")


def test_a_packet_sends_interests_and_no_names(server, tmp_path):
    (tmp_path / "roster.csv").write_text("name,interests\nZephyrine Quill,narwhal racing\n")
    asked = ["packet", f"--roster={tmp_path / 'roster.csv'}", "--standard=3.CE.1e", "-n1", "--hero"]
    assert main([*asked, "--no-filter", f"--output={tmp_path / 'a.pdf'}", f"--model={server.url}"]) == 0
    sent = json.dumps(server.requests).lower()
    assert "narwhal racing" in sent and "zephyrine" not in sent and "quill" not in sent
