"""The authors' weights are not to be had in tests, so a tiny random model of the same kind stands in."""

import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import ModernBertConfig, ModernBertForSequenceClassification

from worksheets.problem import Problem
from worksheets.scoring.catalogue import find_filter

NAME = "edumath-classifier"
PROBLEM = Problem(standards=("4.CE.2h",), question="How many legs?", solution="4 × 12 = 48")


def install(architecture=ModernBertForSequenceClassification):
    config = ModernBertConfig(hidden_size=8, intermediate_size=8, num_hidden_layers=1, num_attention_heads=2)
    model = architecture(config)
    if architecture is ModernBertForSequenceClassification:
        model.classifier.weight.data.zero_()
        model.classifier.bias.data = torch.tensor([0.9, 0.1]).log()
    folder = find_filter(NAME).folder
    model.save_pretrained(folder)
    tokenizer = Tokenizer(models.WordLevel({"?": 0, "legs": 1}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder
