"""The shipped head was trained on transformers' ModernBERT, so ours must give the same vectors."""

import numpy as np
import pytest
import torch
from tokenizers import Tokenizer
from transformers import ModernBertModel

from worksheets import scoring
from worksheets.scoring.encoder import LAYERS, POOLINGS, Encoder
from worksheets.scoring.reading import Reading

QUESTION = "Zoë shares 96 dog treats equally among 8 dogs. How many treats does each dog get?"
SOLUTION = "Share the treats into 8 equal groups.\n96 ÷ 8 = 12\nThe final answer is 12 treats."
LONG_SOLUTION = "\n".join(f"On day {day} they eat {day} x 8 = {day * 8} treats." for day in range(1, 30))


@pytest.fixture(scope="module")
def folder(real_filter, models_folder):
    return models_folder / scoring.DEFAULT


@pytest.fixture(scope="module")
def reference(folder):
    model = ModernBertModel.from_pretrained(folder, local_files_only=True, dtype=torch.float32)
    # The last layer's output gets a norm of its own, so one more is kept than is read.
    model.layers = model.layers[: LAYERS + 1]
    return model.eval()


@pytest.mark.parametrize(("solution", "windows"), [(SOLUTION, 0), (LONG_SOLUTION, 3)], ids=["short", "long"])
def test_the_vectors_are_those_of_transformers(folder, reference, solution, windows):
    reading, config = Reading.of(["4.CE.2"], QUESTION, solution), reference.config
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    header, question, rest = (tokenizer.encode(part, add_special_tokens=False).ids for part in reading.parts)
    ids = [config.cls_token_id, *header, *question, *rest, config.sep_token_id]
    assert len(ids) // config.local_attention == windows
    with torch.inference_mode():
        states = reference(input_ids=torch.tensor([ids]), output_hidden_states=True).hidden_states
    split = 1 + len(header) + len(question)
    spans = {"question": slice(1 + len(header), split), "solution": slice(split, -1)}

    (vectors,) = Encoder(folder).encode([reading])

    for name, vector in zip(POOLINGS, vectors, strict=True):
        part, how, layer = name.split("_")
        tokens = torch.nn.functional.layer_norm(states[int(layer)][0, spans[part]], [config.hidden_size])
        np.testing.assert_allclose(vector, getattr(tokens, f"a{how}")(0), atol=2e-4, err_msg=name)
