"""Native work in a process of its own, which can be ended at any time and whose crash leaves the app running.

The child imports this module, so it stays free of the package's heavier ones.
"""

import os
import pickle
import pkgutil
import subprocess
import sys
import traceback
import weakref
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any, cast

from worksheets.models.faults import ModelStopped

_SECONDS_BETWEEN_LOOKS = 0.25
# Threads that spin while they wait take the processor from the page, and from each other.
_DEFAULT_ENVIRONMENT = {"OMP_WAIT_POLICY": "passive"}
# Ctrl+C goes to the terminal's whole process group. Ours decides when the child ends.
_OWN_GROUP: dict[str, Any]
if sys.platform == "win32":
    _OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _OWN_GROUP = {"process_group": 0}


class Worker:
    """Calls `target`, written "module:name", in a child process, and keeps the result there to be used.

    Each request is answered in turn by `answer`, and this first call is one. Not thread-safe.
    """

    def __init__(self, target: str, *arguments: Any, **options: Any) -> None:
        # The child must import this copy of the package, whether or not it is installed.
        search_path = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
        try:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-c", f"import {__name__} as worker; worker.serve()"],
                env={**_DEFAULT_ENVIRONMENT, **os.environ, "PYTHONPATH": os.pathsep.join(search_path)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                **_OWN_GROUP,
            )
        except OSError as error:
            raise ModelStopped(f"The model could not be started ({error}).") from error
        self.close = weakref.finalize(self, _end, self._child)
        # It ends with us anyway. Ended sooner, it would look like a crash to a job that is under way.
        self.close.atexit = False
        self._last_words: deque[bytes] = deque(maxlen=20)
        self._listener = Thread(target=_listen, args=(self._child.stderr, self._last_words), daemon=True)
        self._listener.start()
        self.ask(target, arguments, options)

    @property
    def is_open(self) -> bool:
        return self.close.alive

    def ask(self, name: str, arguments: tuple[Any, ...] | None = None, options: Any = None) -> None:
        """Call the kept object's method or, with no `arguments`, read its attribute."""
        request, pipe = pickle.dumps((name, arguments, options or {})), cast("IO[bytes]", self._child.stdin)
        # `answer` reports a child that has gone.
        with suppress(OSError):
            pipe.write(request)
            pipe.flush()

    def answer(self, while_waiting: Callable[[], None] | None = None) -> Any:
        """An exception from `while_waiting` ends the child."""
        try:
            result, failure = self._watch(while_waiting) if while_waiting else self._read()
        except BaseException:
            # The answer that is owed would be taken for the next request's.
            self.close()
            raise
        if failure is not None:
            raise failure
        return result

    def _read(self) -> Any:
        try:
            return pickle.load(cast("IO[bytes]", self._child.stdout))
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            self._listener.join(1)
            self.close()
            stopped = ModelStopped(
                f"The model crashed, perhaps for lack of memory (code {self._child.returncode})."
            )
            stopped.add_note(b"".join(list(self._last_words)).decode(errors="replace"))
            raise stopped from error

    def _watch(self, while_waiting: Callable[[], None]) -> Any:
        # Windows cannot wait on a pipe with a time limit.
        with ThreadPoolExecutor(1) as pool:
            reading = pool.submit(self._read)
            try:
                while_waiting()
                while wait([reading], _SECONDS_BETWEEN_LOOKS).not_done:
                    while_waiting()
            except BaseException:
                self._child.kill()
                raise
        return reading.result()


def run_apart(target: str, *arguments: Any, while_waiting: Callable[[], None] | None = None) -> None:
    """Call a function, written "module:name", in a process of its own."""
    with closing(Worker(target, *arguments)) as worker:
        worker.answer(while_waiting)


def _end(child: "subprocess.Popen[bytes]") -> None:
    child.kill()
    for pipe in filter(None, (child.stdin, child.stdout)):
        with suppress(OSError):
            pipe.close()
    child.wait()


def _listen(output: IO[bytes], last_words: deque[bytes]) -> None:
    with output:
        for line in output:
            last_words.append(line)


def serve() -> None:
    """The child's side. The first answer lists the methods of what the target returned."""
    # Native code may use the standard streams, so the conversation moves off them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # When Linux runs out of memory, it is to end this process and not the app.
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    requests: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_receive, args=(incoming, requests), daemon=True).start()
    kept = None
    while True:
        name, arguments, options = requests.get()
        try:
            if kept is None:
                kept = pkgutil.resolve_name(name)(*arguments, **options)
                result: Any = {each for each in dir(kept) if callable(getattr(type(kept), each, None))}
            else:
                found = getattr(kept, name)
                result = found if arguments is None else found(*arguments, **options)
            answer = pickle.dumps((result, None), pickle.HIGHEST_PROTOCOL)
        except Exception as error:
            answer = pickle.dumps((None, _for_the_parent(error)))
        outgoing.write(answer)
        outgoing.flush()


def _receive(incoming: IO[bytes], requests: "SimpleQueue[Any]") -> None:
    """The pipe closes when the parent ends, however it ends. This process follows, even in mid-call."""
    try:
        while True:
            requests.put(pickle.load(incoming))
    finally:
        os._exit(0)


def _for_the_parent(error: Exception) -> Exception:
    # torch has a class of its own, which the parent could not read without importing torch.
    if isinstance(error, MemoryError) or type(error).__name__ == "OutOfMemoryError":
        return ModelStopped("The model ran out of memory.")
    error.add_note(traceback.format_exc())
    return error
