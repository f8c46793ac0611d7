"""Language models: the catalogue, installing, and running them here or on a server.

The names below are imported on first use, so that the process that runs a model starts without them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from worksheets.models.entries import DEFAULT_MODEL, ModelEntry, catalogue, find_entry
    from worksheets.models.hardware import Hardware, detect_hardware
    from worksheets.models.installing import import_model, install, install_again, is_damaged, switch_model
    from worksheets.models.interface import LanguageModel, Message
    from worksheets.models.jobs import Cancelled, OnProgress
    from worksheets.models.store import (
        active_model,
        installed_models,
        is_installed,
        model_title,
        open_model,
        smaller_than,
    )
else:

    def __getattr__(name: str) -> object:
        for home in ("interface", "jobs", "hardware", "entries", "store", "installing"):
            if name in __all__ and hasattr(module := import_module(f"{__name__}.{home}"), name):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "DEFAULT_MODEL",
    "Cancelled",
    "Hardware",
    "LanguageModel",
    "Message",
    "ModelEntry",
    "OnProgress",
    "active_model",
    "catalogue",
    "detect_hardware",
    "find_entry",
    "import_model",
    "install",
    "install_again",
    "installed_models",
    "is_damaged",
    "is_installed",
    "model_title",
    "open_model",
    "smaller_than",
    "switch_model",
]
