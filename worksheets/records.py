"""Reading the shipped YAML into checked, unchangeable records."""

from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict

from worksheets.paths import ASSETS

# The C loader is ten times quicker on the themes, and PyYAML leaves it out where libyaml is missing.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Record(BaseModel):
    # A misspelt field would otherwise be silently ignored.
    model_config = ConfigDict(frozen=True, extra="forbid")


def read_asset(name: str) -> Any:
    return yaml.load((ASSETS / name).read_bytes(), Loader=_LOADER)


def read_assets(folder: str) -> dict[str, Any]:
    """Every YAML file of a folder, by its name without the ending."""
    return {
        path.stem: read_asset(f"{folder}/{path.name}") for path in sorted((ASSETS / folder).glob("*.yaml"))
    }
