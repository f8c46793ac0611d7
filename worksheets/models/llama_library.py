"""Loading llama.cpp, and a GGUF file into it."""

import ctypes
import logging
from pathlib import Path

from worksheets.errors import EdumathError
from worksheets.models.engine import CONTEXT_TOKENS, TOKENS_A_PASS
from worksheets.models.faults import ModelStopped
from worksheets.models.hardware import usable_cores

try:
    import llama_cpp as llama
except (ImportError, OSError, RuntimeError) as error:
    raise EdumathError(
        "The program that runs models (llama-cpp-python) is missing or did not start. Delete EDUMATH's "
        f".venv folder and start again to reinstall it. It said: {error}"
    ) from error

BATCH_TOKENS = 512
_ALL_LAYERS = 999
# Enough for every prompt of the planned writer.
_FIRST_CONTEXT_TOKENS = 1024
# Past this, memory bandwidth sets the pace of writing, and slow efficiency cores hold back the rest.
_MOST_WRITING_THREADS = 8

# llama.cpp prints pages about every load, unless this logger's level is above its messages'.
logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)
llama.llama_backend_init()


def load(path: Path, *, use_gpu: bool) -> tuple[llama.llama_model_p, llama.llama_context_p, int]:
    """Use as much of the GPU as the model fits in. The number is of the layers that are on it."""
    has_gpu = use_gpu and llama.llama_supports_gpu_offload()
    for gpu_layers in (_ALL_LAYERS, 24, 12, 0) if has_gpu else (0,):
        params = llama.llama_model_default_params()
        params.n_gpu_layers = gpu_layers
        # The CPU code rearranges the weights into its own memory; a mapped file would be a second copy.
        params.load_mode = llama.LLAMA_LOAD_MODE_NONE
        model = llama.llama_model_load_from_file(str(path).encode(), params)
        if not model:
            continue
        # Main memory is spared until a long prompt comes. On a GPU we must know now that it will fit.
        size = CONTEXT_TOKENS if gpu_layers else _FIRST_CONTEXT_TOKENS
        if context := new_context(model, size, on_gpu=gpu_layers > 0):
            return model, context, min(gpu_layers, llama.llama_model_n_layer(model) + 1)
        llama.llama_model_free(model)
    raise ModelStopped("llama.cpp could not load the model.")


def new_context(model: llama.llama_model_p, size: int, *, on_gpu: bool) -> llama.llama_context_p | None:
    params = llama.llama_context_default_params()
    params.n_ctx = size
    params.n_batch = params.n_ubatch = BATCH_TOKENS
    params.n_seq_max = 1 + TOKENS_A_PASS
    params.kv_unified = True
    params.n_threads_batch = usable_cores()
    params.n_threads = min(params.n_threads_batch, _MOST_WRITING_THREADS)
    params.offload_kqv = params.op_offload = on_gpu
    if not on_gpu:  # It is slower on a CPU.
        params.flash_attn_type = llama.LLAMA_FLASH_ATTN_TYPE_DISABLED
    return llama.llama_init_from_model(model, params)


def quantize(source: Path, target: Path, kind: str) -> None:
    """`kind` is llama.cpp's name for the format, such as Q4_K_M."""
    params = llama.llama_model_quantize_default_params()
    params.ftype = getattr(llama, f"LLAMA_FTYPE_MOSTLY_{kind}")
    if llama.llama_model_quantize(str(source).encode(), str(target).encode(), ctypes.byref(params)):
        raise EdumathError("Could not shrink the model. The disk may be full.")
