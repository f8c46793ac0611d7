"""Every recipe loads against the installed libraries, and a faulty one is refused before any work."""

import pytest
from accelerate.commands.config.config_args import load_config_from_file
from accelerate.commands.launch import _validate_launch_command, launch_command_parser
from trl import KTOConfig, SFTConfig

from pipeline import frame
from pipeline.cli import main
from pipeline.examples import combinations
from pipeline.recipe import NAMES, Lora, read_recipe
from pipeline.stages import IN_ORDER, load
from pipeline.training import kto, machine, sft
from tests.pipeline import tiny
from worksheets.errors import EdumathError
from worksheets.models import Hardware

NO_CARD = {"use_cpu": True, "bf16": False}


@pytest.mark.parametrize("name", NAMES)
def test_every_recipe_loads(name, tmp_path):
    recipe = read_recipe(name)
    for stage in IN_ORDER:
        if hasattr(load(stage), "Settings"):
            recipe.section(stage, load(stage).Settings)
    assert len(combinations(recipe)) == len(recipe.standards)
    assert SFTConfig(**sft.options(recipe, tmp_path) | NO_CARD).get_warmup_steps(100) == 10
    assert KTOConfig(**kto.options(recipe, tmp_path) | NO_CARD).per_device_train_batch_size > 1


def test_accelerate_reads_the_fsdp_configuration():
    file = str(machine.launch_file(read_recipe("paper").launch))
    args, *_ = _validate_launch_command(launch_command_parser().parse_args(["--config_file", file, "script"]))
    assert args.use_fsdp and args.num_processes == 4
    known = vars(launch_command_parser().parse_args(["script"]))
    assert set(load_config_from_file(file).fsdp_config) <= set(known)


def test_a_file_holds_only_what_differs(tmp_path):
    (tmp_path / "school.yaml").write_text("extends: laptop\nmodel: other\nlora: {rank: 4}\nsft: {epochs: 9}")
    (tmp_path / "mine.yaml").write_text("extends: school.yaml\nseed: 7")
    recipe = read_recipe(tmp_path / "mine.yaml")
    settings = recipe.section("sft", sft.Settings)
    assert (recipe.seed, recipe.lora, settings.epochs, settings.accumulate) == (
        7,
        Lora(rank=4, alpha=32),
        9,
        8,
    )
    assert recipe.billion_parameters is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sead: 1", "at sead: There is no such setting"),
        ("evaluate: {samples: 0}", "at evaluate.samples"),
        ("kto: {batch: 1}", "at kto.batch"),
        ("sft: 3", "at sft"),
        ("stages: [data, polish]", "lists polish"),
        ("standards: [4.ZZ.9]", "no standard"),
        ("launch: cluster", "no launch cluster"),
        ("four_bit: true\nlora: null", "lora section"),
        ("sft: [", "not YAML"),
        ("extends: mine.yaml", "extends itself"),
        ("extends: gpu", "no recipe gpu"),
    ],
)
def test_a_faulty_recipe_is_refused_before_any_work(text, message, tmp_path, capsys):
    (tmp_path / "mine.yaml").write_text(f"extends: cpu\n{text}")
    data = tiny.write_authors_folder(tmp_path / "data")
    assert (
        main(["run", f"--recipe={tmp_path / 'mine.yaml'}", f"--data={data}", f"--out={tmp_path / 'run'}"])
        == 1
    )
    assert message in capsys.readouterr().err
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("name", "too_small", "enough"),
    [
        ("paper", Hardware(500, 64, "card", 40), Hardware(500, 64, "card", 85)),
        ("laptop", Hardware(64, 8), Hardware(16, 8, "card", 8.5)),
        ("cpu", Hardware(2, 2), Hardware(8, 2)),
    ],
)
def test_a_model_too_large_is_refused(name, too_small, enough, monkeypatch):
    monkeypatch.setattr(machine, "detect_hardware", lambda: enough)
    machine.require_room(read_recipe(name), reference_copy=True)
    monkeypatch.setattr(machine, "detect_hardware", lambda: too_small)
    with pytest.raises(EdumathError, match="too large for this machine"):
        machine.require_room(read_recipe(name), reference_copy=False)


def test_rows_are_not_made_twice_and_a_torn_line_is_made_again(tmp_path):
    made = []

    def make(rank):
        made.append(rank)
        return Lora(rank=rank, alpha=1)

    frame.Work.begin(tmp_path, {}).each("rows.jsonl", [1, 2], make, Lora)
    with (tmp_path / "rows.jsonl").open("a") as file:
        file.write('{"rank": 3, "al')
    rows = frame.Work.begin(tmp_path, {}).each("rows.jsonl", [1, 2, 3], make, Lora)
    assert made == [row.rank for row in rows] == [1, 2, 3]
    assert frame.read_jsonl(tmp_path / "rows.jsonl", Lora) == rows


def test_work_is_not_continued_with_other_settings_or_inputs(tmp_path):
    source = tmp_path / "rows.csv"
    source.write_text("one")
    frame.Work.begin(tmp_path / "stage", {"epochs": 1}, [source])
    with pytest.raises(EdumathError, match="different epochs"):
        frame.Work.begin(tmp_path / "stage", {"epochs": 2}, [source])
    source.write_text("two")
    with pytest.raises(EdumathError, match=r"different rows\.csv"):
        frame.Work.begin(tmp_path / "stage", {"epochs": 1}, [source])
