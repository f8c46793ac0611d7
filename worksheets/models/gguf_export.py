"""Write a Llama, Qwen3 or Gemma 3 folder as a GGUF file, one tensor in memory at a time."""

import json
import math
import re
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf.utility import LocalTensor, SafetensorsLocal

from worksheets.models.gguf_vocabulary import add_vocabulary, unsupported
from worksheets.models.jobs import Job

Config = dict[str, Any]

# numpy has no bfloat16, so those weights travel as 16-bit words.
_STORAGE = {
    "F32": (np.float32, gguf.GGMLQuantizationType.F32),
    "F16": (np.float16, gguf.GGMLQuantizationType.F16),
    "BF16": (np.uint16, gguf.GGMLQuantizationType.BF16),
}
_GEMMA = "gemma3_text"
# By transformers' name: the architecture in llama.cpp, and the scaling of positions that it can have.
_ARCHITECTURES = {
    "llama": (gguf.MODEL_ARCH.LLAMA, "llama3"),
    "qwen3": (gguf.MODEL_ARCH.QWEN3, None),
    _GEMMA: (gguf.MODEL_ARCH.GEMMA3, "linear"),
}
# The larger Gemmas also see pictures. Only their text half is written.
_SIGHT = re.compile(r"vision_tower|multi_modal_projector")


def export_gguf(folder: Path, target: Path, job: Job | None = None) -> None:
    """Copy the weights unchanged; `quantize` makes the file small."""
    job = job or Job()
    config = json.loads((folder / "config.json").read_bytes())
    config = config.get("text_config", config)
    architecture = architecture_of(config)
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[architecture])
    try:
        _add_shape(writer, config)
        computed = _add_positions(writer, config)
        add_vocabulary(writer, folder, config["vocab_size"])
    except KeyError as error:
        raise unsupported(f"its settings lack {error}") from error
    tensors = _find_tensors(folder, gguf.get_tensor_name_map(architecture, config["num_hidden_layers"]))
    for name, tensor in tensors.items():
        dtype, kind = _STORAGE["F32" if len(tensor.shape) == 1 else tensor.dtype]
        size = math.prod(tensor.shape) * np.dtype(dtype).itemsize
        writer.add_tensor_info(name, tensor.shape, np.dtype(dtype), size, raw_dtype=kind)
    for name, values in computed.items():
        writer.add_tensor_info(name, values.shape, values.dtype, values.nbytes)
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for index, (name, tensor) in enumerate(tensors.items()):
            job.report("Preparing the model for this computer", index / len(tensors))
            writer.write_tensor_data(_load(name, tensor, config))
        for values in computed.values():
            writer.write_tensor_data(values)
    finally:
        writer.close()


def architecture_of(config: Config) -> gguf.MODEL_ARCH:
    kind = config.get("text_config", config).get("model_type")
    if kind not in _ARCHITECTURES:
        raise unsupported(f"its architecture is {kind}, not Llama, Qwen3 or Gemma 3")
    return _ARCHITECTURES[kind][0]


def _key_value_heads(config: Config) -> int:
    return config.get("num_key_value_heads") or config["num_attention_heads"]


def _head_size(config: Config) -> int:
    return config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]


def _add_shape(writer: gguf.GGUFWriter, config: Config) -> None:
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(_key_value_heads(config))
    writer.add_key_length(_head_size(config))
    writer.add_value_length(_head_size(config))
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    if config["model_type"] == _GEMMA:
        writer.add_sliding_window(config["sliding_window"])


def _add_positions(writer: gguf.GGUFWriter, config: Config) -> dict[str, np.ndarray]:
    """Returns the tensors that llama.cpp wants and transformers works out for itself."""
    # transformers 5 saves rope_parameters; earlier releases saved rope_theta and rope_scaling.
    rope: Config = config.get("rope_parameters") or config.get("rope_scaling") or {}
    # Gemma's sliding layers have a base of their own, which llama.cpp knows.
    rope = rope.get("full_attention", rope)
    scaling = rope.get("rope_type", rope.get("type", "default"))
    if scaling not in ("default", _ARCHITECTURES[config["model_type"]][1]):
        raise unsupported(f"it scales its position encoding by {scaling}")
    base = rope.get("rope_theta") or config.get("rope_theta", 10000.0)
    writer.add_rope_freq_base(base)
    if scaling == "linear":
        writer.add_rope_scaling_type(gguf.RopeScalingType.LINEAR)
        writer.add_rope_scaling_factor(rope["factor"])
    return (
        {"rope_freqs.weight": _llama3_slowing(rope, base, _head_size(config))} if scaling == "llama3" else {}
    )


def _llama3_slowing(rope: Config, base: float, head_size: int) -> np.ndarray:
    """What each frequency is divided by: the factor if it is slow, 1 if it is fast, and a blend between."""
    wavelengths = 2 * math.pi * base ** (np.arange(0, head_size, 2) / head_size)
    turns = rope["original_max_position_embeddings"] / wavelengths
    fast = np.interp(turns, [rope["low_freq_factor"], rope["high_freq_factor"]], [0, 1])
    return (1 / ((1 - fast) / rope["factor"] + fast)).astype(np.float32)


def _find_tensors(folder: Path, names: gguf.TensorNameMap) -> dict[str, LocalTensor]:
    tensors = {}
    for shard in sorted(folder.glob("model*.safetensors")):
        for name, tensor in SafetensorsLocal(shard).tensors.items():
            if _SIGHT.search(name):
                continue
            gguf_name = names.get_name(name.replace("language_model.", ""), try_suffixes=(".weight", ".bias"))
            if gguf_name is None or tensor.dtype not in _STORAGE:
                raise unsupported(f"it has a {tensor.dtype} tensor named {name}")
            tensors[gguf_name] = tensor
    if not tensors:
        raise unsupported("its folder has no model.safetensors")
    return tensors


def _load(name: str, tensor: LocalTensor, config: Config) -> np.ndarray:
    weights = np.fromfile(
        tensor.data_range.filename,
        dtype=_STORAGE[tensor.dtype][0],
        count=math.prod(tensor.shape),
        offset=tensor.data_range.offset,
    ).reshape(tensor.shape)
    if config["model_type"] == "llama" and ".attn_q." in name:
        weights = _interleave_halves(weights, config["num_attention_heads"])
    elif config["model_type"] == "llama" and ".attn_k." in name:
        weights = _interleave_halves(weights, _key_value_heads(config))
    if weights.ndim > 1:
        return weights
    # llama.cpp wants vectors as float32, of which bfloat16 is the upper half.
    if tensor.dtype == "BF16":
        weights = (weights.astype(np.uint32) << 16).view(np.float32)
    weights = weights.astype(np.float32)
    # Gemma stores a norm's scale as its difference from 1.
    return weights + 1 if config["model_type"] == _GEMMA and name.endswith("norm.weight") else weights


def _interleave_halves(weights: np.ndarray, heads: int) -> np.ndarray:
    """transformers rotates a head's first half against its second; llama.cpp rotates neighbouring rows."""
    rows = np.arange(len(weights)).reshape(heads, 2, -1).transpose(0, 2, 1).ravel()
    return weights[rows]
