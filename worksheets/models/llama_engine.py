"""The llama.cpp back end, for GGUF files.

llama.cpp's rounding depends on how tokens are batched, enough to change a sampled word. So a prompt is
always read in the same aligned blocks, and only whole blocks are reused: a seed then gives the same
reply whatever was asked before.
"""

import ctypes
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from worksheets.errors import EdumathError
from worksheets.models.engine import CONTEXT_TOKENS, Tokens, shared_length
from worksheets.models.interface import Message
from worksheets.models.llama_library import BATCH_TOKENS, llama, load, new_context
from worksheets.models.prefix_cache import PrefixCache, Snapshot

_BLOCK = 16
_READ_AHEAD = 4 * _BLOCK
# About 4,000 tokens of the default model.
_CACHE_BYTES = 800_000_000
_MAIN = 0
_NO_MEMORY = "The model stopped, perhaps for lack of memory. Close other programs and try again."


class LlamaEngine:
    def __init__(self, path: Path, *, use_gpu: bool) -> None:
        self._model, self._context = load(path, use_gpu=use_gpu)
        self._vocabulary = llama.llama_model_get_vocab(self._model)
        self._vocabulary_size = llama.llama_vocab_n_tokens(self._vocabulary)
        self._batch = llama.llama_batch_init(BATCH_TOKENS, 0, 1)
        self._cache = PrefixCache(_CACHE_BYTES)
        # The context holds `_blocks`, read in whole blocks, and then `_rest`.
        self._blocks: Tokens = ()
        self._rest: Tokens = ()
        self._prompt: Tokens = ()
        self.context_size = min(CONTEXT_TOKENS, llama.llama_model_n_ctx_train(self._model))
        self.special_texts = self._find_special_texts()
        template = llama.llama_model_chat_template(self._model, None)
        if not template:
            self.close()
            raise EdumathError(f"{path.name} has no chat template. Choose a chat or instruct model.")
        self._template = template.decode()
        self._formatter: llama.llama_chat_format.Jinja2ChatFormatter | None = None

    @property
    def _memory(self) -> llama.llama_memory_t:
        return llama.llama_get_memory(self._context)  # type: ignore[return-value]

    def render(self, messages: Sequence[Message]) -> str:
        self._formatter = self._formatter or llama.llama_chat_format.Jinja2ChatFormatter(
            self._template,
            eos_token=self._spelling(llama.llama_vocab_eos(self._vocabulary)),
            bos_token=self._spelling(llama.llama_vocab_bos(self._vocabulary)),
        )
        return self._formatter(messages=list(messages), enable_thinking=False).prompt  # type: ignore[arg-type]

    def tokenize(self, prompt: str) -> Tokens:
        text = prompt.encode()
        found = (llama.llama_token * (len(text) + 8))()
        count = llama.llama_tokenize(self._vocabulary, text, len(text), found, len(found), False, True)
        first = llama.llama_vocab_bos(self._vocabulary)
        lacks_start = llama.llama_vocab_get_add_bos(self._vocabulary) and found[0] != first
        return (first, *found[:count]) if lacks_start else tuple(found[:count])

    def piece(self, token: int) -> bytes | None:
        if llama.llama_vocab_is_eog(self._vocabulary, token):
            return None
        buffer = ctypes.create_string_buffer(1024)
        length = llama.llama_token_to_piece(self._vocabulary, token, buffer, len(buffer), 0, False)
        return buffer.raw[: max(length, 0)]

    def read_ahead(self, prompt: Tokens) -> bool:
        # The last block is left for `next_logits`, which needs its output.
        whole = prompt[: _round_down(len(prompt) - 1)]
        self._rewind_for(whole)
        for start in range(len(self._blocks), min(len(whole), len(self._blocks) + _READ_AHEAD), _BLOCK):
            self._decode({_MAIN: whole[start : start + _BLOCK]}, start, outputs=0)
            self._blocks = whole[: start + _BLOCK]
        return self._blocks != whole

    def next_logits(self, prompt: Tokens, reply: Tokens = ()) -> np.ndarray:
        if not reply or self._prompt != prompt or self._blocks + self._rest != prompt + reply[:-1]:
            while self.read_ahead(prompt):
                pass
            self._append(prompt[len(self._blocks) :])
            self._prompt = prompt
        for token in (prompt + reply)[len(self._blocks) + len(self._rest) :]:
            self._append((token,))
        return self._logits(-1)

    def branch_logits(self, branches: Sequence[Tokens]) -> list[np.ndarray]:
        sequences = dict(enumerate(branches, _MAIN + 1))
        lengths = [len(branch) for branch in branches]
        self._make_room(sum(lengths))
        for sequence in sequences:
            llama.llama_memory_seq_cp(self._memory, _MAIN, sequence, -1, -1)
        self._decode(sequences, len(self._blocks) + len(self._rest), outputs=sum(lengths))
        rows = np.stack([self._logits(index) for index in range(sum(lengths))])
        for sequence in sequences:
            llama.llama_memory_seq_rm(self._memory, sequence, -1, -1)
        return np.split(rows, np.cumsum(lengths)[:-1])

    def close(self) -> None:
        llama.llama_batch_free(self._batch)
        llama.llama_free(self._context)
        llama.llama_model_free(self._model)

    def _spelling(self, token: int) -> str:
        return (
            llama.llama_vocab_get_text(self._vocabulary, token).decode(errors="replace") if token >= 0 else ""
        )

    def _find_special_texts(self) -> list[str]:
        special = llama.LLAMA_TOKEN_ATTR_CONTROL | llama.LLAMA_TOKEN_ATTR_USER_DEFINED
        tokens = range(self._vocabulary_size)
        return [
            self._spelling(t) for t in tokens if llama.llama_vocab_get_attr(self._vocabulary, t) & special
        ]

    def _rewind_for(self, wanted: Tokens) -> None:
        """Leave in the context as many of the wanted blocks as it, or a snapshot, has read."""
        self._keep(len(self._blocks))
        # `closest` comes first, since it marks the snapshot as too recent to evict.
        usable = _round_down(shared_length(self._blocks, wanted))
        snapshot = self._cache.closest(wanted, longer_than=usable + _BLOCK - 1)
        size = llama.llama_state_seq_get_size(self._context, _MAIN)
        if self._cache.wants(self._blocks, wanted) and self._cache.make_room(self._blocks, size):
            self._cache.add(Snapshot(self._blocks, self._copy_state()))
        if snapshot is not None:
            self._forget()
            if self._restore(snapshot.state):
                self._blocks = snapshot.tokens
        self._keep(_round_down(shared_length(self._blocks, wanted)))

    def _copy_state(self) -> np.ndarray:
        state = np.empty(llama.llama_state_seq_get_size(self._context, _MAIN), np.uint8)
        llama.llama_state_seq_get_data(self._context, np.ctypeslib.as_ctypes(state), state.size, _MAIN)
        return state

    def _restore(self, state: np.ndarray) -> bool:
        buffer = np.ctypeslib.as_ctypes(state)
        return llama.llama_state_seq_set_data(self._context, buffer, state.size, _MAIN) > 0

    def _make_room(self, more: int) -> None:
        """Move to a full-size context when the first one is outgrown. The cache pays for the memory."""
        size = llama.llama_n_ctx(self._context)
        if size >= CONTEXT_TOKENS or len(self._blocks) + len(self._rest) + more <= size:
            return
        self._cache = PrefixCache(_CACHE_BYTES // 2)
        larger = new_context(self._model, CONTEXT_TOKENS, on_gpu=False)
        if not larger:
            raise EdumathError(_NO_MEMORY)
        state = self._copy_state()
        llama.llama_free(self._context)
        self._context = larger
        if not self._restore(state):
            self._forget()
            raise EdumathError(_NO_MEMORY)

    def _keep(self, length: int) -> None:
        if length == len(self._blocks) + len(self._rest):
            return
        self._blocks, self._rest = self._blocks[:length], ()
        # A recurrent model cannot step back, and a sliding-window one may have let its start go.
        stepped_back = llama.llama_memory_seq_rm(self._memory, _MAIN, length, -1)
        if not stepped_back or llama.llama_memory_seq_pos_min(self._memory, _MAIN) > 0:
            self._forget()

    def _forget(self) -> None:
        llama.llama_memory_clear(self._memory, False)
        self._blocks = self._rest = ()

    def _append(self, tokens: Tokens) -> None:
        self._decode({_MAIN: tokens}, len(self._blocks) + len(self._rest), outputs=1)
        self._rest += tokens

    def _decode(self, sequences: dict[int, Tokens], start: int, *, outputs: int) -> None:
        """Add tokens to sequences from position `start`, with logits for the batch's last `outputs`."""
        rows = [(sequence, *place) for sequence, run in sequences.items() for place in enumerate(run, start)]
        self._make_room(len(rows))
        batch = self._batch
        batch.n_tokens = len(rows)
        for index, (sequence, position, token) in enumerate(rows):
            batch.token[index], batch.pos[index] = token, position
            batch.n_seq_id[index], batch.seq_id[index][0] = 1, sequence
            batch.logits[index] = index >= len(rows) - outputs
        if llama.llama_decode(self._context, batch):
            self._forget()
            raise EdumathError(_NO_MEMORY)

    def _logits(self, index: int) -> np.ndarray:
        row = llama.llama_get_logits_ith(self._context, index)
        return np.ctypeslib.as_array(row, (self._vocabulary_size,)).copy()


def _round_down(length: int) -> int:
    return length - length % _BLOCK
