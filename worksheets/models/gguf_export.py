"""Write a Llama-architecture transformers folder as a GGUF file, one tensor in memory at a time."""

import json
import math
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf.utility import LocalTensor, SafetensorsLocal

from worksheets.errors import EdumathError
from worksheets.models.jobs import Job

# numpy has no bfloat16, so those weights travel as 16-bit words.
_STORAGE = {
    "F32": (np.float32, gguf.GGMLQuantizationType.F32),
    "F16": (np.float16, gguf.GGMLQuantizationType.F16),
    "BF16": (np.uint16, gguf.GGMLQuantizationType.BF16),
}
# llama.cpp knows ways of splitting text by name. A wrong name raises no error, only worse tokens.
_PRE_TOKENIZERS = {("Digits", "ByteLevel"): "smollm", ("ByteLevel",): "gpt-2"}


def export_gguf(folder: Path, target: Path, job: Job | None = None) -> None:
    """Copy the weights unchanged; `quantize` makes the file small."""
    job = job or Job()
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "llama")
    _add_shape(writer, config)
    _add_tokenizer(writer, folder, config["vocab_size"])
    tensors = _find_tensors(folder, config["num_hidden_layers"])
    for name, tensor in tensors.items():
        dtype, kind = _STORAGE["F32" if len(tensor.shape) == 1 else tensor.dtype]
        size = math.prod(tensor.shape) * np.dtype(dtype).itemsize
        writer.add_tensor_info(name, tensor.shape, np.dtype(dtype), size, raw_dtype=kind)
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for index, (name, tensor) in enumerate(tensors.items()):
            job.report("Preparing the model for this computer", index / len(tensors))
            writer.write_tensor_data(_load(name, tensor, config))
    finally:
        writer.close()


def _unsupported(what: str) -> EdumathError:
    return EdumathError(f"This model cannot be converted to GGUF here: {what}.")


def _key_value_heads(config: dict[str, Any]) -> int:
    return config.get("num_key_value_heads") or config["num_attention_heads"]


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    if config.get("model_type") != "llama":
        raise _unsupported(f"its architecture is {config.get('model_type')}, not llama")
    # transformers 5 saves rope_parameters; earlier releases saved rope_theta and rope_scaling.
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    if rope.get("rope_type", rope.get("type", "default")) != "default":
        raise _unsupported("it scales its position encoding")
    head_size = config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(_key_value_heads(config))
    writer.add_key_length(head_size)
    writer.add_value_length(head_size)
    writer.add_rope_dimension_count(head_size)
    writer.add_rope_freq_base(rope.get("rope_theta") or config.get("rope_theta", 10000.0))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path, vocabulary_size: int) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    splitter = tokenizer.get("pre_tokenizer") or {"type": None}
    steps = tuple(step["type"] for step in splitter.get("pretokenizers", [splitter]))
    if tokenizer["model"]["type"] != "BPE" or steps not in _PRE_TOKENIZERS:
        raise _unsupported("its tokenizer is not of SmolLM's or GPT-2's kind")
    texts = [f"[PAD{index}]" for index in range(vocabulary_size)]
    kinds = [gguf.TokenType.UNUSED] * vocabulary_size
    for text, index in tokenizer["model"]["vocab"].items():
        texts[index], kinds[index] = text, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        texts[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZERS[steps])
    writer.add_token_list(texts)
    writer.add_token_types(kinds)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


def _find_tensors(folder: Path, layers: int) -> dict[str, LocalTensor]:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    tensors = {}
    for shard in sorted(folder.glob("model*.safetensors")):
        for name, tensor in SafetensorsLocal(shard).tensors.items():
            gguf_name = names.get_name(name, try_suffixes=(".weight", ".bias"))
            if gguf_name is None or tensor.dtype not in _STORAGE:
                raise _unsupported(f"it has a {tensor.dtype} tensor named {name}")
            tensors[gguf_name] = tensor
    if not tensors:
        raise _unsupported("its folder has no model.safetensors")
    return tensors


def _load(name: str, tensor: LocalTensor, config: dict[str, Any]) -> np.ndarray:
    weights = np.fromfile(
        tensor.data_range.filename,
        dtype=_STORAGE[tensor.dtype][0],
        count=math.prod(tensor.shape),
        offset=tensor.data_range.offset,
    ).reshape(tensor.shape)
    if ".attn_q." in name:
        weights = _interleave_halves(weights, config["num_attention_heads"])
    elif ".attn_k." in name:
        weights = _interleave_halves(weights, _key_value_heads(config))
    if weights.ndim > 1:
        return weights
    # llama.cpp wants vectors as float32, of which bfloat16 is the upper half.
    if tensor.dtype == "BF16":
        return (weights.astype(np.uint32) << 16).view(np.float32)
    return weights.astype(np.float32)


def _interleave_halves(weights: np.ndarray, heads: int) -> np.ndarray:
    """transformers rotates a head's first half against its second; llama.cpp rotates neighbouring rows."""
    rows = np.arange(len(weights)).reshape(heads, 2, -1).transpose(0, 2, 1).ravel()
    return weights[rows]
