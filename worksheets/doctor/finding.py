"""One thing that was looked at, and the repairs that depend on how EDUMATH was installed."""

import os
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from worksheets.paths import ASSETS

_APP_FOLDER = ASSETS.parent
_FROM_THE_STICK = "Put the kit's USB stick in and start EDUMATH from it, which copies its files again."


@dataclass(frozen=True)
class Finding:
    check: str
    # With a "note", EDUMATH does all its work, though perhaps slowly.
    status: Literal["ok", "note", "fault"]
    message: str
    fix: str | None = None
    facts: dict[str, Any] = field(default_factory=dict)


def installed_by() -> Literal["kit", "launcher", "pip"]:
    if Path(sys.prefix).resolve() != (_APP_FOLDER / ".venv").resolve():
        return "pip"
    return "kit" if (_APP_FOLDER / "installed-from-kit.json").exists() else "launcher"


def command(arguments: str) -> str:
    """As she would type it."""
    if installed_by() == "pip":
        return f"edumath {arguments}"
    return f'"{_APP_FOLDER / ("Start-EDUMATH.bat" if os.name == "nt" else "start.sh")}" {arguments}'


def how_to_reinstall() -> str:
    if installed_by() == "pip":
        return "Run: pip install --force-reinstall --no-cache-dir --no-deps llama-cpp-python"
    return f"Close EDUMATH, delete {_APP_FOLDER / '.venv'} (none of your work is in it) and start again."


def how_to_get(name: str, damaged: Path | None = None) -> str:
    """A model or the filter."""
    delete = f"delete {damaged} and " if damaged else ""
    download = f"the internet, {delete}run: {command(f'models download {name}')}"
    return f"{_FROM_THE_STICK} Or, with {download}" if installed_by() == "kit" else f"With {download}"
