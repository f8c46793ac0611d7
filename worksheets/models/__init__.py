"""Language models: the catalogue, installing, and running them here or on a server."""

from worksheets.models.entries import DEFAULT_MODEL, ModelEntry, catalogue, find_entry
from worksheets.models.hardware import Hardware, detect_hardware
from worksheets.models.installing import import_model, install, switch_model
from worksheets.models.interface import LanguageModel, Message
from worksheets.models.jobs import Cancelled, OnProgress
from worksheets.models.store import active_model, installed_models, is_installed, model_title, open_model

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
    "installed_models",
    "is_installed",
    "model_title",
    "open_model",
    "switch_model",
]
