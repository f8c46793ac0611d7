"""The word lists in assets/checks."""

from functools import cache
from typing import Any

import yaml

from worksheets.paths import ASSETS


@cache
def word_list(name: str) -> Any:
    return yaml.safe_load((ASSETS / "checks" / f"{name}.yaml").read_text(encoding="utf-8"))
