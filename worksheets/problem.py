"""A word problem as it is shown, stored and printed."""

import hashlib
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict


class CheckResult(BaseModel):
    """What one exact check found. Only `fail` rejects a problem; `unknown` means it could not tell."""

    model_config = ConfigDict(frozen=True)

    check: str
    status: Literal["pass", "fail", "warn", "unknown"]
    reason: str


class Mistake(BaseModel):
    """A likely wrong answer, and what the child did to get it."""

    model_config = ConfigDict(frozen=True)

    answer: str
    cause: str


class Problem(BaseModel):
    """One line of `edumath generate --json`."""

    model_config = ConfigDict(frozen=True)

    standards: tuple[str, ...] = ()
    grade: int | None = None
    interest: str = ""
    question: str
    solution: str
    answer: str = ""
    writer: Literal["planned", "open", "edited"] = "edited"
    model: str | None = None
    seed: int | None = None
    score: float | None = None
    figure: dict[str, Any] | None = None
    # For the key: what else is right, what to watch for, and a bar model.
    also_accept: str = ""
    mistakes: tuple[Mistake, ...] = ()
    key_figure: dict[str, Any] | None = None
    checks: tuple[CheckResult, ...] = ()
    # A planned problem's situation, numbers, scene and cast: enough to tell it again with one changed.
    plan: dict[str, Any] | None = None

    @property
    def identity(self) -> str:
        """A problem's identity is its text."""
        return identity_of(self.question, self.solution)


def identity_of(question: str, solution: str) -> str:
    return hashlib.sha256(f"{question}\0{solution}".encode()).hexdigest()
