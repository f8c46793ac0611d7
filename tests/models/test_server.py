"""The OpenAI-compatible back end, against a mock on loopback."""

import asyncio
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import httpx
import pytest

from edumath_ui.cli import main
from tests.models.mock_server import begun, last_asked, serving
from worksheets.errors import EdumathError
from worksheets.models import connection, open_model
from worksheets.models.address import read_address

HELLO = [{"role": "user", "content": "Say hello."}]
GRASS = [{"role": "user", "content": "What color is grass?"}, {"role": "assistant", "content": "Grass is"}]
SECONDS = 30
FAULTS = {
    429: "too busy",
    500: "failed",
    "empty": "empty reply",
    "no body": "not a model server's",
    "page": "not a model server's",
    "cut off": "cut its reply off",
    "torn": "cut off",
    "dropped": "cut its reply off",
}


def reply(server, messages=HELLO, **options):
    return "".join(open_model(server.url).stream(messages, max_tokens=20, **options))


def write_many(server, seeds, is_over=lambda text: False):
    return open_model(server.url).write_many(HELLO, seeds, max_tokens=20, temperature=1, is_over=is_over)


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


def test_it_waits_as_long_as_a_busy_server_asks(server, pauses):
    server.faults = [429, 500, 500]
    reply(server)
    assert pauses == [7, 2, 4]


@pytest.mark.parametrize(
    ("fault", "limit", "short"),
    [
        ("silent", "TIMEOUT", httpx.Timeout(SECONDS, read=0.05)),
        ("stalls", "TIMEOUT", httpx.Timeout(SECONDS, read=0.05)),
        ("stalls", "LONGEST_TRY", 0.05),
    ],
)
def test_a_silent_server_times_out(fault, limit, short, server, monkeypatch):
    monkeypatch.setattr(connection, limit, short)
    server.faults = [fault] * 4
    with pytest.raises(EdumathError, match=r"took too long.*tried 4 times"):
        list(open_model(f"{server.url}#mock").stream(HELLO, max_tokens=5))


def test_a_server_that_is_off_or_has_no_https_is_explained(server):
    with pytest.raises(EdumathError, match="http, not https"):
        open_model(server.url.replace("http", "https"))
    server.switch_off()
    with pytest.raises(EdumathError, match="could not be reached"):
        open_model(server.url)


def test_four_replies_are_written_at_once_and_never_more(server):
    together, at_work, most = threading.Barrier(4, timeout=SECONDS), set(), []

    def answer(request):
        at_work.add(request["seed"])
        most.append(len(at_work))
        together.wait()
        at_work.remove(request["seed"])
        return f"Reply {request['seed']}"

    server.answer = answer
    assert sorted(filter(None, write_many(server, range(8)))) == [f"Reply {seed}" for seed in range(8)]
    assert max(most) == 4


def test_a_fault_in_one_of_many_replies_loses_none(server):
    server.answer = lambda request: f"Reply number {request['seed']}"
    server.faults = [429, "cut off", "empty"]
    assert sorted(filter(None, write_many(server, range(6)))) == [f"Reply number {n}" for n in range(6)]


def test_a_reply_ends_at_its_first_line_that_is_over_and_the_server_is_told(server):
    server.answer, server.faults = lambda request: "Fine\nBad\nMore\n", ["stalls"]
    assert list(filter(None, write_many(server, [1], lambda text: "Bad\n" in text))) == ["Fine\nBad\n"]
    assert server.hung_up.acquire(timeout=SECONDS)


def test_closing_hangs_up_on_every_request(server):
    server.faults = ["silent", "stalls"] * 2
    replies = write_many(server, count())
    assert next(replies) is None
    assert all(server.hanging.acquire(timeout=SECONDS) for _ in range(4))
    assert list(islice(replies, 3)) == [None] * 3
    replies.close()
    assert all(server.hung_up.acquire(timeout=SECONDS) for _ in range(4))
    assert len(server.requests) == 4


def test_stop_breaks_off_a_choice_that_hangs_or_waits_to_try_again(server, monkeypatch):
    stop, pausing = threading.Event(), threading.Semaphore(0)

    async def pause_for_ever(seconds):
        pausing.release()
        await asyncio.Event().wait()

    def choose():
        with connection.stoppable(stop):
            return open_model(f"{server.url}#mock").choose(GRASS, [" red", " green"])

    monkeypatch.setattr(connection, "sleep", pause_for_ever)
    for fault, stuck in (("silent", server.hanging), (429, pausing)):
        stop.clear()
        server.faults, server.requests = [fault], []
        with ThreadPoolExecutor() as pool:
            choice = pool.submit(choose)
            assert stuck.acquire(timeout=SECONDS)
            stop.set()
            assert isinstance(choice.exception(SECONDS), InterruptedError)
        assert len(server.requests) == 1


def test_a_refusal_is_final_and_says_why(server):
    for status, why in ((400, "No good"), (401, "needs a key"), (404, "Check the address")):
        server.faults, server.requests = [status] * 2, []
        with pytest.raises(EdumathError, match=f"(?=.*status {status}).*{why}"):
            reply(server)
        assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" <http://127.0.0.1:8080>. ", "http://127.0.0.1:8080/v1"),
        ("“HTTP://Models.School.test/v1/”\u00a0", "http://models.school.test/v1"),
        ("127.0.0.1:8080", "http://127.0.0.1:8080/v1"),
        ("models.school.test/api/v1/chat/completions", "https://models.school.test/api/v1"),
        ("http://localhost:8080/v1/models", "http://localhost:8080/v1"),
        ("http://localhost:8080/#/", "http://localhost:8080/v1"),
    ],
)
def test_an_address_is_read_as_people_paste_it(typed, address):
    assert read_address(typed, "") == (address, "")


@pytest.mark.parametrize(
    "typed", ["sk-sesame", "ftp://sesame.test", "http://", "http://a.test:99999", "a.b sesame"]
)
def test_what_is_no_address_is_refused_and_not_repeated(typed):
    with pytest.raises(EdumathError, match="not a model server's address") as refusal:
        read_address(typed, "")
    assert "sesame" not in str(refusal.value)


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
