import pytest

from worksheets import scoring


@pytest.fixture(scope="session")
def real_filter(models_folder):
    """The real ModernBERT-base under the shipped head, installed as the app installs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EDUMATH_MODELS", str(models_folder))
        scoring.install_filter()
        return scoring.open_filter()
