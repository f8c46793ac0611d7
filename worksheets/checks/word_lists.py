"""The word lists in assets/checks."""

from functools import cache
from typing import Any

from worksheets.records import read_asset


@cache
def word_list(name: str) -> Any:
    return read_asset(f"checks/{name}.yaml")
