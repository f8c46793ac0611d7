import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("EDUMATH_HOME", str(folder))
    monkeypatch.delenv("EDUMATH_MODELS", raising=False)
    return folder
