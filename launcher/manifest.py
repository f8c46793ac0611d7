"""A kit's list of its files, and of the computers that it suits."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path, PureWindowsPath

from launcher.environment import SetUpError

KIT_MANIFEST = "edumath-kit.json"
# The same list, in the copy that a kit leaves on a laptop.
INSTALLED_MANIFEST = "installed-from-kit.json"
COPY_AGAIN = "Copy the whole kit again from the computer that made it, or ask for a new one."
# FAT32 holds no file of 4 GiB.
PART_BYTES = 4_000_000_000
_SPARE_BYTES = 200_000_000
_DESCRIBE_PYTHON = """
import platform as p, sys
system = p.system().replace("Darwin", "macOS")
bits = " (32-bit)" * (sys.maxsize < 2**32)
print(f"{system} on {p.machine()} with Python {sys.version_info[0]}.{sys.version_info[1]}{bits}")
"""


@dataclass(frozen=True)
class KitFile:
    path: str
    size: int
    sha256: str

    def __post_init__(self) -> None:
        # Windows' rules know both kinds of slash, and drives.
        path = PureWindowsPath(self.path)
        if path.anchor or ".." in path.parts or not path.parts or type(self.size) is not int:
            raise ValueError(self.path)

    def matches(self, path: Path) -> bool:
        return path.is_file() and path.stat().st_size == self.size and sha256_of(path) == self.sha256


@dataclass(frozen=True)
class Manifest:
    made: str  # In UTC, written so that later sorts later.
    made_for: str  # As `describe` gives it.
    model: str
    unpacked_bytes: int  # What the wheels take once installed.
    files: list[KitFile]

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.made)
        if not re.fullmatch(r".+ on .* with Python \d+\.\d+( \(32-bit\))?", self.made_for):
            raise ValueError(self.made_for)

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        try:
            fields = json.loads(path.read_bytes())
            return cls(
                made=fields["made"],
                made_for=fields["made_for"],
                model=str(fields["model"]),
                unpacked_bytes=int(fields["unpacked_bytes"]),
                files=[KitFile(row["path"], row["size"], row["sha256"]) for row in fields["files"]],
            )
        except (OSError, ValueError, LookupError, TypeError, OverflowError) as error:
            raise SetUpError(f"{path} is damaged, or the kit was never finished. {COPY_AGAIN}") from error

    def write(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=1), encoding="utf-8")

    def files_in(self, folder: str) -> list[KitFile]:
        return [file for file in self.files if file.path.startswith(f"{folder}/")]

    def python(self) -> list[str]:
        """The command for a Python on this computer that the kit's wheels suit."""
        system, _, version = self.made_for.rpartition(" with Python ")
        for command in ([sys.executable], [f"python{version}"], ["py", f"-{version}"]):
            if describe(command) == self.made_for:
                return command
        here = describe([sys.executable])
        install = f"Install Python {version} as well, or ask" if here.startswith(f"{system} ") else "Ask"
        raise SetUpError(
            f"This kit is for {self.made_for}, and this computer is {here}. "
            f"{install} for a kit made on a computer like this one."
        )


def describe(python: Sequence[str | Path]) -> str:
    """All that a wheel's name ties it to. Empty if there is no such Python."""
    try:
        answer = subprocess.run([*python, "-c", _DESCRIBE_PYTHON], capture_output=True, text=True)
    except OSError:
        return ""
    return answer.stdout.strip()


def parts_of(path: Path, size: int) -> list[tuple[Path, int]]:
    """The files in which a kit keeps this one, with their sizes."""
    if size <= PART_BYTES:
        return [(path, size)]
    return [
        (path.with_name(f"{path.name}.{number:03}"), min(PART_BYTES, size - start))
        for number, start in enumerate(range(0, size, PART_BYTES), 1)
    ]


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def in_gigabytes(size: int) -> str:
    return f"{size / 1e9:.1f} GB"


def require_space(*needs: tuple[Path, int]) -> None:
    """Each need is a folder and a size. Those on one disk add up."""
    for folder, _ in needs:
        disk = folder.stat().st_dev
        needed = _SPARE_BYTES + sum(size for other, size in needs if other.stat().st_dev == disk)
        if (free := shutil.disk_usage(folder).free) < needed:
            raise SetUpError(
                f"This needs {in_gigabytes(needed)} of space in {folder}, and only {in_gigabytes(free)} "
                "is free. Make some room, then start again."
            )
