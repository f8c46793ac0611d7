import json
import shutil
import subprocess
import sys

import pytest

from worksheets.library import Library

NAMESPACE = ("unshare", "--map-root-user", "--mount")
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork, and limits on files")


@on_unix
def test_200_kills_lose_no_confirmed_save(run_module, tmp_path):
    tally = json.loads(run_module("killing", tmp_path))
    assert tally["kills"] == 200
    assert tally["while_writing"] >= 10


@on_unix
def test_a_full_disk_and_a_read_only_folder_lose_nothing(run_module, tmp_path):
    trial = [*NAMESPACE, "mount", "-t", "tmpfs", "tmpfs", tmp_path]
    if shutil.which("unshare") and subprocess.run(trial, capture_output=True, check=False).returncode == 0:
        assert run_module("hard_disks", "mounted", prefix=NAMESPACE) == "Nothing was lost.\n"
    else:
        assert run_module("hard_disks", "plain") == "Nothing was lost.\n"


def test_a_commit_is_flushed_with_its_folder():
    with Library().database.transaction(write=True) as session:
        ask = session.connection().exec_driver_sql
        found = [ask(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous", "fullfsync")]
    assert found == ["delete", 3, 1]
