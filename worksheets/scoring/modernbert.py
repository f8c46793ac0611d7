"""ModernBERT's first layers in NumPy, run straight from the published weights.

Importing torch and transformers takes longer than writing a whole sheet, and several times the memory.
The tests hold this to transformers' ModernBertModel.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel
from safetensors import safe_open

_NORM_EPSILON = 1e-5
# NumPy has no erf. This is formula 7.1.26 of Abramowitz and Stegun, which is as exact as a 32-bit float.
_ERF_SCALE = 0.3275911
_ERF_TERMS = (1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592)


class Config(BaseModel):
    cls_token_id: int
    sep_token_id: int
    num_attention_heads: int
    global_attn_every_n_layers: int
    local_attention: int
    global_rope_theta: float
    local_rope_theta: float


class FirstLayers:
    def __init__(self, folder: Path, count: int) -> None:
        self.config = Config.model_validate_json((folder / "config.json").read_bytes())
        file = safe_open(folder / "model.safetensors", framework="numpy")
        # The table is larger than the layers, and a text needs few of its rows, so it stays on disk.
        self._embeddings = file.get_slice("model.embeddings.tok_embeddings.weight")
        self._embedding_norm = file.get_tensor("model.embeddings.norm.weight")
        self._layers = [_Layer(file, index, self.config) for index in range(count)]

    def states(self, ids: Sequence[int]) -> Iterator[np.ndarray]:
        """What each layer puts out, as tokens × width."""
        state = normalized(np.stack([self._embeddings[token] for token in ids])) * self._embedding_norm
        for layer in self._layers:
            state = layer(state)
            yield state


class _Layer:
    def __init__(self, file: safe_open, index: int, config: Config) -> None:
        def weight(name: str) -> np.ndarray:
            # Multiplying by a copy is about a fifth quicker than by the transposed view.
            return file.get_tensor(f"model.layers.{index}.{name}.weight").T.copy()

        # The first layer's input has been through the embeddings' norm.
        self._attention_norm = weight("attn_norm") if index else None
        self._attention_in, self._attention_out = weight("attn.Wqkv"), weight("attn.Wo")
        self._mlp_norm, self._mlp_in, self._mlp_out = weight("mlp_norm"), weight("mlp.Wi"), weight("mlp.Wo")
        self._heads = config.num_attention_heads
        is_global = index % config.global_attn_every_n_layers == 0
        self._reach = np.inf if is_global else config.local_attention // 2
        self._theta = config.global_rope_theta if is_global else config.local_rope_theta

    def __call__(self, state: np.ndarray) -> np.ndarray:
        norm = self._attention_norm
        state = state + self._attend(state if norm is None else normalized(state) * norm)
        values, gates = np.split((normalized(state) * self._mlp_norm) @ self._mlp_in, 2, axis=-1)
        return state + (_gelu(values) * gates) @ self._mlp_out

    def _attend(self, state: np.ndarray) -> np.ndarray:
        places = np.arange(len(state))
        # Each of the three is heads × tokens × the width of a head.
        parts = (state @ self._attention_in).reshape(len(state), 3, self._heads, -1).transpose(1, 2, 0, 3)
        (queries, keys), values = _rotated(parts[:2], self._theta), parts[2]
        weights = (queries * queries.shape[-1] ** -0.5) @ keys.mT
        np.copyto(weights, -np.inf, where=abs(places[:, None] - places) > self._reach)
        weights -= weights.max(axis=-1, keepdims=True)
        np.exp(weights, out=weights)
        mixed = weights @ values / weights.sum(axis=-1, keepdims=True)
        return mixed.swapaxes(0, 1).reshape(state.shape) @ self._attention_out


def normalized(state: np.ndarray) -> np.ndarray:
    """Layer norm, without weights."""
    centered = state - state.mean(axis=-1, keepdims=True)
    return centered / np.sqrt(np.square(centered).mean(axis=-1, keepdims=True) + _NORM_EPSILON)


def _rotated(vectors: np.ndarray, theta: float) -> np.ndarray:
    """Rotary positions: each number of the first half turns with its fellow in the second."""
    tokens, width = vectors.shape[-2:]
    angles = np.outer(np.arange(tokens), theta ** (-np.arange(0, width, 2) / width))
    cos, sin = np.cos(angles).astype(np.float32), np.sin(angles).astype(np.float32)
    first, second = np.split(vectors, 2, axis=-1)
    return np.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)


def _gelu(values: np.ndarray) -> np.ndarray:
    """x Φ(x), written as max(x, 0) − |x| Φ(−|x|)."""
    sizes = np.abs(values)
    step = 1 / (1 + _ERF_SCALE * 0.5**0.5 * sizes)
    tail = np.zeros_like(values)
    for term in _ERF_TERMS:
        tail += term
        tail *= step
    return np.maximum(values, 0) - 0.5 * sizes * tail * np.exp(-0.5 * np.square(values))
