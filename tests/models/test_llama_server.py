"""The OpenAI-compatible back end, against llama.cpp's own server on loopback."""

import json
import os
import shutil
import subprocess
import time
from contextlib import closing, suppress
from itertools import count

import httpx
import pytest

from edumath_ui.cli import main
from tests.app.driver import free_port
from worksheets.errors import EdumathError
from worksheets.models import open_model
from worksheets.models.saved_server import SavedServer

# Where the variable is set, a missing program is a failure and not a skip.
PROGRAM = os.environ.get("EDUMATH_TEST_LLAMA_SERVER") or shutil.which("llama-server")
KEY = "sesame-4217"
FRANCE = [
    {"role": "user", "content": "What is the capital of France?"},
    {"role": "assistant", "content": "The capital of France is"},
]
STORY = [{"role": "user", "content": "Tell a long story about a dog."}]

pytestmark = pytest.mark.skipif(not PROGRAM, reason="llama.cpp's llama-server is not installed")


@pytest.fixture(scope="module")
def address(small_model_path):
    port = free_port()
    command = [PROGRAM, "--model", small_model_path, "--host", "127.0.0.1", "--port", str(port)]
    command += ["--parallel", "4", "--ctx-size", "8192", "--threads", "1", "--api-key", KEY]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: process.poll() is not None or is_up(f"http://127.0.0.1:{port}"))
            assert process.poll() is None
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


@pytest.fixture
def model(address, monkeypatch):
    monkeypatch.setenv("EDUMATH_API_KEY", KEY)
    with closing(open_model(address)) as model:
        yield model


def get(url):
    return httpx.get(url, headers={"Authorization": f"Bearer {KEY}"}, trust_env=False, timeout=120)


def is_up(address):
    with suppress(httpx.TransportError):
        return get(f"{address}/health").is_success
    return False


def busy_slots(address):
    return sum(slot["is_processing"] for slot in get(f"{address}/slots").json())


def wait_until(is_so):
    for _ in range(1200):
        if is_so():
            return
        time.sleep(0.1)
    pytest.fail("The server never got there.")


def test_it_continues_a_reply_and_weighs_options(model):
    assert model.name == "smollm2-135m"
    assert "".join(model.stream(FRANCE, max_tokens=8, stop=[".", ","])) == " Paris"
    paris, other = model.choose(FRANCE, [" Paris", " the"])
    # Votes would give fifths.
    assert 0.8 < paris < 1 and paris + other == pytest.approx(1)


def test_it_writes_four_at_once_and_stops_when_we_hang_up(model, address):
    replies = model.write_many(STORY, count(), max_tokens=1500, temperature=1, is_over=lambda text: False)
    next(replies)
    wait_until(lambda: busy_slots(address) == 4)
    replies.close()
    wait_until(lambda: busy_slots(address) == 0)
    replies = model.write_many(STORY, range(5), max_tokens=12, temperature=1, is_over=lambda text: False)
    texts = list(filter(None, replies))
    assert len(texts) == 5 and len(set(texts)) > 1


@pytest.mark.parametrize(("key", "why"), [("", "needs a key"), ("wrong-key", "did not accept the key")])
def test_the_app_s_test_finds_a_missing_or_wrong_key(key, why, address):
    with pytest.raises(EdumathError, match=why):
        list(SavedServer(address=f"{address}/v1", key=key).greet())


def test_generate_fits_an_interest_with_it(model, address, capsys):
    asked = ["generate", "--standard=3.CE.1e", "--interest=narwhal racing", "-n1", "--no-filter", "--json"]
    assert main([*asked, f"--model={address}"]) == 0
    assert json.loads(capsys.readouterr().out)["model"] == model.name
