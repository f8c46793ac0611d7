"""Perplexity, BERTScore and lengths."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from pathlib import Path
from statistics import fmean

import torch
from pydantic import BaseModel
from transformers import AutoModel, AutoModelForCausalLM, AutoTokenizer

from worksheets.problem import Problem


class TextMeasures(BaseModel):
    """Of one row of the table. Replies with no question are left out."""

    perplexities: list[float]
    question_tokens: list[int]
    solution_tokens: list[int]
    bertscore_with_itself: float | None
    bertscore_with_asdiv: float | None


class Measurer:
    def __init__(self, language_model: Path, encoder: Path, layer: int) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(language_model)
        self._language_model = AutoModelForCausalLM.from_pretrained(language_model, dtype=torch.float32)
        self._encoder_tokenizer = AutoTokenizer.from_pretrained(encoder)
        self._encoder = AutoModel.from_pretrained(encoder, dtype=torch.float32)
        self._layer = layer
        # Every row is compared with the same ASDiv questions.
        self._vectors = cache(self._encode)

    def measure(self, problems: Sequence[Problem], asdiv: Sequence[str], most: int) -> TextMeasures:
        """BERTScore takes only the first `most` questions."""
        problems = [each for each in problems if each.question]
        vectors = [self._vectors(each.question) for each in problems[:most]]
        return TextMeasures(
            perplexities=[self._perplexity(f"{each.question}\n{each.solution}") for each in problems],
            question_tokens=[len(self._tokenizer.tokenize(each.question)) for each in problems],
            solution_tokens=[len(self._tokenizer.tokenize(each.solution)) for each in problems],
            bertscore_with_itself=_mean([bertscore(*pair) for pair in combinations(vectors, 2)]),
            bertscore_with_asdiv=_mean(
                [bertscore(*pair) for pair in product(vectors, map(self._vectors, asdiv))]
            ),
        )

    @torch.inference_mode()
    def _encode(self, text: str) -> torch.Tensor:
        """A unit vector for each token, between the encoder's start and end marks."""
        tokens = self._encoder_tokenizer(text, return_tensors="pt", truncation=True, max_length=512)
        layers = self._encoder(**tokens, output_hidden_states=True).hidden_states
        return torch.nn.functional.normalize(layers[self._layer][0], dim=-1)

    @torch.inference_mode()
    def _perplexity(self, text: str) -> float:
        limit = self._language_model.config.max_position_embeddings
        tokens = self._tokenizer(text, return_tensors="pt", truncation=True, max_length=limit).input_ids
        return self._language_model(tokens, labels=tokens).loss.exp().item()


def bertscore(one: torch.Tensor, other: torch.Tensor) -> float:
    """The F1 of Zhang et al. (2020), unweighted and unscaled. The marks match, but are not scored."""
    similarity = one @ other.T
    precision, recall = similarity.amax(1)[1:-1].mean(), similarity.amax(0)[1:-1].mean()
    return (2 * precision * recall / (precision + recall)).item()


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None
