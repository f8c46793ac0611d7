"""Parts that are added by adding a file to a package."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cached_property
from typing import Generic, TypeVar

Part = TypeVar("Part")


def import_all(package: str) -> None:
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")


class Registry(Generic[Part]):
    """The package's modules add their parts as they are imported, which the first look-up does."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._parts: dict[str, Part] = {}

    def add(self, name: str, part: Part) -> None:
        if name in self._parts:
            raise ValueError(f"{self._package} has two parts called {name}")
        self._parts[name] = part

    @cached_property
    def parts(self) -> Mapping[str, Part]:
        import_all(self._package)
        return self._parts
