"""Tokens a second, ours beside plain llama-cpp-python's. One tokenizer counts the text of both."""

from contextlib import closing
from random import Random
from time import perf_counter

from pipeline.benchmark.baseline import Reply, plain_llama, plain_pieces, timed_reply
from pipeline.benchmark.setting import Bench, Figures, loaded_model
from worksheets.models import Message
from worksheets.models.engine import TOKENS_A_PASS
from worksheets.stories.worlds import themes

_TASK = "Write a long story for children about the first three of these."
_TEMPERATURE = 0.8


def measure(bench: Bench) -> Figures:
    """The two take turns, so that a busy moment is as likely to slow either."""
    figures: Figures = {"plain": [], "ours": [], "ours_many": [], "replies_at_once": TOKENS_A_PASS}
    most = bench.prompt_tokens // 8
    with closing(plain_llama(bench)) as llama, closing(loaded_model(bench)) as model:

        def count(text: str) -> int:
            return len(llama.tokenize(text.encode(), add_bos=False))

        def speeds(prompt: str, reply: Reply) -> Figures:
            return {
                "tokens_read": count(prompt),
                "seconds_reading": reply.seconds_to_first_token,
                "tokens_written": count(reply.text) - 1,
                "seconds_writing": reply.seconds - reply.seconds_to_first_token,
            }

        # Its weights are mapped from the file, and would otherwise be read in on the clock.
        llama.create_chat_completion([{"role": "user", "content": "Ready?"}], max_tokens=1)
        for seed in range(1, bench.tries + 1):
            # Each prompt begins differently, so neither can reuse an earlier one.
            names, text = Random(seed).sample(sorted(themes()), len(themes())), _TASK
            while count(text) < bench.prompt_tokens:
                text = f"{names.pop()}. {text}"
            prompt = [Message(role="user", content=text)]
            plain = plain_pieces(llama, prompt, max_tokens=most, temperature=_TEMPERATURE, seed=seed)
            figures["plain"].append(speeds(text, timed_reply(plain)))
            ours = model.stream(prompt, max_tokens=most, temperature=_TEMPERATURE, seed=seed)
            figures["ours"].append(speeds(text, timed_reply(ours)))
        start = perf_counter()
        replies = model.write_many(
            prompt,
            range(TOKENS_A_PASS),
            max_tokens=most,
            temperature=_TEMPERATURE,
            is_over=lambda _: False,
        )
        written = sum(map(count, filter(None, replies)))
        figures["ours_many"].append({"tokens_written": written, "seconds_writing": perf_counter() - start})
    return figures
