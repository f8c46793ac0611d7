"""Reading the shipped YAML into checked, unchangeable records."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, Self

import yaml
from pydantic import BaseModel, ConfigDict

from worksheets.paths import ASSETS

# The C loader is ten times quicker on the themes, and PyYAML leaves it out where libyaml is missing.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Record(BaseModel):
    # A misspelt field would otherwise be silently ignored.
    model_config = ConfigDict(frozen=True, extra="forbid")

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Pydantic would copy cached properties too, which the update may have made untrue."""
        copied = super().model_copy(update=update, deep=deep)
        for name in vars(self).keys() - type(self).model_fields.keys():
            del vars(copied)[name]
        return copied


def read_asset(name: str, document: int = 0) -> Any:
    """Later documents of the file are not parsed."""
    return next(islice(yaml.load_all((ASSETS / name).read_bytes(), Loader=_LOADER), document, None))


def read_assets(folder: str) -> dict[str, Any]:
    """The first document of each file in a folder, by its name without the ending."""
    return {
        path.stem: read_asset(f"{folder}/{path.name}") for path in sorted((ASSETS / folder).glob("*.yaml"))
    }
