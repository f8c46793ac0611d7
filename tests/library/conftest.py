import os
import subprocess
import sys

import pytest


@pytest.fixture
def run_module(pytestconfig):
    """Runs one of this folder's programs in a process of its own, and returns what it printed."""

    def run(name, *arguments, prefix=()):
        command = [*prefix, sys.executable, "-m", f"tests.library.{name}", *map(str, arguments)]
        # One thread, so that the process can fork.
        environment = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        done = subprocess.run(
            command, cwd=pytestconfig.rootpath, env=environment, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run
