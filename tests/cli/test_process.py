"""What only a real process shows: encodings, pipes and signals."""

import os
import signal
import subprocess
import sys

import pytest

from worksheets.library import Library
from worksheets.problem import Problem


@pytest.fixture
def listing(pytestconfig):
    """A `favorites list` that has printed its first line, and has more to print than a pipe holds."""
    Library().add_favorites(Problem(question=f"{n} − Nguyễn", solution="step " * 500) for n in range(200))
    with subprocess.Popen(
        [sys.executable, "-m", "edumath_ui", "favorites", "list"],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would otherwise pass on its deafness to Ctrl-C.
        preexec_fn=None if sys.platform == "win32" else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        yield process, process.stdout.readline()


def test_output_is_utf8_and_a_closed_pipe_is_quiet(listing):
    process, first_line = listing
    assert first_line.decode("utf-8").strip() == "1.  0 − Nguyễn"
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_is_quiet(listing):
    process, _ = listing
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)
