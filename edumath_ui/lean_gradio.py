"""Spares Gradio the work that it does at every start and that this app has no use for.

This reaches into Gradio, whose version is pinned. tests/app/test_start.py fails if a saving is lost.
"""

import importlib.util
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partialmethod
from importlib import import_module
from types import ModuleType
from typing import Any

import httpx

_SECONDS_BETWEEN_LOOKS = 0.02


def import_gradio() -> None:
    """Call this before anything else imports it."""
    if "gradio" in sys.modules:
        return
    spec = importlib.util.find_spec("gradio")
    assert spec and spec.loader
    # The package is entered before it is run, so that two of its parts can be changed first.
    gradio = sys.modules["gradio"] = importlib.util.module_from_spec(spec)
    # It makes HTTP clients that are never used here, and fails if a proxy setting is not to their liking.
    no_proxy = partialmethod(httpx.Client.__init__, trust_env=False)
    with (
        _replaced_meanwhile(httpx.Client, "__init__", no_proxy),
        _put_off("pandas"),
        _put_off("gradio.cli", deploy=None),
    ):
        # For each component it rewrites a stub file for editors, and the docstring of every event.
        _replace(import_module("gradio.component_meta"), "create_or_modify_pyi", _nothing)
        _replace(import_module("gradio.events").EventListener, "set_doc", _nothing)
        spec.loader.exec_module(gradio)


@contextmanager
def no_spare_servers() -> Iterator[None]:
    """While a page is built, Gradio makes two whole web applications for it, and serves neither."""
    with _replaced_meanwhile(import_module("gradio.routes").App, "create_app", staticmethod(_nothing)):
        yield


def lighten_events(page: Any) -> None:
    # Around every event it imports matplotlib if it can, and afterwards tabulates its timings with pandas.
    _replace(import_module("gradio.utils"), "MatplotlibBackendMananger", nullcontext)
    _replace(page._queue, "compute_analytics_summary", _nothing)
    # Its own rate is up to a thousand times a second, all day, which is taken from the model and the battery.
    for pause in ("sleep_when_free", "progress_update_sleep_when_free"):
        _replace(page._queue, pause, _SECONDS_BETWEEN_LOOKS)


@contextmanager
def _put_off(name: str, **known: object) -> Iterator[None]:
    """Whoever imports the module meanwhile gets a stand-in, which imports it when it is first used."""
    if name in sys.modules:
        yield
        return

    def real(attribute: str) -> Any:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        return getattr(import_module(name), attribute)

    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(known, __getattr__=real)
    try:
        yield
    finally:
        del sys.modules[name]


@contextmanager
def _replaced_meanwhile(owner: type, name: str, value: object) -> Iterator[None]:
    original = vars(owner)[name]
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, original)


def _replace(owner: object, name: str, value: object) -> None:
    assert hasattr(owner, name), f"Gradio no longer has {name}"
    setattr(owner, name, value)


def _nothing(*values: object, **named: object) -> None:
    return None
