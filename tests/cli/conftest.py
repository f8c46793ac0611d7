import json
import socket
from dataclasses import dataclass

import pytest

from edumath_ui.cli import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def records(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def refusal(self):
        assert self.status != 0
        assert self.out == ""
        (message,) = self.err.splitlines()
        return message


@pytest.fixture
def edumath(capsys, tmp_path, monkeypatch):
    """Runs a command in this process, in an empty folder, with no network."""

    def offline(*_):
        raise OSError("no network")

    def run(*arguments):
        with monkeypatch.context() as patch:
            patch.chdir(tmp_path)
            patch.setattr(socket, "getaddrinfo", offline)
            try:
                status = main([str(argument) for argument in arguments])
            except SystemExit as stopped:
                status = stopped.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def vans():
    return {
        "standards": ["4.CE.2k"],
        "question": "The 43 campers ride in vans. Each van holds 6 campers. How many vans are needed?",
        "solution": "43 ÷ 6 = 7 R1\nThe last camper needs a van too.\n7 + 1 = 8\nThe final answer is 8 vans.",
    }


@pytest.fixture
def jsonl(tmp_path):
    def save(*lines, name="problems.jsonl"):
        text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return name

    return save
