import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from tests.scoring.tiny_classifier import NAME, PROBLEM, install
from worksheets import scoring
from worksheets.errors import EdumathError
from worksheets.models.faults import Damaged
from worksheets.scoring.catalogue import find_filter

FILES = ("config.json", "model.safetensors", "tokenizer.json")


def score(name=NAME):
    return scoring.open_filter(name).score([PROBLEM])[0]


def make_hole(folder):
    weights = folder / "model.safetensors"
    content = weights.read_bytes()
    weights.unlink()
    weights.write_bytes(content[:-64] + bytes(64))


@pytest.mark.parametrize("cut", FILES)
def test_a_cut_off_file_is_damage(real_filter, models_folder, cut):
    folder = find_filter(scoring.DEFAULT).folder
    folder.mkdir(parents=True)
    for name in FILES:
        whole = models_folder / scoring.DEFAULT / name
        if name == cut:
            with whole.open("rb") as content:
                (folder / name).write_bytes(content.read(min(whole.stat().st_size // 2, 1_000_000)))
        else:
            (folder / name).symlink_to(whole)
    with pytest.raises(Damaged, match="damaged or incomplete"):
        score(scoring.DEFAULT)


def test_weights_that_change_after_their_first_use_are_damage():
    folder = install()
    assert score() == score() == pytest.approx(0.9)
    make_hole(folder)
    with pytest.raises(Damaged):
        score()


def test_weights_that_give_no_number_are_damage():
    weights = install() / "model.safetensors"
    save_file(load_file(weights) | {"classifier.bias": np.full(2, np.nan, np.float32)}, weights)
    with pytest.raises(Damaged):
        score()


def test_a_download_is_recorded_and_a_damaged_one_can_be_fetched_again(hub):
    entry, folder = find_filter(NAME), install()
    for name in FILES:
        repo = entry.tokenizer_repo if name == "tokenizer.json" else entry.repo
        hub.publish(repo, name, (folder / name).read_bytes())
    shutil.rmtree(folder)
    scoring.install_filter(NAME)
    make_hole(folder)

    hub.refusals[entry.tokenizer_repo] = (404, {})
    with pytest.raises(EdumathError):
        scoring.install_filter(NAME, again=True)
    with pytest.raises(Damaged):
        score()

    hub.refusals.clear()
    scoring.install_filter(NAME, again=True)
    assert score() == pytest.approx(0.9)
    assert list(folder.parent.rglob("*.safetensors")) == [folder / "model.safetensors"]
