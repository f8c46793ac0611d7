"""The transformers back end, for folders of safetensors, which bitsandbytes holds in 4 bits."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

# bitsandbytes can ask the hub for kernels as it is imported. Our own downloads ignore this setting.
os.environ.setdefault("HF_HUB_OFFLINE", "1")

import numpy as np
import torch
import transformers
from transformers.convert_slow_tokenizer import bytes_to_unicode

from worksheets.errors import EdumathError
from worksheets.models.engine import CONTEXT_TOKENS, Tokens, shared_length
from worksheets.models.interface import Message

_READ_AHEAD = 256


class TransformersEngine:
    most_replies = 1

    def __init__(self, folder: Path, *, use_gpu: bool) -> None:
        transformers.logging.disable_progress_bar()
        try:
            self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(
                folder, local_files_only=True, trust_remote_code=False
            )
            self._model: Any = _load_in_4_bits(folder, on_gpu=use_gpu and torch.cuda.is_available())
        except Exception as error:  # Each library under transformers raises its own kinds.
            reason = str(error).strip().partition("\n")[0]
            raise EdumathError(f"Could not load the model in {folder}: {reason}") from error
        if not self._tokenizer.chat_template:
            raise EdumathError(f"{folder.name} has no chat template. Choose a chat or instruct model.")
        trained_on = getattr(self._model.config.get_text_config(), "max_position_embeddings", CONTEXT_TOKENS)
        self.context_size = min(CONTEXT_TOKENS, trained_on)
        self.special_texts = list(self._tokenizer.get_added_vocab())
        ends = self._model.generation_config.eos_token_id
        # A turn's end marker is not always listed as an end, so no other marker is let through either.
        markers = {index for index, token in self._tokenizer.added_tokens_decoder.items() if token.special}
        self._ends = {*(ends if isinstance(ends, list) else [ends]), *markers}
        self._byte_of = {letter: byte for byte, letter in bytes_to_unicode().items()}
        on_gpu = self._model.device.type == "cuda"
        self.gpu_layers = self._model.config.get_text_config().num_hidden_layers if on_gpu else 0
        self._byte_level = "ByteLevel" in str(self._tokenizer.backend_tokenizer.decoder)
        self._forget()

    def render(self, messages: Sequence[Message]) -> str:
        return self._tokenizer.apply_chat_template(
            list(messages), tokenize=False, add_generation_prompt=True, enable_thinking=False
        )

    def tokenize(self, prompt: str) -> Tokens:
        return tuple(self._tokenizer.encode(prompt, add_special_tokens=False, verbose=False))

    def piece(self, token: int) -> bytes | None:
        # `decode` would spoil a token that holds part of a character, and drop a leading space.
        if token in self._ends:
            return None
        spelling = self._tokenizer.convert_ids_to_tokens(token) or ""
        if self._byte_level:
            return bytes(self._byte_of.get(letter, 32) for letter in spelling)
        if len(spelling) == 6 and spelling.startswith("<0x"):
            return bytes.fromhex(spelling[3:5])
        return spelling.replace("▁", " ").encode()

    def read_ahead(self, prompt: Tokens) -> bool:
        reach = shared_length(self._held, prompt) + _READ_AHEAD
        if reach >= len(prompt):
            return False
        self._read(prompt[:reach], outputs=1)
        return True

    def memorize(self, opening: Tokens) -> bool:
        """This back end remembers only its last prompt."""
        return False

    def next_logits(self, prompt: Tokens, reply: Tokens = ()) -> np.ndarray:
        self._trunk = prompt + reply
        return self._read(self._trunk, outputs=1)[0]

    def branch_logits(self, branches: Sequence[Tokens]) -> list[np.ndarray]:
        return [self._read(self._trunk + branch, outputs=len(branch)) for branch in branches]

    def parallel_logits(self, prompt: Tokens, replies: Mapping[int, Tokens]) -> list[np.ndarray]:
        return [self.next_logits(prompt, reply) for reply in replies.values()]

    def close(self) -> None:
        self._forget()
        self._model = None
        torch.cuda.empty_cache()

    def _forget(self) -> None:
        self._held: Tokens = ()
        # Without the model's config every layer keeps all its past, so that even Gemma's can step back.
        self._past = transformers.DynamicCache()

    @torch.inference_mode()
    def _read(self, tokens: Tokens, *, outputs: int) -> np.ndarray:
        kept = min(shared_length(self._held, tokens), len(tokens) - outputs)
        if kept < len(self._held):
            self._past.crop(kept - len(self._held))
        fresh = torch.tensor([tokens[kept:]], device=self._model.device)
        try:
            result = self._model(fresh, past_key_values=self._past, use_cache=True, logits_to_keep=outputs)
        except RuntimeError as error:
            self._forget()
            raise EdumathError(f"The model stopped, perhaps for lack of memory: {error}") from error
        self._held = tokens
        return result.logits[0, -outputs:].float().cpu().numpy()


def _load_in_4_bits(folder: Path, *, on_gpu: bool) -> Any:
    # Most processors only emulate bfloat16, and some models overflow float16.
    dtype = torch.bfloat16 if on_gpu else torch.float32
    four_bits = transformers.BitsAndBytesConfig(
        load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=dtype
    )
    return transformers.AutoModelForCausalLM.from_pretrained(
        folder,
        quantization_config=four_bits,
        dtype=dtype,
        device_map="cuda" if on_gpu else "cpu",
        local_files_only=True,
        trust_remote_code=False,
        use_safetensors=True,
    )
