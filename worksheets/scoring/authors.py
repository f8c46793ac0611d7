"""The classifier that the EDUMATH paper's authors released: ModernBERT-large, fine-tuned whole."""

from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from transformers import ModernBertForSequenceClassification
from transformers.utils import logging as transformers_logging

from worksheets.problem import Problem
from worksheets.scoring.reading import letterless_codes
from worksheets.standards import all_standards

_GOOD_CLASS = 0
_MOST_TOKENS = 1024


def authors_text(problem: Problem) -> str:
    """The layout that it was trained on. Our description of a standard stands where the state's stood."""
    asked = {code.upper() for code in problem.standards}
    codes = letterless_codes(asked)
    items = [item for item in all_standards() if {item.code.upper(), item.parent} & asked]
    topics = "\n".join(
        " ".join([code, *(f"{item.title}." for item in items if item.parent == code)]) for code in codes
    )
    grade = problem.grade or max((code[0] for code in codes), default="")
    return (
        f"Grade Level: {grade}\n\nMath Topic(s):\n{topics}\n\n"
        f"Question: {problem.question}\n\nSolution:\n{problem.solution}"
    )


def _load_quietly(folder: Path) -> torch.nn.Module:
    """Without the progress bar and the table of unused weights, which would alarm a teacher."""
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    loaded: Any = ModernBertForSequenceClassification.from_pretrained(
        folder, local_files_only=True, use_safetensors=True, dtype=torch.float32, output_loading_info=True
    )
    model, report = loaded
    if report["missing_keys"]:
        raise ValueError(f"its weights lack {min(report['missing_keys'])}")
    return model.eval()


class AuthorsClassifier:
    def __init__(self, folder: Path) -> None:
        self._model = _load_quietly(folder)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def probability(self, problem: Problem) -> float:
        ids = torch.tensor([self._tokenizer.encode(authors_text(problem)).ids])
        with torch.inference_mode():
            return float(self._model(input_ids=ids).logits[0].softmax(-1)[_GOOD_CLASS])
