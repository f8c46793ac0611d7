import pytest

from pipeline.cli import main
from tests.pipeline import tiny


@pytest.fixture
def data(tmp_path):
    return tiny.write_authors_folder(tmp_path / "data")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def stage(tmp_path, data, out, capsys):
    """Runs a stage of the cpu recipe with these changes, and returns all that it said."""

    def stage(name, *options, recipe="", status=0):
        (tmp_path / "recipe.yaml").write_text(f"extends: cpu\n{recipe}")
        shared = [f"--recipe={tmp_path / 'recipe.yaml'}", f"--data={data}", f"--out={out}"]
        code = main([name, *shared, *map(str, options)])
        said = "".join(capsys.readouterr())
        assert code == status, said
        return said

    return stage
