from tests.filter_fixtures import real_filter  # noqa: F401
