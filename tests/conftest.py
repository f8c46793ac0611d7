import os
from pathlib import Path

import pytest
from platformdirs import user_cache_path

from worksheets import models

SMALL_MODEL = "smollm2-135m"
# Threads that spin while they wait bring two test processes on two cores almost to a halt.
os.environ.setdefault("OMP_WAIT_POLICY", "passive")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("EDUMATH_HOME", str(folder))
    monkeypatch.delenv("EDUMATH_MODELS", raising=False)
    return folder


@pytest.fixture(scope="session")
def models_folder():
    """Model files outlive a test run, so that they are downloaded once. Point EDUMATH_MODELS here."""
    folder = Path(os.environ.get("EDUMATH_TEST_MODELS") or user_cache_path("EDUMATH-tests", appauthor=False))
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


@pytest.fixture(scope="session")
def small_model_path(models_folder):
    """The real SmolLM2 135M as a GGUF file, installed as a teacher's model would be."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EDUMATH_MODELS", str(models_folder))
        return models.install(SMALL_MODEL)


@pytest.fixture(scope="session")
def small_model(small_model_path):
    model = models.open_model(small_model_path)
    yield model
    model.close()
