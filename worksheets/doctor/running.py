"""Loads and tries llama.cpp, the model, the filter and the school's server."""

import os
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import cast

from worksheets import scoring
from worksheets.doctor.finding import Finding, command, how_to_get, how_to_reinstall, installed_by
from worksheets.doctor.graphics import Graphics
from worksheets.errors import EdumathError
from worksheets.models import store
from worksheets.models.chat import ChatModel
from worksheets.models.engine import Engine
from worksheets.models.entries import find_entry
from worksheets.models.faults import Damaged
from worksheets.models.hardware import detect_hardware
from worksheets.models.interface import LanguageModel
from worksheets.models.isolated import IsolatedEngine, talks_sense
from worksheets.models.saved_server import chosen_server
from worksheets.models.worker import Worker
from worksheets.problem import Problem
from worksheets.scoring.catalogue import find_filter

# How a process ends at an instruction that the processor lacks: SIGILL, and Windows' status for it.
_ILLEGAL_INSTRUCTION = ("(code -4)", f"(code {0xC000001D})")
_TIMED_TOKENS = 32
# A third of what the default model makes on two cores.
_SLOW_TOKENS_A_SECOND = 5


def check_local_model() -> Iterator[Finding]:
    graphics = Graphics(
        card=detect_hardware().gpu,
        turned_off=os.environ.get("EDUMATH_GPU", "").lower() == "off",
        failed_test=not store.saved_choice().use_gpu,
    )
    yield _check_llama(graphics)
    yield from _check_model(store.active_model(), graphics)
    yield graphics.finding()


def _check_llama(graphics: Graphics) -> Finding:
    try:
        with closing(Worker("worksheets.doctor.llama_build:LlamaBuild")) as worker:
            worker.answer()
            worker.ask("describe", ())
            version, graphics.back_ends, graphics.devices = worker.answer()
    except (EdumathError, ImportError, OSError, RuntimeError) as error:
        message = f"The program that runs models is missing or did not start. It said: {error}"
        return _wrong_processor("llama.cpp", error) or Finding("llama.cpp", "fault", message, _other_llama())
    built_for = " and ".join(["the processor", *graphics.back_ends])
    return Finding("llama.cpp", "ok", f"The program that runs models is version {version}, for {built_for}.")


def _check_model(name: str, graphics: Graphics) -> Iterator[Finding]:
    title, path = store.model_title(name), store.installed_path(name)
    if path is None:
        if chosen_server():
            yield Finding("model", "ok", "There is none on this computer. The model server is used.")
        else:
            message = (
                f"{title} is not on this computer, so only the built-in interests get their own stories."
            )
            yield Finding("model", "fault", message, how_to_get(name))
    elif graphics.back_ends is None and path.is_file():
        yield Finding("model", "note", f"{title} is here, but cannot be tried until llama.cpp is mended.")
    else:
        try:
            yield from _try_model(path, title, graphics)
        except EdumathError as error:
            yield _wrong_processor("model", error) or _model_fault(name, path, error)


def _try_model(path: Path, title: str, graphics: Graphics) -> Iterator[Finding]:
    started = time.perf_counter()
    use_gpu = not (graphics.turned_off or graphics.failed_test)
    with closing(IsolatedEngine(path, title, use_gpu=use_gpu, is_installed=False)) as engine:
        seconds, gpu_layers = time.perf_counter() - started, engine.gpu_layers
        model = ChatModel(title, lambda: cast("Engine", engine))
        if not talks_sense(model):
            if not gpu_layers:
                raise Damaged(f"{title} could not answer a very easy question, so its file may be damaged.")
            fix = "Install the card's newest driver. Until then, set the variable EDUMATH_GPU to off."
            yield Finding("model", "fault", f"{title} writes nonsense on the graphics card.", fix)
        else:
            yield Finding("model", "ok", f"{title} loaded in {seconds:.1f} seconds, and passed its test.")
            yield _check_speed(model)
        graphics.gpu_layers, graphics.on_torch = gpu_layers, path.is_dir()


def _model_fault(name: str, path: Path, error: EdumathError) -> Finding:
    if not isinstance(error, Damaged):
        smaller = store.smaller_than(name)
        fix = (
            f"If it still stops, choose {store.model_title(smaller)} on the Advanced tab."
            if smaller
            else None
        )
    elif find_entry(name):
        fix = how_to_get(name, damaged=path)
    else:
        fix = f"Get a good copy, and run: {command('models import FILE')}"
    return Finding("model", "fault", str(error), fix)


def _wrong_processor(check: str, error: Exception) -> Finding | None:
    if not any(code in f"{error} {error.__cause__}" for code in _ILLEGAL_INSTRUCTION):
        return None
    return Finding(check, "fault", "llama.cpp was built for a newer processor than this one.", _other_llama())


def _other_llama() -> str:
    new_kit = " If that is not enough, ask for a kit made on a computer like this one."
    return how_to_reinstall() + new_kit * (installed_by() == "kit")


def _check_speed(model: LanguageModel) -> Finding:
    pieces = model.stream(
        [{"role": "user", "content": "Tell a long story about a fox."}], max_tokens=_TIMED_TOKENS
    )
    # The clock starts at the first token, once the prompt has been read.
    times = [time.perf_counter() for piece in pieces if piece]
    if len(times) < 2:
        return Finding("speed", "note", "The model wrote too little to be timed.")
    rate = (len(times) - 1) / (times[-1] - times[0])
    message = f"The model writes {rate:.1f} tokens a second. A token is a short word, or part of a long one."
    facts = {"tokens_per_second": round(rate, 1)}
    if rate >= _SLOW_TOKENS_A_SECOND:
        return Finding("speed", "ok", message, facts=facts)
    fix = "That is slow. Plug the laptop in, turn off its battery saver, and close other programs."
    return Finding("speed", "note", message, fix, facts)


def check_filter() -> Iterator[Finding]:
    if not scoring.filter_installed():
        message = "The quality filter is not on this computer. The math is still checked without it."
        yield Finding("filter", "fault", message, how_to_get(scoring.DEFAULT))
        return
    problem = Problem(
        standards=("3.CE.1b",),
        question="Ana has 125 shells. She finds 48 more. How many shells does she have now?",
        solution="125 + 48 = 173\nThe final answer is 173 shells.",
    )
    try:
        scoring.open_filter().score([problem])
    except EdumathError as error:
        yield Finding(
            "filter", "fault", str(error), how_to_get(scoring.DEFAULT, find_filter(scoring.DEFAULT).folder)
        )
    else:
        yield Finding("filter", "ok", "The quality filter loaded, and scored a problem.")


def check_server() -> Iterator[Finding]:
    if server := chosen_server():
        try:
            server.models()
        except EdumathError as error:
            fix = "Join the school's network, or press “Use this computer” on the Advanced tab."
            yield Finding("server", "fault", str(error), fix)
        else:
            yield Finding(
                "server", "ok", "The school's model server answers, and is used in place of the model."
            )
