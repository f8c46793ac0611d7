"""The authors' weights are not to be had in tests, so a tiny random model of the same kind stands in."""

import pytest
import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import ModernBertConfig, ModernBertForSequenceClassification, ModernBertModel

from worksheets import scoring
from worksheets.errors import EdumathError
from worksheets.problem import Problem
from worksheets.scoring.authors import authors_text
from worksheets.scoring.catalogue import find_filter

NAME = "edumath-classifier"
PROBLEM = Problem(standards=("4.CE.2h",), question="How many legs?", solution="4 × 12 = 48")


def install(architecture):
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


def test_the_score_is_the_probability_of_class_zero():
    install(ModernBertForSequenceClassification)
    scorer = scoring.open_filter(NAME)
    assert scorer.score([PROBLEM]) == [pytest.approx(0.9)]
    assert scorer.cutoff(PROBLEM.standards) == 0.5


def test_weights_with_no_classifier_are_refused_rather_than_scored_at_random():
    install(ModernBertModel)
    with pytest.raises(EdumathError, match="weights lack"):
        scoring.open_filter(NAME).score([PROBLEM])


def test_it_reads_the_layout_that_it_was_trained_on():
    assert authors_text(PROBLEM) == (
        "Grade Level: 4\n\nMath Topic(s):\n4.CE.2 Multiplication stories.\n\n"
        "Question: How many legs?\n\nSolution:\n4 × 12 = 48"
    )
