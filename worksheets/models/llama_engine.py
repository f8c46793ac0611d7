"""The llama.cpp back end, for GGUF files.

llama.cpp's rounding depends on how tokens are batched, enough to change a sampled word. So a prompt is
always read in the same aligned blocks, and only whole blocks are reused: a seed then gives the same
reply whatever was asked before.
"""

import ctypes
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from worksheets.errors import EdumathError
from worksheets.models.engine import CONTEXT_TOKENS, TOKENS_A_PASS, Tokens, shared_length
from worksheets.models.faults import ModelStopped
from worksheets.models.interface import Message
from worksheets.models.llama_library import BATCH_TOKENS, llama, load, new_context
from worksheets.models.openings import Openings

_BLOCK = TOKENS_A_PASS
_READ_AHEAD = 2 * _BLOCK
_MAIN = 0
_NO_MEMORY = "llama.cpp ran out of memory."

# A sequence, a position in it, and the token there.
Row = tuple[int, int, int]


class LlamaEngine:
    most_replies = TOKENS_A_PASS

    def __init__(self, path: Path, *, use_gpu: bool) -> None:
        self._model, self._context, self.gpu_layers = load(path, use_gpu=use_gpu)
        self._vocabulary = llama.llama_model_get_vocab(self._model)
        self._vocabulary_size = llama.llama_vocab_n_tokens(self._vocabulary)
        self._batch = llama.llama_batch_init(BATCH_TOKENS, 0, 1)
        file = path.stat()
        self._kept = Openings(f"{file.st_size} {file.st_mtime_ns} {llama.__version__} {self.gpu_layers}")
        self._openings: set[Tokens] = set()
        # The context holds `_blocks`, read in whole blocks, then `_rest`, then the `_replies`.
        self._blocks: Tokens = ()
        self._rest: Tokens = ()
        self._replies: dict[int, Tokens] = {}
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

    @property
    def _length(self) -> int:
        return len(self._blocks) + len(self._rest)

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
            self._decode(_rows(_MAIN, whole[start : start + _BLOCK], start), outputs=0)
            self._blocks = whole[: start + _BLOCK]
        return self._blocks != whole

    def memorize(self, opening: Tokens) -> bool:
        # The last token may merge with what follows it, and `read_ahead` leaves that out too.
        whole = opening[: _round_down(len(opening) - 1)]
        self._openings.add(whole)
        if not whole or whole in self._kept:
            return False
        if self.read_ahead(opening):
            return True
        self._kept.add(whole, self._copy_state())
        return False

    def next_logits(self, prompt: Tokens, reply: Tokens = ()) -> np.ndarray:
        self._drop_replies()
        if not reply or self._prompt != prompt or self._blocks + self._rest != prompt + reply[:-1]:
            while self.read_ahead(prompt):
                pass
            self._append(prompt[len(self._blocks) :])
            self._prompt = prompt
        for token in (prompt + reply)[self._length :]:
            self._append((token,))
        return self._logits(-1)

    def branch_logits(self, branches: Sequence[Tokens]) -> list[np.ndarray]:
        lengths = [len(branch) for branch in branches]
        self._make_room(sum(lengths))
        rows = []
        for number, branch in enumerate(branches):
            self._fork(number)
            rows += _rows(_sequence_of(number), branch, self._length)
        self._decode(rows, outputs=len(rows))
        logits = np.stack([self._logits(index) for index in range(len(rows))])
        self._drop_replies()
        return np.split(logits, np.cumsum(lengths)[:-1])

    def parallel_logits(self, prompt: Tokens, replies: Mapping[int, Tokens]) -> list[np.ndarray]:
        if self._prompt != prompt or self._blocks + self._rest != prompt:
            self.next_logits(prompt)
        self._make_room(sum(map(len, replies.values())))
        for number, held in list(self._replies.items()):
            if number not in replies or held != replies[number][:-1]:
                self._drop_reply(number)
        for number, reply in replies.items():
            if number not in self._replies:
                self._fork(number)
                # There is something to catch up on only after another call, or a move to a larger context.
                earlier = _rows(_sequence_of(number), reply[:-1], len(prompt))
                for start in range(0, len(earlier), BATCH_TOKENS):
                    self._decode(earlier[start : start + BATCH_TOKENS], outputs=0)
        rows = [(_sequence_of(number), len(prompt + run) - 1, run[-1]) for number, run in replies.items()]
        self._decode(rows, outputs=len(rows))
        self._replies = dict(replies)
        return [self._logits(index) for index in range(len(rows))]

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
        """Leave in the context as many of the wanted blocks as it, or a kept opening, has read."""
        self._drop_replies()
        self._keep(_round_down(shared_length(self._blocks, wanted)))
        opening = max((each for each in self._openings if wanted[: len(each)] == each), key=len, default=())
        if len(opening) > len(self._blocks) and (state := self._kept.get(opening)) is not None:
            self._forget()
            self._make_room(len(opening))
            if self._restore(state):
                self._blocks = opening

    def _fork(self, number: int) -> None:
        """The new sequence shares the prompt's memory."""
        llama.llama_memory_seq_cp(self._memory, _MAIN, _sequence_of(number), -1, -1)
        self._replies[number] = ()

    def _drop_reply(self, number: int) -> None:
        llama.llama_memory_seq_rm(self._memory, _sequence_of(number), -1, -1)
        del self._replies[number]

    def _drop_replies(self) -> None:
        for number in list(self._replies):
            self._drop_reply(number)

    def _copy_state(self) -> np.ndarray:
        state = np.empty(llama.llama_state_seq_get_size(self._context, _MAIN), np.uint8)
        llama.llama_state_seq_get_data(self._context, np.ctypeslib.as_ctypes(state), state.size, _MAIN)
        return state

    def _restore(self, state: np.ndarray) -> bool:
        buffer = np.ctypeslib.as_ctypes(state)
        return llama.llama_state_seq_set_data(self._context, buffer, state.size, _MAIN) > 0

    def _make_room(self, more: int) -> None:
        """Move to a full-size context when the first one is outgrown. Replies do not come along."""
        size = llama.llama_n_ctx(self._context)
        if size >= CONTEXT_TOKENS or self._length + more <= size:
            return
        self._drop_replies()
        larger = new_context(self._model, CONTEXT_TOKENS, on_gpu=False)
        if not larger:
            raise ModelStopped(_NO_MEMORY)
        state = self._copy_state()
        llama.llama_free(self._context)
        self._context = larger
        if not self._restore(state):
            self._forget()
            raise ModelStopped(_NO_MEMORY)

    def _keep(self, length: int) -> None:
        if length == self._length:
            return
        self._blocks, self._rest = self._blocks[:length], ()
        # A recurrent model cannot step back, and a sliding-window one may have let its start go.
        stepped_back = llama.llama_memory_seq_rm(self._memory, _MAIN, length, -1)
        if not stepped_back or llama.llama_memory_seq_pos_min(self._memory, _MAIN) > 0:
            self._forget()

    def _forget(self) -> None:
        llama.llama_memory_clear(self._memory, False)
        self._blocks = self._rest = ()
        self._replies = {}

    def _append(self, tokens: Tokens) -> None:
        self._decode(_rows(_MAIN, tokens, self._length), outputs=1)
        self._rest += tokens

    def _decode(self, rows: Sequence[Row], *, outputs: int) -> None:
        """Logits are computed for the last `outputs` rows only."""
        self._make_room(len(rows))
        batch = self._batch
        batch.n_tokens = len(rows)
        for index, (sequence, position, token) in enumerate(rows):
            batch.token[index], batch.pos[index] = token, position
            batch.n_seq_id[index], batch.seq_id[index][0] = 1, sequence
            batch.logits[index] = index >= len(rows) - outputs
        if llama.llama_decode(self._context, batch):
            self._forget()
            raise ModelStopped(_NO_MEMORY)

    def _logits(self, index: int) -> np.ndarray:
        row = llama.llama_get_logits_ith(self._context, index)
        return np.ctypeslib.as_array(row, (self._vocabulary_size,)).copy()


def _rows(sequence: int, tokens: Tokens, start: int) -> list[Row]:
    return [(sequence, position, token) for position, token in enumerate(tokens, start)]


def _sequence_of(reply_number: int) -> int:
    return _MAIN + 1 + reply_number


def _round_down(length: int) -> int:
    return length - length % _BLOCK
