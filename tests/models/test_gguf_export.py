"""llama.cpp must read an exported model as transformers reads the original."""

import numpy as np
import pytest
import torch

from tests.pipeline import tiny
from worksheets.models.gguf_export import export_gguf
from worksheets.models.llama_engine import LlamaEngine


@pytest.mark.parametrize("make", [tiny.llama3, tiny.qwen3, tiny.gemma3, tiny.gemma3_with_sight])
def test_tokens_and_logits_match_transformers(make, tmp_path):
    config, tokenizer = make()
    model = tiny.save_model(tmp_path, config, tokenizer)
    export_gguf(tmp_path, tmp_path / "model.gguf")
    text = f"<|im_start|>{tiny.TEXT}<|im_end|> Unseen: Peña's 98765 × ½ stick"
    tokens = tokenizer.encode(text, add_special_tokens=False)
    with torch.inference_mode():
        expected = model(input_ids=torch.tensor([tokens])).logits[0, -1].numpy()

    engine = LlamaEngine(tmp_path / "model.gguf", use_gpu=False)
    try:
        assert list(engine.tokenize(text)) == tokens
        np.testing.assert_allclose(engine.next_logits(tuple(tokens)), expected, atol=0.02 * expected.std())
    finally:
        engine.close()
