"""Each stage for a few steps on a tiny random model, and the export of a real one."""

import csv
import shutil

import pytest
import torch
import transformers
import yaml
from safetensors.torch import load_file

from pipeline import frame
from pipeline.cli import main
from pipeline.evaluation import ablation
from pipeline.evaluation.report import topic_of
from pipeline.evaluation.sampling import Prompter, themed_orders
from pipeline.evaluation.text_measures import bertscore
from pipeline.examples import read_set
from pipeline.review.manifest import Manifest
from pipeline.review.ratings import COLUMNS
from pipeline.training.conversations import conversation
from tests.models.conftest import small_model_folder  # noqa: F401
from tests.pipeline import tiny
from worksheets import models
from worksheets.standards import all_standards

STEPS = {
    "most_rows": 8,
    "most_validation_rows": 2,
    "learning_rate": 0.01,
    "save_every": 1,
    "validate_every": 2,
}


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny")
    tokenizer = tiny.byte_level_tokenizer(text=str(tiny.authors_tables()))
    tiny.save_model(folder, transformers.LlamaConfig(**tiny.SHAPE, **tiny.sizes_of(tokenizer)), tokenizer)
    return folder


@pytest.fixture
def pipeline(base, tmp_path):
    """Runs stages with a tiny recipe, and returns the run's folder."""
    data = tiny.write_authors_folder(tmp_path / "data")
    tiny_recipe = {
        "extends": "cpu",
        "model": str(base),
        "stages": ["data", "sft", "kto", "export", "evaluate"],
        "sft": STEPS | {"problems_per_conversation": 2},
        "kto": STEPS | {"batch": 2},
        "export": {"add_to_app": False},
        "evaluate": {"samples": 4, "most_tries": 20, "most_tokens": 8, "reviewers": 1, "bertscore_layer": 1}
        | dict.fromkeys(("perplexity_model", "bertscore_model"), str(base)),
    }
    (tmp_path / "tiny.yaml").write_text(yaml.safe_dump(tiny_recipe))

    def run(stages, *options, out="run", status=0, **changes):
        (tmp_path / "mine.yaml").write_text(yaml.safe_dump({"extends": "tiny.yaml", **changes}))
        shared = [f"--recipe={tmp_path / 'mine.yaml'}", f"--data={data}", f"--out={tmp_path / out}"]
        for stage in stages.split():
            assert main([stage, *shared, *options]) == status
        return tmp_path / out

    return run


def weights(run, stage):
    [file] = (run / stage / "model").glob("*.safetensors")
    return torch.cat([tensor.flatten() for _, tensor in sorted(load_file(file).items())])


def test_training_and_the_app_share_one_prompt(pipeline):
    rows = [row for row in read_set(pipeline("data"), "stem") if row.standards == ("4.CE.2h",)][:1]
    trained = conversation(rows)
    asked = Prompter(rows).prompt(themed_orders([("4.CE.2h",)], 1, seed=0)[0])
    assert trained["prompt"] + trained["completion"] == asked[:3]


@pytest.mark.parametrize("lora", [{"rank": 2}, None], ids=["lora", "full"])
def test_a_stopped_run_ends_where_an_unbroken_one_does(lora, pipeline, monkeypatch):
    unbroken = pipeline("data sft kto", out="unbroken", lora=lora)
    assert not torch.equal(weights(unbroken, "sft"), weights(unbroken, "kto"))
    run, save = pipeline("data"), frame.Work.save

    def stop_at_the_third_checkpoint(work):
        save(work)
        if (third := work.folder / "checkpoints" / "checkpoint-3").exists():
            # As a kill in the middle of saving would leave it.
            shutil.rmtree(third)
            third.mkdir()
            raise KeyboardInterrupt

    for stage in ("sft", "kto"):
        with monkeypatch.context() as patch:
            patch.setattr(frame.Work, "save", stop_at_the_third_checkpoint)
            pipeline(stage, lora=lora, status=130)
        steps = []
        with monkeypatch.context() as patch:
            patch.setattr(
                transformers.ProgressCallback,
                "on_step_end",
                lambda *a, s=steps, **_: s.append(a[2].global_step),
            )
            pipeline(stage, lora=lora)
        assert steps == [3, 4]
        torch.testing.assert_close(weights(run, stage), weights(unbroken, stage))


@pytest.mark.parametrize(
    ("make", "method"),
    [(tiny.gemma3_with_sight, {"lora": None}), (tiny.qwen3, {"four_bit": True})],
    ids=["paper", "laptop"],
)
def test_the_other_recipes_kinds_of_model_learn_and_export(make, method, pipeline, tmp_path):
    tiny.save_model(tmp_path / "model", *make())
    run = pipeline("data sft kto export", model=str(tmp_path / "model"), **method)
    assert (run / "export" / "edumath-cpu.gguf").read_bytes().startswith(b"GGUF")
    first, last = frame.read_record(run / "sft").results["validation_loss"].values()
    assert last < first


def test_two_processes_share_the_work(pipeline):
    results = frame.read_record(pipeline("data sft", launch="two-cpus") / "sft").results
    # One process takes four steps over these rows.
    assert (results["processes"], results["steps"]) == (2, 2)


