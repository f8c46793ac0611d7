import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest

from worksheets.errors import EdumathError
from worksheets.models import Cancelled
from worksheets.models.download import fetch_repo_files

REPO = "maker/Tiny"
FILES = {"config.json": b'{"layers": 2}', "weights.bin": random.Random(1).randbytes(1_000_000)}


@pytest.fixture
def folder(hub, tmp_path):
    for name, content in FILES.items():
        hub.publish(REPO, name, content)
    return tmp_path / "Ms Peña's models"


def saved(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".lock"}


def cancel_part_way(folder):
    cancel = Event()

    def stop_once_started(message, fraction):
        if message.startswith("Downloading"):
            cancel.set()

    with pytest.raises(Cancelled):
        fetch_repo_files(REPO, ["weights.bin"], folder, stop_once_started, cancel)
    [(name, part)] = saved(folder).items()
    assert name != "weights.bin"
    assert 0 < len(part) < len(FILES["weights.bin"])
    return len(part)


def test_files_arrive_with_progress_and_then_need_no_network(hub, folder):
    fractions = []
    fetch_repo_files(REPO, list(FILES), folder, lambda message, fraction: fractions.append(fraction))
    assert saved(folder) == FILES
    assert fractions == sorted(fractions)
    assert fractions[0] == 0 < fractions[len(fractions) // 2] <= fractions[-1] == 1
    hub.requests.clear()
    fetch_repo_files(REPO, list(FILES), folder)
    assert hub.requests == []


@pytest.mark.parametrize("honours_range", [True, False])
def test_a_cancelled_download_resumes(hub, folder, honours_range):
    kept = cancel_part_way(folder)
    hub.honours_range = honours_range
    fetch_repo_files(REPO, list(FILES), folder)
    assert hub.requests[-1][2]["Range"] == f"bytes={kept}-"
    assert saved(folder) == FILES


def test_a_file_that_changed_meanwhile_is_fetched_afresh(hub, folder):
    cancel_part_way(folder)
    hub.publish(REPO, "weights.bin", b"new" * 100_000)
    fetch_repo_files(REPO, ["weights.bin"], folder)
    assert saved(folder) == {"weights.bin": b"new" * 100_000}


def test_a_connection_that_keeps_dropping_still_gets_there(hub, folder):
    hub.drop_after = 90_000
    fetch_repo_files(REPO, list(FILES), folder)
    assert saved(folder) == FILES


def test_a_connection_that_gets_nowhere_is_given_up(hub, folder):
    hub.drop_after, hub.honours_range = 90_000, False
    with pytest.raises(EdumathError, match="Check the internet connection"):
        fetch_repo_files(REPO, list(FILES), folder)


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_not_kept(hub, folder, name):
    hub.damages = True
    with pytest.raises(EdumathError, match="damaged"):
        fetch_repo_files(REPO, [name], folder)
    assert saved(folder) == {}


@pytest.mark.parametrize(
    ("status", "headers", "advice"),
    [
        (401, {"X-Error-Code": "GatedRepo"}, "accept its terms.*HF_TOKEN"),
        (403, {}, "refused"),
        (404, {}, "refused"),
        (503, {}, "busy"),
        (200, {"Content-Type": "text/html"}, "sign in first"),
    ],
)
def test_refusals_say_what_to_do(hub, folder, status, headers, advice):
    hub.refusals[REPO] = (status, headers)
    with pytest.raises(EdumathError, match=advice):
        fetch_repo_files(REPO, list(FILES), folder)
    assert saved(folder) == {}


def test_no_connection(hub, folder):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(EdumathError, match="Check the internet connection"):
        fetch_repo_files(REPO, list(FILES), folder)


def test_a_full_disk_is_noticed_before_downloading(hub, folder, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=5_000_000))
    with pytest.raises(EdumathError, match="only 5 MB is free"):
        fetch_repo_files(REPO, list(FILES), folder)
    assert {method for method, _, _ in hub.requests} == {"HEAD"}


def test_a_folder_that_cannot_be_made(folder):
    folder.write_text("a file is in the way")
    with pytest.raises(EdumathError, match="Could not save"):
        fetch_repo_files(REPO, list(FILES), folder)


def test_the_token_is_sent(hub, folder, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    fetch_repo_files(REPO, ["config.json"], folder)
    assert {headers["Authorization"] for _, _, headers in hub.requests} == {"Bearer made-up"}


def test_two_windows_download_once(hub, folder):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: fetch_repo_files(REPO, list(FILES), folder), range(2)))
    assert saved(folder) == FILES
    assert sum(path.startswith("/storage") for _, path, _ in hub.requests) == 1
