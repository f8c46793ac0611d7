"""The first layers of frozen ModernBERT-base, pooled into a few vectors for each problem."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from transformers import ModernBertModel
from transformers.utils import logging as transformers_logging

from worksheets.scoring.reading import Reading

# Beside the facts and phrases, a head on these does as well as one on layer 8, at under half the cost.
LAYERS = (1, 2, 3)
# A fault shows in a few tokens, which a mean would dilute.
POOLINGS = tuple(
    f"{part}_{how}_{layer}" for layer, part, how in product(LAYERS, ("question", "solution"), ("max", "min"))
)
# The most tokens read of the header, the question and the solution.
_PART_TOKENS = (64, 320, 640)


def load_quietly(architecture: Any, folder: Path) -> Any:
    """Without the progress bar and the table of unused weights, which would alarm a teacher."""
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    model, report = architecture.from_pretrained(
        folder, local_files_only=True, use_safetensors=True, dtype=torch.float32, output_loading_info=True
    )
    if report["missing_keys"]:
        raise ValueError(f"its weights lack {min(report['missing_keys'])}")
    return model.eval()


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._model = load_quietly(ModernBertModel, folder)
        self._model.layers = self._model.layers[: max(LAYERS)]
        self._model.final_norm = torch.nn.Identity()
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._config = self._model.config

    def encode(self, readings: Sequence[Reading]) -> np.ndarray:
        """An array of readings × POOLINGS × width. Readings of like length waste the least padding."""
        tokenized = [self._tokenize(reading) for reading in readings]
        rows = [torch.tensor(ids) for ids, _ in tokenized]
        ids = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=self._config.pad_token_id)
        mask = torch.arange(ids.shape[1]) < torch.tensor([len(row) for row in rows])[:, None]
        with torch.inference_mode():
            states = self._model(input_ids=ids, attention_mask=mask, output_hidden_states=True).hidden_states
            # A few tokens have huge activations, which would drown the rest.
            layers = [torch.nn.functional.layer_norm(states[n], states[n].shape[-1:]) for n in LAYERS]
            pooled = [
                torch.stack(
                    [
                        vector
                        for layer, span in product(layers, spans)
                        for vector in (layer[row, span].amax(0), layer[row, span].amin(0))
                    ]
                )
                for row, (_, spans) in enumerate(tokenized)
            ]
        return torch.stack(pooled).numpy()

    def _tokenize(self, reading: Reading) -> tuple[list[int], tuple[slice, slice]]:
        header, question, solution = (
            self._tokenizer.encode(text, add_special_tokens=False).ids[:limit]
            for text, limit in zip(reading.parts, _PART_TOKENS, strict=True)
        )
        ids = [self._config.cls_token_id, *header, *question, *solution, self._config.sep_token_id]
        start = 1 + len(header)
        return ids, (slice(start, start + len(question)), slice(start + len(question), len(ids) - 1))
