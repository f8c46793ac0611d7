from tests.filter_fixtures import real_filter  # noqa: F401
from tests.models.conftest import hub  # noqa: F401
