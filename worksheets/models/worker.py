"""Native work in a process of its own, which can be cancelled and whose crash leaves the app running."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from worksheets.errors import EdumathError
from worksheets.models.interface import Message
from worksheets.models.store import open_path

_REFUSED = 3


def run_apart(task: str, *arguments: str | Path, while_waiting: Callable[[], None]) -> None:
    """Run one of `_TASKS`. An exception from `while_waiting` ends it."""
    # The child must import this copy of the package, whether or not it is installed.
    search_path = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    with subprocess.Popen(
        [
            sys.executable,
            "-P",
            "-c",
            f"import {__name__} as worker; worker.main()",
            task,
            *map(str, arguments),
        ],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(search_path), "PYTHONUTF8": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as child:
        try:
            while child.returncode is None:
                while_waiting()
                try:
                    output, _ = child.communicate(timeout=0.5)
                except subprocess.TimeoutExpired:
                    continue
        finally:
            child.kill()
    last_line = output.strip().rpartition("\n")[2]
    if child.returncode == _REFUSED:
        raise EdumathError(last_line)
    if child.returncode:
        detail = last_line or f"code {child.returncode}"
        raise EdumathError(f"The model crashed, perhaps for lack of memory or a damaged file ({detail}).")


def _self_test(path: str, device: str) -> None:
    """Catches what loads but talks gibberish, as after a faulty conversion or on a faulty GPU driver."""
    model = open_path(Path(path), use_gpu=device == "gpu")
    for thing, options in (("grass", [" green", " purple"]), ("snow", [" white", " green"])):
        question: list[Message] = [
            {"role": "user", "content": f"What color is {thing}?"},
            {"role": "assistant", "content": f"The color of {thing} is"},
        ]
        # Written so that NaN fails too.
        if not model.choose(question, options)[0] > 0.8:
            raise EdumathError("The model could not answer a very easy question.")
    if not "".join(model.stream([{"role": "user", "content": "Name an animal."}], max_tokens=8)).strip():
        raise EdumathError("The model wrote nothing when asked a question.")
    model.close()


def _quantize(source: str, target: str, kind: str) -> None:
    from worksheets.models.llama_library import quantize

    quantize(Path(source), Path(target), kind)


_TASKS: dict[str, Callable[..., None]] = {"self-test": _self_test, "quantize": _quantize}


def main() -> None:
    try:
        _TASKS[sys.argv[1]](*sys.argv[2:])
    except EdumathError as error:
        print(" ".join(str(error).split()))
        sys.exit(_REFUSED)
