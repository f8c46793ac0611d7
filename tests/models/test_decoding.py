import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from worksheets.models.decoding import cut_at_stop, sample, weigh


class RandomEngine:
    """A made-up model whose logits depend on everything read so far."""

    def __init__(self, spread):
        self.spread, self.branches = spread, 0

    def logits(self, tokens):
        return np.random.default_rng(tokens).normal(0, self.spread, 50)

    def next_logits(self, prompt):
        self.trunk = prompt
        return self.logits(prompt)

    def branch_logits(self, branches):
        self.branches += len(branches)
        return [[self.logits(self.trunk + run[: end + 1]) for end in range(len(run))] for run in branches]

    def probability(self, tokens):
        rows = [np.exp(self.logits(tokens[:at])) for at in range(1, len(tokens))]
        return np.prod([row[token] / row.sum() for row, token in zip(rows, tokens[1:], strict=True)])


@pytest.mark.parametrize("spread", [1, 3, 8])
def test_weighing_agrees_with_reading_every_option_and_reads_fewer(spread):
    engine, rng = RandomEngine(spread), random.Random(spread)
    for trial in range(20):
        sequences = [(trial + 1, 7, *rng.choices(range(1, 30), k=rng.randint(1, 4))) for _ in range(60)]
        exact = np.array([engine.probability(sequence) for sequence in sequences])
        assert weigh(engine, sequences) == pytest.approx(exact / exact.sum(), abs=0.02)
    assert engine.branches < 20 * 45


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("abc", max_size=4)), st.text("abc", min_size=1, max_size=3))
def test_a_stop_string_is_found_however_the_text_is_split(pieces, stop):
    assert "".join(cut_at_stop(pieces, [stop, ""])) == "".join(pieces).partition(stop)[0]


def test_sampling_follows_the_probabilities_and_leaves_out_the_tail():
    logits, rng = np.log([0.6, 0.38] + [0.0002] * 100), random.Random(0)
    counts = Counter(sample(logits, 1.0, rng) for _ in range(2000))
    assert set(counts) == {0, 1}
    assert counts[0] / 2000 == pytest.approx(0.61, abs=0.04)
    assert sample(logits[::-1], 0, rng) == 101
