"""Fitting a class's interests to their stories: several at a time, if the model can work on several."""

from collections.abc import Callable, Generator, Sequence
from multiprocessing.pool import ThreadPool
from threading import Event

from worksheets.stories.profile import Profile
from worksheets.stories.worlds import plain

_SECONDS_BETWEEN_LOOKS = 0.2


def profiles_of(
    interests: Sequence[str], find: Callable[[str, Event], Profile], at_once: int, stop: Event
) -> Generator[Profile | None, None, None]:
    """In order, with None before each and while it waits. Stopping raises InterruptedError."""
    if at_once == 1:
        for interest in interests:
            yield None
            if stop.is_set():
                raise InterruptedError
            yield find(interest, stop)
        return
    # Set however the work ends, so that one failure also breaks off the other requests.
    halt, found = Event(), {}
    # Unlike an executor's, this pool's threads do not keep the app from closing.
    with ThreadPool(at_once) as pool:
        try:
            # "Rock-climbing" must find the profile that "rock climbing" stored, as it would one at a time.
            for interest in interests:
                if plain(interest) not in found:
                    found[plain(interest)] = pool.apply_async(find, (interest, halt))
            for interest in interests:
                result = found.pop(plain(interest), None) or pool.apply_async(find, (interest, halt))
                yield None
                while not result.ready() and not stop.is_set():
                    result.wait(_SECONDS_BETWEEN_LOOKS)
                    yield None
                if stop.is_set():
                    raise InterruptedError
                yield result.get()
        finally:
            halt.set()