@pytest.mark.parametrize(("stage", "needs"), [("sft", "data stage"), ("export", "sft stage")])
def test_a_stage_names_the_one_that_must_come_first(stage, needs, pipeline, capsys):
    pipeline(stage, status=1)
    assert needs in capsys.readouterr().err


def test_one_command_runs_every_stage_and_none_twice(pipeline, real_filter, models_folder, monkeypatch):
    monkeypatch.setenv("EDUMATH_MODELS", str(models_folder))
    run = pipeline("run")
    stages = ("sft", "kto", "export", "evaluate")
    records = [frame.read_record(run / stage) for stage in stages]
    assert all(record.finished and record.inputs and record.processor_seconds for record in records)
    # A random model writes no whole problem, so the filter has nothing to accept.
    assert records[-1].results["samples"] == {"base": 4, "sft": 4, "kto": 4, "filter": 0}
    assert "No sample has been rated yet" in (run / "evaluate" / "report.md").read_text(encoding="utf-8")
    pipeline("run")
    assert [frame.read_record(run / stage) for stage in stages] == records


class ScriptedWriter:
    """As the base model it is always wrong. Once trained, it is right for even seeds."""

    def __init__(self, path):
        self.name = path.stem

    def stream(self, messages, *, seed, **_):
        topic = tiny.SUMS if "Grade 3" in messages[0]["content"] else tiny.PRODUCTS
        row = tiny.problem(20 + seed % 500, topic, right=self.name != "base" and seed % 2 == 0)
        yield from "{question}\nSolution:\n{solution}\nQuestion: and on".format(**row).splitlines(True)

    def close(self):
        pass


class EvenSeeds:
    def score(self, problems):
        return [1.0 - each.seed % 2 for each in problems]

    def cutoff(self, standards):
        return 0.5


def test_ratings_become_the_table(pipeline, monkeypatch, capsys):
    monkeypatch.setattr(ablation, "make_gguf", lambda recipe, weights, target: target)
    monkeypatch.setattr(ablation, "open_model", ScriptedWriter)
    monkeypatch.setattr(ablation, "install_filter", lambda: None)
    monkeypatch.setattr(ablation, "open_trained_filter", lambda folder: EvenSeeds())
    folder = pipeline("data sft kto evaluate") / "evaluate"
    handout = "".join(file.read_text(encoding="utf-8") for file in (folder / "review/part-1").iterdir())
    assert not any(word in handout.lower() for word in ("sft", "kto", "filter", "and on\n"))

    with (folder / "review/part-1/ratings.csv").open("w", newline="") as file:
        sheet = csv.DictWriter(file, COLUMNS, restval="yes")
        sheet.writeheader()
        for item in Manifest.load(folder / "review").items:
            right = item.source.model != "base" and item.source.seed % 2 == 0
            sheet.writerow({"id": item.id, "accurate": right})
    pipeline("evaluate", status=1)
    assert "--judged-by" in capsys.readouterr().err
    pipeline("evaluate", "--judged-by=a script")

    report = (folder / "report.md").read_text(encoding="utf-8")
    assert "Rated by a script" in report
    assert "| Base | 4 | 4 | 4 | 0.0 ± 0.0 | 0.0 ± 0.0 |" in report
    assert "| 4 | 4 | 100.0 ± 0.0 | 100.0 ± 0.0 |" in report
    # 0 of 4 against 4 of 4 has a two-sided chance of 2 in 70.
    assert "| Base to Filter | 0.029 | 0.029 |" in report
    assert "| Not accurate | 4 of 4 |" in report and "| Addition and subtraction | 0 of 2 |" in report
    assert {file.name for file in folder.glob("*.png")} == {"stages.png", "topics.png", "faults.png"}


def test_bertscore_matches_each_token_to_its_nearest():
    mark, cat, dog = torch.eye(3)
    assert bertscore(torch.stack([mark, cat, mark]), torch.stack([mark, cat, dog, mark])) == pytest.approx(
        2 / 3
    )


def test_topics():
    topics = {item.code: topic_of(item) for item in all_standards()}
    assert [topics[code] for code in ("3.CE.1e", "3.NS.4d", "4.CE.2h", "4.CE.3b")] == [
        "Addition and subtraction",
        "Decimals and money",
        "Multiplication and division",
        "Fractions",
    ]


def test_a_real_models_export_appears_in_the_app_and_writes(pipeline, small_model_folder, capsys):  # noqa: F811
    one_step = {"most_rows": 1, "most_validation_rows": 1, "most_tokens": 160, "learning_rate": 1e-4}
    real = {"model": str(small_model_folder), "sft": one_step, "export": {"add_to_app": True}}
    pipeline("data sft export export", **real)
    assert models.installed_models() == ["edumath-cpu"]
    model = models.open_model("edumath-cpu")
    question = [{"role": "user", "content": "What is the capital of France?"}]
    assert "Paris" in "".join(model.stream(question, max_tokens=12))
    model.close()
    pipeline("run", out="another", status=1, **real)
    assert "another model called edumath-cpu" in capsys.readouterr().err
