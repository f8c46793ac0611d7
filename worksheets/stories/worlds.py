"""The shipped families and themes."""

import re
import unicodedata
from functools import cache, cached_property
from typing import Any, Literal

from pydantic import Field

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
    # Just one choice is true, as of an athlete's sport, so the slot stays empty unless the model is sure.
    only_one: bool = False


class _WithScenes(Record):
    # The asset whose second document holds the scenes. There are thousands, so they are read when needed.
    file: str | None = None

    @cached_property
    def scenes(self) -> tuple[Scene, ...]:
        return tuple(Scene(**fields) for fields in read_asset(self.file, document=1)) if self.file else ()


class Family(_WithScenes):
    label: str
    topic: Literal["name", "plural", "activity"] = "name"
    # The family to use instead when the model cannot tell this one from its neighbors.
    broader: str | None = None
    members: tuple[str, ...] = ()
    slots: dict[str, Slot] = Field(default_factory=dict)
    examples: tuple[dict[str, Any], ...] = ()


class Theme(_WithScenes):
    name: str
    topic: str = ""
    also: tuple[str, ...] = ()
    family: str
    slots: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    without: tuple[str, ...] = ()


@cache
def families() -> dict[str, Family]:
    return {
        name: Family(file=f"families/{name}.yaml", **fields)
        for name, fields in read_assets("families").items()
    }


@cache
def themes() -> dict[str, Theme]:
    """Those with scenes of their own, and the members of families whose names we know."""
    found = [
        Theme(family=name, **entry) for name, entries in read_assets("members").items() for entry in entries
    ]
    found += [Theme(file=f"themes/{name}.yaml", **fields) for name, fields in read_assets("themes").items()]
    return {theme.name: theme for theme in found}


def theme_names() -> list[str]:
    return sorted((name for name, theme in themes().items() if theme.file), key=str.casefold)


def plain(text: str) -> str:
    """Lower case without accents or punctuation, for comparing names."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    if not letters.isascii():
        letters = "".join(c for c in letters if not unicodedata.combining(c))
    return " ".join(re.findall(r"\w+", re.sub(r"['’.]", "", letters.replace("&", " and "))))
