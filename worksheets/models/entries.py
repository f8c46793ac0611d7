"""The catalogue of models that can be downloaded."""

import tomllib
from functools import cache

from pydantic import BaseModel

from worksheets.models.hardware import Hardware, detect_hardware
from worksheets.paths import ASSETS

DEFAULT_MODEL = "smollm2-1.7b"
# The operating system and a browser need this much beside the app.
_SYSTEM_MEMORY_GB = 2


class Source(BaseModel, frozen=True, extra="forbid"):
    """One GGUF file, or else a repository of safetensors, which is converted or run as it is."""

    repo: str
    gguf: str | None = None
    convert_to: str | None = None
    tokenizer_repo: str | None = None


class ModelEntry(BaseModel, frozen=True, extra="forbid"):
    name: str
    title: str
    summary: str
    download_gb: float
    memory_gb: float
    cuda_memory_gb: float = 0
    licence: str
    tested: bool
    open_writer_recommended: bool
    offered: bool = True
    sources: tuple[Source, ...]

    def why_unfit(self, hardware: Hardware | None = None) -> str | None:
        """Why this computer cannot run the model, or None if it can."""
        hardware = hardware or detect_hardware()
        if hardware.cuda_memory_gb < self.cuda_memory_gb:
            return f"It needs an NVIDIA graphics card with {self.cuda_memory_gb:g} GB of memory."
        needed = self.memory_gb + _SYSTEM_MEMORY_GB
        # The default is never withheld: slow is better than nothing.
        if self.name != DEFAULT_MODEL and hardware.memory_gb + hardware.cuda_memory_gb < needed:
            return f"It needs {needed:g} GB of memory, and this computer has {hardware.memory_gb:.0f} GB."
        return None

    def fits(self, hardware: Hardware | None = None) -> bool:
        return self.why_unfit(hardware) is None


@cache
def all_entries() -> dict[str, ModelEntry]:
    rows = tomllib.loads((ASSETS / "models.toml").read_text(encoding="utf-8"))["models"]
    return {row["name"]: ModelEntry(**row) for row in rows}


def catalogue() -> tuple[ModelEntry, ...]:
    """The models to offer a teacher, smallest first."""
    return tuple(entry for entry in all_entries().values() if entry.offered)


def find_entry(name: str) -> ModelEntry | None:
    """The entry with this name or title, in any letter case. An imported model has none."""
    wanted = name.strip().lower()
    return next((e for e in all_entries().values() if wanted in (e.name, e.title.lower())), None)
