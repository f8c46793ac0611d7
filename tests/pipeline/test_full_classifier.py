"""The paper's fine-tune, on a tiny random ModernBERT."""

import json
import math

import pytest
import torch
import yaml
from safetensors.torch import load_file
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import ModernBertConfig, ModernBertModel, TrainingArguments

from pipeline import frame
from pipeline.classifier import command, full_classifier
from pipeline.cli import main
from pipeline.examples import Example
from pipeline.recipe import NAMES, read_recipe
from pipeline.training.checkpoints import Checkpoints
from pipeline.training.trainer import class_weights
from worksheets.scoring import open_trained_filter


def example(n):
    return Example(
        question=f"What is {n} + 1?",
        solution="Add." if n % 4 else "Wait wait wait wait.",
        standards=("3.CE.1e",),
        source="generated",
        good=bool(n % 4),
        split="train" if n < 32 else "validation" if n < 40 else "test",
    )


@pytest.fixture
def train(tmp_path):
    torch.manual_seed(0)
    special = dict.fromkeys(
        ("pad_token_id", "bos_token_id", "eos_token_id", "cls_token_id", "sep_token_id"), 0
    )
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = ModernBertConfig(vocab_size=4, classifier_pooling="mean", **sizes, **special)
    ModernBertModel(config).save_pretrained(tmp_path / "base")
    tokenizer = Tokenizer(models.WordLevel({"[PAD]": 0, "?": 1, "wait": 2, "Add": 3}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(tmp_path / "base" / "tokenizer.json"))
    frame.write_jsonl(tmp_path / "classifier.jsonl", map(example, range(48)))

    def run(out, **changes):
        full = {"model": str(tmp_path / "base"), "billion_parameters": 0.001, "epochs": 5}
        full |= {"learning_rate": 0.02, "save_every": 4, "validate_every": 10} | changes
        (tmp_path / "recipe.yaml").write_text(yaml.dump({"device": "cpu", "classifier": {"full": full}}))
        folders = [f"--data={tmp_path}", f"--out={tmp_path / out}"]
        return main(["classifier", f"--recipe={tmp_path / 'recipe.yaml'}", *folders])

    return run


def test_it_tunes_every_layer_and_the_result_is_a_filter(train, tmp_path, capsys):
    assert train("out") == 0
    results = json.loads((tmp_path / "out" / "record.json").read_text())["results"]
    assert (results["rows"], results["test_rows"], results["steps"]) == (32, 8, 20)
    assert results["class_weights"] == pytest.approx([2 / 3, 2])
    assert results["auc"]["the test split"]["pooled"] == 1
    faulty, good = open_trained_filter(tmp_path / "out").score([example(n).as_problem() for n in (100, 101)])
    assert good > 0.5 > faulty
    before, after = (load_file(tmp_path / each / "model.safetensors") for each in ("base", "out/model"))
    assert not any(torch.equal(weight, after[f"model.{name}"]) for name, weight in before.items())

    assert train("out") == 0
    assert train("out", epochs=6) == 1
    assert "begun with a different epochs" in capsys.readouterr().err


def test_a_stopped_run_goes_on_to_the_same_weights(train, tmp_path, monkeypatch):
    steps, on_step_end = [], Checkpoints.on_step_end

    def stop_once(self, args, state, control, **rest):
        steps.append(state.global_step)
        if len(steps) == 6:
            raise KeyboardInterrupt
        on_step_end(self, args, state, control, **rest)

    assert train("whole") == 0
    monkeypatch.setattr(Checkpoints, "on_step_end", stop_once)
    assert [train("stopped"), train("stopped")] == [130, 0]
    assert steps[4:8] == [5, 6, 5, 6]
    whole, resumed = (
        load_file(tmp_path / out / "model" / "model.safetensors") for out in ("whole", "stopped")
    )
    torch.testing.assert_close(whole, resumed)


def test_the_rare_label_counts_as_much_as_the_common_one():
    rows = [example(n) for n in range(8)]
    weights, labels = class_weights(rows), torch.tensor([int(not row.good) for row in rows])
    for label in (0, 1):
        own = labels[labels == label]
        loss = full_classifier.weighted_loss(torch.zeros(len(own), 2), own, weights)
        assert float(loss) == pytest.approx(4 * math.log(2))


@pytest.mark.parametrize("name", NAMES)
def test_each_recipe_suits_the_installed_trainer(name, tmp_path):
    recipe = read_recipe(name).model_copy(update={"device": "cpu"})
    settings = recipe.section("classifier", command.Settings)
    arguments = TrainingArguments(**full_classifier.options(recipe, settings.full, tmp_path))
    assert (arguments.learning_rate, arguments.num_train_epochs, arguments.train_batch_size) == (1e-5, 10, 8)
    assert settings.method == ("full" if name == "paper" else "head")
