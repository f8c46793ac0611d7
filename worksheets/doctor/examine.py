"""All the checks, in the order in which they are shown."""

from collections.abc import Iterator

from worksheets.doctor import running, surroundings
from worksheets.doctor.finding import Finding, how_to_reinstall

_CHECKS = {
    "computer": surroundings.check_computer,
    "memory": surroundings.check_memory,
    "disk": surroundings.check_disk,
    "data folder": surroundings.check_data_folder,
    "library": surroundings.check_library,
    "model": running.check_local_model,
    "filter": running.check_filter,
    "server": running.check_server,
    "proxy": surroundings.check_proxy,
}


def examine() -> Iterator[Finding]:
    for name, check in _CHECKS.items():
        try:
            yield from check()
        except Exception as error:  # This is run when things are broken, so one check must not end the rest.
            fix = how_to_reinstall() if isinstance(error, ImportError) else None
            yield Finding(name, "fault", f"It could not be checked: {error}", fix)
