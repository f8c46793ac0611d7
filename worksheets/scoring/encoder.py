"""The first layers of frozen ModernBERT-base, pooled into a few vectors for each problem."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import numpy as np
from threadpoolctl import ThreadpoolController
from tokenizers import Tokenizer

from worksheets.scoring.modernbert import FirstLayers, normalized
from worksheets.scoring.reading import Reading

# Beside the facts and phrases, a head on these does as well as one on layer 8, at under half the cost.
LAYERS = 3
# A fault shows in a few tokens, which a mean would dilute.
POOLINGS = tuple(
    f"{part}_{how}_{layer}"
    for layer, part, how in product(range(1, LAYERS + 1), ("question", "solution"), ("max", "min"))
)
# The most tokens read of the header, the question and the solution.
_PART_TOKENS = (64, 320, 640)
_READINGS_AT_ONCE = 4


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._model = FirstLayers(folder, LAYERS)
        self._libraries = ThreadpoolController()

    def encode(self, readings: Sequence[Reading]) -> np.ndarray:
        """An array of readings × POOLINGS × width."""
        # BLAS's own threads spin while they wait, which takes the cores from the language model. Ours sleep.
        with self._libraries.limit(limits=1, user_api="blas"), ThreadPoolExecutor(_READINGS_AT_ONCE) as pool:
            return np.array(list(pool.map(self._pooled, readings)))

    def _pooled(self, reading: Reading) -> list[np.ndarray]:
        ids, spans = self._tokenize(reading)
        # A few tokens have huge activations, which would drown the rest.
        layers = map(normalized, self._model.states(ids))
        return [pool(layer[span], axis=0) for layer, span, pool in product(layers, spans, (np.max, np.min))]

    def _tokenize(self, reading: Reading) -> tuple[list[int], tuple[slice, slice]]:
        """The tokens, and where the question and the solution lie among them."""
        header, question, solution = (
            self._tokenizer.encode(text, add_special_tokens=False).ids[:limit]
            for text, limit in zip(reading.parts, _PART_TOKENS, strict=True)
        )
        ids = [
            self._model.config.cls_token_id,
            *header,
            *question,
            *solution,
            self._model.config.sep_token_id,
        ]
        start = 1 + len(header)
        return ids, (slice(start, start + len(question)), slice(start + len(question), len(ids) - 1))
