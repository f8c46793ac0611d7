"""The paper's 8-shot loop on plain llama-cpp-python, with the open writer's prompt, settings and gate."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import count
from time import perf_counter
from typing import Any, NamedTuple

from llama_cpp import Llama

from pipeline.benchmark.setting import COMMON_INTERESTS, Bench, Figures, loaded_filter, with_standards
from worksheets.generation import planned_examples
from worksheets.models import Message
from worksheets.models.engine import CONTEXT_TOKENS
from worksheets.models.hardware import usable_cores
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.scoring import Scorer
from worksheets.standards import resolve
from worksheets.stories.open_examples import choose_examples
from worksheets.stories.open_prompt import build_prompt
from worksheets.stories.open_screening import LOW_SCORE, Screen
from worksheets.stories.open_writer import MOST_TOKENS, TEMPERATURE, judge_reply


class Reply(NamedTuple):
    text: str
    seconds_to_first_token: float
    seconds: float


def plain_llama(bench: Bench) -> Llama:
    """Left to itself it would write on half the cores, and stay off the GPU."""
    threads = usable_cores()
    return Llama(
        str(bench.model_path),
        n_ctx=CONTEXT_TOKENS,
        n_threads=threads,
        n_threads_batch=threads,
        n_gpu_layers=0 if os.environ.get("EDUMATH_GPU", "").lower() == "off" else -1,
        verbose=False,
    )


def plain_pieces(llama: Llama, messages: Sequence[Message], **settings: Any) -> Iterator[str]:
    chunks: Any = llama.create_chat_completion(list(messages), stream=True, **settings)  # type: ignore[arg-type]
    for chunk in chunks:
        yield chunk["choices"][0]["delta"].get("content") or ""


def timed_reply(pieces: Iterator[str]) -> Reply:
    start = perf_counter()
    text = next(filter(None, pieces), "")
    first = perf_counter() - start
    return Reply(text + "".join(pieces), first, perf_counter() - start)


def fault_of(reply: str, screen: Screen, scorer: Scorer) -> str | None:
    """Why the open writer would turn this reply away. One that passes joins the screen's sheet."""
    blank = Problem(standards=tuple(screen.codes), question="", solution="")
    outcome = judge_reply(reply.strip().removeprefix("Question:"), blank, screen, scorer)
    if isinstance(outcome, str):
        return outcome
    screen.earlier.append(outcome.question)
    return None


def measure(bench: Bench) -> Figures:
    scorer, turns = loaded_filter(), with_standards(COMMON_INTERESTS)
    with closing(plain_llama(bench)) as llama:
        tried = [list(_attempts(llama, scorer, *turn, bench.minutes * 60 / len(turns))) for turn in turns]
    bench.keep("baseline", (attempt for attempts in tried for attempt in attempts))
    runs = [
        {
            "standard": code,
            "interest": interest,
            "seconds": sum(each["seconds"] for each in attempts),
            "seconds_reading_the_prompt": attempts[0]["seconds_to_first_token"],
            "attempts": len(attempts),
            "passed_checks": sum(each["fault"] in (None, LOW_SCORE) for each in attempts),
            "accepted": sum(each["fault"] is None for each in attempts),
        }
        for (code, interest), attempts in zip(turns, tried, strict=True)
    ]
    return {"runs": runs}


def _attempts(llama: Llama, scorer: Scorer, code: str, interest: str, budget: float) -> Iterator[Figures]:
    """The last attempt is finished and all its time is counted. The time spent judging is not."""
    standards = resolve(code)
    examples = choose_examples(standards, (), planned_examples(standards))
    # The open writer begins the model's reply for it, which `create_chat_completion` cannot do.
    *prompt, _ = build_prompt(Request(standards=(code,), interest=interest), standards, examples, interest)
    screen = Screen((code,), interest, [each.question for each in examples], [])
    for seed in count(1):
        pieces = plain_pieces(llama, prompt, max_tokens=MOST_TOKENS, temperature=TEMPERATURE, seed=seed)
        reply = timed_reply(pieces)
        yield {"standard": code, "fault": fault_of(reply.text, screen, scorer), **reply._asdict()}
        budget -= reply.seconds
        if budget <= 0:
            return
