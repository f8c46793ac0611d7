"""The .venv folder, and running programs in it."""

import json
import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from launcher.computer import WINDOWS


class SetUpError(Exception):
    pass


def say(message: str, end: str = "\n") -> None:
    print(message, end=end, file=sys.stderr, flush=True)


@contextmanager
def step(title: str) -> Iterator[None]:
    say(f"{title} ", end="")
    yield
    say(" done")


@contextmanager
def sole_use(lock_file: Path, advice: str) -> Iterator[None]:
    """A second double-click waits for the first. `advice` is for a folder that cannot be written to."""
    try:
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        # SQLite's is the one portable lock that a crash frees.
        with closing(sqlite3.connect(lock_file, timeout=7200)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
    except (OSError, sqlite3.Error) as error:
        raise SetUpError(f"Could not write to {lock_file.parent} ({error}). {advice}") from error


class Environment:
    """The .venv folder in `root`, and the record of what is installed in it."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
        self.log = self.folder / "install.log"
        self.record = self.folder / "installed.json"
        self._last_output_at = 0

    def variables(self) -> dict[str, str]:
        def put_first(name: str, folders: list[Path]) -> None:
            if folders:
                variables[name] = os.pathsep.join(filter(None, [*map(str, folders), variables.get(name)]))

        variables = dict(os.environ)
        # This keeps working when the folder is moved, which the editable install does not.
        put_first("PYTHONPATH", [self.root])
        # llama.cpp's CUDA build borrows the CUDA libraries that come with torch.
        put_first("PATH", [self.python.parent, *self.folder.glob("Lib/site-packages/torch/lib")])
        put_first("LD_LIBRARY_PATH", list(self.folder.glob("lib/*/site-packages/nvidia/*/lib")))
        return variables

    def run(self, *command: str | Path) -> bool:
        """Send the output to the log, and print dots to show that a long step is alive."""
        with self.log.open("ab") as log:
            self._last_output_at = log.tell()
            child = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=self.variables()
            )
        while True:
            try:
                return child.wait(timeout=5) == 0
            except subprocess.TimeoutExpired:
                say(".", end="")

    def pip(self, *arguments: str | Path) -> bool:
        return self.run(self.python, "-m", "pip", "--disable-pip-version-check", "--no-input", *arguments)

    def install(self, *arguments: str | Path) -> None:
        if not self.pip("install", *arguments):
            raise self.failure("Installing did not finish. Check the internet connection, then start again.")

    def failure(self, advice: str) -> SetUpError:
        output = self.log.read_bytes()[self._last_output_at :].decode(errors="replace")
        last_lines = "\n".join(output.splitlines()[-6:])
        return SetUpError(f"{last_lines}\n\n{advice}\nThe details are in {self.log}")

    def once(self, name: str, wanted: object, action: Callable[[], None]) -> None:
        """Do the step, unless it has been done for the same requirements."""
        try:
            done = json.loads(self.record.read_bytes())
        except (OSError, ValueError):
            done = {}
        if done.get(name) != wanted:
            with step(f"Setting up {name}"):
                action()
            self.record.write_text(json.dumps({**done, name: wanted}))

    def create(self) -> None:
        say("(the first start takes some minutes, and needs the internet) ", end="")
        if not self.run(sys.executable, "-m", "venv", self.folder):
            raise self.failure(
                "Python could not make its environment. On Debian or Ubuntu, add python3-venv."
            )

    def forget_if_unusable(self) -> None:
        """The Python that made it may have gone, or it may have been copied from another computer."""
        # After the system's Python is upgraded, the link to it still runs but finds no packages.
        check = "import os, sysconfig; assert os.path.isdir(sysconfig.get_path('purelib'))"
        if not (self.python.exists() and self.run(self.python, "-c", check)):
            self.record.unlink(missing_ok=True)
            for stale in self.python.parent.glob("python*"):
                stale.unlink()

    def has(self, module: str, requirement: str) -> bool:
        imports = self.run(self.python, "-c", f"import {module}")
        return imports and self.pip("install", "--no-index", "--no-deps", requirement)
