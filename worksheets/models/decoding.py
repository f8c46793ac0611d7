"""From logits to text, and to the probabilities of given options."""

import codecs
import math
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

import numpy as np

from worksheets.models.engine import TOKENS_A_PASS, Engine, Tokens, shared_length

_TOP_K = 40
_TOP_P = 0.95
# An option is dropped once it cannot reach this share of the best one's probability.
_NEGLIGIBLE = math.log(0.003)
# What each unread token of a dropped option is taken to cost, so that the options keep an order.
_UNREAD_TOKEN = math.log(0.3)


def sample(logits: np.ndarray, temperature: float, rng: random.Random) -> int:
    if temperature <= 0:
        return int(logits.argmax())
    top = np.argpartition(logits, -_TOP_K)[-_TOP_K:]
    top = top[np.lexsort((top, -logits[top]))]
    running = np.cumsum(np.exp((logits[top].astype(np.float64) - logits[top[0]]) / temperature))
    kept = int(np.searchsorted(running, _TOP_P * running[-1])) + 1
    return rng.choices(top[:kept].tolist(), cum_weights=running[:kept].tolist())[0]


class GrowingReply:
    """A reply as it is being written."""

    def __init__(self, seed: int, temperature: float, *, owed_space: bool) -> None:
        """With `owed_space`, the caller's text already ends in the space that the first word will bring."""
        self.tokens: Tokens = ()
        self.text = ""
        self._rng, self._temperature, self._owed_space = random.Random(seed), temperature, owed_space
        # A token may end in the middle of a character.
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")

    def go_on(self, logits: np.ndarray, engine: Engine) -> str | None:
        """Draw the next token, and return its text. None if the model ends the reply."""
        token = sample(logits, self._temperature, self._rng)
        spelling = engine.piece(token)
        if spelling is None:
            return None
        if self._owed_space and not self.tokens:
            spelling = spelling.removeprefix(b" ")
        piece = self._decoder.decode(spelling)
        self.tokens += (token,)
        self.text += piece
        return piece


def cut_at_stop(pieces: Iterable[str], stops: Sequence[str]) -> Iterator[str]:
    """End the text before the first stop string, holding back what may turn out to begin one."""
    stops = [stop for stop in stops if stop]
    held = ""
    for piece in pieces:
        held += piece
        if found := [held.index(stop) for stop in stops if stop in held]:
            yield held[: min(found)]
            return
        doubtful = (at for at in range(len(held)) if any(stop.startswith(held[at:]) for stop in stops))
        safe = next(doubtful, len(held))
        yield held[:safe]
        held = held[safe:]
    if held:
        yield held


def weigh(engine: Engine, sequences: Sequence[Tokens]) -> list[float]:
    """The probabilities of token sequences that share a long start, scaled to sum to 1.

    The endings form a trie. What is known of an ending bounds its probability from above, so the
    most promising are read first, and the hopeless never.
    """
    start = min(min(shared_length(sequences[0], other), len(other) - 1) for other in sequences)
    endings = [sequence[start:] for sequence in sequences]
    followers: dict[Tokens, set[int]] = {}
    for ending in endings:
        for depth, token in enumerate(ending):
            followers.setdefault(ending[:depth], set()).add(token)
    # The log-probability of every node whose parent has been read.
    known: dict[Tokens, float] = {(): 0.0}

    def record(node: Tokens, logits: np.ndarray) -> None:
        peak = float(logits.max())
        total = peak + math.log(np.exp(logits - peak).sum(dtype=np.float64))
        for token in followers[node]:
            known.setdefault((*node, token), known[node] + float(logits[token]) - total)

    def deepest(ending: Tokens) -> Tokens:
        return next(ending[:depth] for depth in range(len(ending), -1, -1) if ending[:depth] in known)

    record((), engine.next_logits(sequences[0][:start]))
    while True:
        best = max((known[ending] for ending in endings if ending in known), default=-math.inf)
        bounds = {ending: known[deepest(ending)] for ending in endings if ending not in known}
        floor = max([best, *bounds.values()]) + _NEGLIGIBLE
        hopeful = sorted((e for e in bounds if bounds[e] > floor), key=lambda e: -bounds[e])
        if not hopeful:
            break
        branches = _one_pass(list(dict.fromkeys(ending[:-1] for ending in hopeful)))
        for branch, rows in zip(branches, engine.branch_logits(branches), strict=True):
            for depth, row in enumerate(rows, 1):
                record(branch[:depth], row)
    scores = np.array([known[deepest(e)] + _UNREAD_TOKEN * (len(e) - len(deepest(e))) for e in endings])
    weights = np.exp(scores - scores.max())
    return (weights / weights.sum()).tolist()


def _one_pass(branches: Sequence[Tokens]) -> Sequence[Tokens]:
    """The first branch, and as many after it as a pass has room for."""
    fitting = sum(total <= TOKENS_A_PASS for total in accumulate(map(len, branches)))
    return branches[: max(fitting, 1)]
