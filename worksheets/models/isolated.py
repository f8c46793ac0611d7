"""An `Engine` in a process of its own, whose file is checked before a word of its is believed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, cast

import numpy as np

from worksheets.errors import EdumathError
from worksheets.models import integrity
from worksheets.models.chat import ChatModel
from worksheets.models.engine import Engine
from worksheets.models.faults import Damaged, ModelStopped
from worksheets.models.interface import LanguageModel, Message
from worksheets.models.worker import Worker, run_apart

_FOR_FILES = "worksheets.models.llama_engine:LlamaEngine"
_FOR_FOLDERS = "worksheets.models.transformers_engine:TransformersEngine"


class IsolatedEngine:
    """Forwards every method and attribute. After a crash, the next use starts another process.

    `while_waiting` is called during long calls, and may raise to end them.
    """

    def __init__(
        self,
        path: Path,
        title: str,
        *,
        use_gpu: bool,
        is_installed: bool,
        while_waiting: Callable[[], None] | None = None,
    ) -> None:
        self._is_installed = is_installed
        self._path, self._title, self._use_gpu, self._while_waiting = path, title, use_gpu, while_waiting
        self._methods: set[str] = set()
        self._is_intact: bool | None = None
        self._start()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return partial(self._call, name) if name in self._methods else self._forward(name)

    def close(self) -> None:
        self._worker.close()

    def _call(self, name: str, /, *arguments: Any, **options: Any) -> Any:
        return self._forward(name, arguments, options)

    def _forward(self, *request: Any) -> Any:
        if not self._worker.is_open:
            self._start()
        try:
            self._worker.ask(*request)
            result = self._worker.answer(self._while_waiting)
        except ModelStopped as error:
            self.close()
            raise self._stopped() from error
        if _has_nan(result):
            self.close()
            raise self._stopped("gave nonsense") if self._is_intact else self._damaged()
        return result

    def _start(self) -> None:
        target = _FOR_FOLDERS if self._path.is_dir() else _FOR_FILES
        self._worker = Worker(target, self._path, use_gpu=self._use_gpu)
        try:
            # The child is loading meanwhile, on another core.
            self._is_intact = integrity.is_intact(self._path, self._while_waiting or (lambda: None))
            if self._is_intact is False:
                raise self._damaged()
            self._finish_loading()
            if self._is_intact is None and self._is_installed:
                self._vouch()
        except BaseException:
            self.close()
            raise

    def _finish_loading(self) -> None:
        try:
            self._methods = self._worker.answer(self._while_waiting)
        except ModelStopped as error:
            self.close()
            raise self._why_it_did_not_load() from error

    def _why_it_did_not_load(self) -> EdumathError:
        """llama.cpp fails in the same way for a bad file as for lack of memory."""
        try:
            if self._path.is_file():
                run_apart("worksheets.models.gguf_outline:read_outline", self._path)
        except Damaged:
            if self._is_intact:
                return EdumathError(f"{self._title} is of a kind that this version of EDUMATH cannot read.")
            return self._damaged()
        except ModelStopped:
            # A garbled header can crash llama.cpp, but so can a processor that it was not built for.
            pass
        return self._stopped("could not start")

    def _vouch(self) -> None:
        """An installed model with no record, as the first release left them, earns one by a test."""
        if not talks_sense(ChatModel(self._title, lambda: cast("Engine", self))):
            raise self._damaged("could not answer a very easy question, so its file may be damaged")
        integrity.record(self._path)
        self._is_intact = True

    def _stopped(self, how: str = "stopped") -> ModelStopped:
        return ModelStopped(
            f"{self._title} {how}, perhaps because this computer ran short of memory. "
            "Close other programs and try again."
        )

    def _damaged(self, how: str = "cannot be used, because its file is damaged or incomplete") -> Damaged:
        return Damaged(f"{self._title} {how}.")


def talks_sense(model: LanguageModel) -> bool:
    """Catches what loads but talks gibberish, as after a faulty conversion or on a faulty GPU driver."""
    for thing, options in (("grass", [" green", " purple"]), ("snow", [" white", " green"])):
        question: list[Message] = [
            {"role": "user", "content": f"What color is {thing}?"},
            {"role": "assistant", "content": f"The color of {thing} is"},
        ]
        if model.choose(question, options)[0] <= 0.8:
            return False
    return bool("".join(model.stream([{"role": "user", "content": "Name an animal."}], max_tokens=8)).strip())


def _has_nan(result: Any) -> bool:
    """One bad weight spreads to every logit, so the first will tell."""
    first = result[0] if isinstance(result, list) and result else result
    return isinstance(first, np.ndarray) and bool(np.isnan(first.flat[:1]).any())
