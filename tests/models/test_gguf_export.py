"""llama.cpp must read an exported model as transformers reads the original."""

import numpy as np
import pytest
import torch
import transformers

from tests.pipeline import tiny
from worksheets.models.gguf_export import export_gguf
from worksheets.models.llama_engine import LlamaEngine

SHAPE = tiny.SHAPE | {"initializer_range": 0.15}


def llama3():
    tokenizer = tiny.byte_level_tokenizer(r"\p{N}{1,3}")
    rope = {"rope_type": "llama3", "rope_theta": 500.0, "factor": 8.0, "original_max_position_embeddings": 64}
    rope |= {"low_freq_factor": 1.0, "high_freq_factor": 4.0}
    return transformers.LlamaConfig(**SHAPE, **tiny.sizes_of(tokenizer), rope_parameters=rope), tokenizer


def qwen3():
    tokenizer = tiny.byte_level_tokenizer()
    return transformers.Qwen3Config(**SHAPE, **tiny.sizes_of(tokenizer)), tokenizer


def gemma3():
    tokenizer = tiny.gemma_tokenizer()
    rope = {
        "full_attention": {"rope_type": "linear", "factor": 8.0, "rope_theta": 1e6},
        "sliding_attention": {"rope_type": "default", "rope_theta": 1e4},
    }
    # Every sixth layer sees beyond the window.
    shape = SHAPE | {"num_hidden_layers": 6, "sliding_window": 8, "query_pre_attn_scalar": 32}
    return transformers.Gemma3TextConfig(**shape, **tiny.sizes_of(tokenizer), rope_parameters=rope), tokenizer


def gemma3_with_sight():
    text, tokenizer = gemma3()
    sight = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    return transformers.Gemma3Config(text_config=text, vision_config=sight), tokenizer


@pytest.mark.parametrize("make", [llama3, qwen3, gemma3, gemma3_with_sight])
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
