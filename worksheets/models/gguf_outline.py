"""Tells a broken GGUF file from one that is too large for the memory."""

from pathlib import Path

from worksheets.models.faults import Damaged
from worksheets.models.llama_library import llama


def read_outline(path: Path) -> None:
    """Reads all but the weights, and checks that the file is long enough to hold them."""
    params = llama.llama_model_default_params()
    params.vocab_only = True
    if not llama.llama_model_load_from_file(str(path).encode(), params):
        raise Damaged(f"{path.name} is cut off or corrupt.")
