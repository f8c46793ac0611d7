"""Something to double-click once the stick has gone."""

import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path


def add_shortcuts(app: Path) -> str:
    """Returns what to tell the teacher."""
    # Opened from the desktop, the app must find the folders that it was installed into.
    moved = [name for name in ("EDUMATH_HOME", "EDUMATH_MODELS") if os.environ.get(name)]
    settings = [f"{name}={Path(os.environ[name]).expanduser().absolute()}" for name in moved]
    start = app / ("Start-EDUMATH.bat" if sys.platform == "win32" else "start.sh")
    name, text = shortcut_for(sys.platform, start, settings)
    places = []
    for words, folder in _folders().items():
        with suppress(OSError):
            (folder / name).write_text(text, encoding="utf-8")
            (folder / name).chmod(0o755)
            places.append(words)
    shortcut = f"EDUMATH {' or '.join(places)}, or " if places else ""
    return f"From now on, open {shortcut}{start}"


def shortcut_for(system: str, start: Path, settings: list[str]) -> tuple[str, str]:
    """A file's name and its text."""
    if system == "win32":
        lines = ["@echo off", "chcp 65001 >nul", *(f'set "{each}"' for each in settings), f'"{start}"']
        return "EDUMATH.bat", "\n".join(lines).replace("%", "%%") + "\n"
    command = ["env", *settings, "sh", str(start)]
    if system == "darwin":
        return "EDUMATH.command", f"#!/bin/sh\nexec {shlex.join(command)}\n"
    # A desktop entry is unescaped twice: as a value, then as a command.
    quoted = " ".join('"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"' for word in command)
    line = quoted.replace("\\", "\\\\").replace("%", "%%")
    return "EDUMATH.desktop", f"[Desktop Entry]\nType=Application\nName=EDUMATH\nTerminal=true\nExec={line}\n"


def _folders() -> dict[str, Path]:
    desktop = Path.home() / "Desktop"
    if sys.platform == "win32":
        import winreg

        # OneDrive, or a school's policy, often moves the desktop.
        known = r"Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, known) as key:
            desktop = Path(os.path.expandvars(winreg.QueryValueEx(key, "Desktop")[0]))
    if sys.platform != "linux":
        return {"on the desktop": desktop}
    # GNOME shows no files on its desktop.
    menu = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "applications"
    with suppress(OSError):
        menu.mkdir(parents=True, exist_ok=True)
    return {"on the desktop": desktop, "in the applications menu": menu}
