"""The shipped families and themes."""

import re
import unicodedata
from functools import cache
from typing import Any, Literal

from pydantic import Field

from worksheets.paths import ASSETS
from worksheets.records import Record, read_asset, read_assets
from worksheets.stories.scene import Scene

# For an interest that fits no family, and for a child who names none.
ANY_INTEREST = "everyday"
NO_INTEREST = "school-day"


class Slot(Record):
    label: str
    type: Literal["name", "things", "place"]
    # Where these are given, the model ranks them and invents nothing.
    choices: tuple[str, ...] = ()


class Family(Record):
    label: str
    topic: Literal["name", "plural", "activity"] = "name"
    # The family to use instead when the model cannot tell this one from its neighbors.
    broader: str | None = None
    members: tuple[str, ...] = ()
    slots: dict[str, Slot] = Field(default_factory=dict)
    examples: tuple[dict[str, Any], ...] = ()
    scenes: tuple[Scene, ...]


class Theme(Record):
    name: str
    topic: str = ""
    also: tuple[str, ...] = ()
    family: str
    slots: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    without: tuple[str, ...] = ()
    scenes: tuple[Scene, ...] = ()


@cache
def family(name: str) -> Family:
    return Family(**read_asset(f"families/{name}.yaml"))


@cache
def families() -> dict[str, Family]:
    return {path.stem: family(path.stem) for path in sorted((ASSETS / "families").glob("*.yaml"))}


@cache
def themes() -> dict[str, Theme]:
    return {entry["name"]: Theme(**entry) for file in read_assets("themes").values() for entry in file}


def theme_names() -> list[str]:
    return sorted((name for name, theme in themes().items() if theme.scenes), key=str.casefold)


def plain(text: str) -> str:
    """Lower case without accents or punctuation, for comparing names."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
    return " ".join(re.findall(r"\w+", re.sub(r"['’.]", "", letters.replace("&", " and "))))
